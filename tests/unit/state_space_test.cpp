#include <gtest/gtest.h>

#include <unordered_map>

#include "examples/sliding_tiles.hpp"

namespace manystar {
namespace {

using Eight = SlidingTiles<3>;

template <class Space>
void expect_solution(const Space& space, const StateSolution<typename Space::State>& solution,
                     typename Space::State start, typename Space::State goal, Cost cost) {
  ASSERT_EQ(solution.status, Status::found);
  EXPECT_EQ(solution.cost, cost);
  EXPECT_TRUE(solution.path.front() == start && solution.path.back() == goal);
  Cost walked = 0;
  for (std::size_t i = 1; i < solution.path.size(); ++i) {
    int ways = 0;
    space.for_each_successor(solution.path[i - 1], [&](const auto& next, Cost step) {
      if (next == solution.path[i]) walked += step, ++ways;
    });
    EXPECT_EQ(ways, 1);
  }
  EXPECT_EQ(walked, cost);
}

TEST(SlidingTiles, BothSearchesEqualBreadthFirstSearch) {
  const Eight::State goal = Eight::board({0, 1, 2, 3, 4, 5, 6, 7, 8});
  std::unordered_map<std::uint64_t, Cost> moves = {{goal.tiles, 0}};
  std::vector<Eight::State> reached = {goal};
  for (std::size_t i = 0; i < reached.size(); ++i) {
    const Eight::State state = reached[i];
    Eight().for_each_successor(state, [&](const Eight::State& next, Cost) {
      if (moves.try_emplace(next.tiles, moves[state.tiles] + 1).second) reached.push_back(next);
    });
  }
  ASSERT_EQ(reached.size(), 181440U);
  for (std::size_t i = 0; i < reached.size(); i += 9549) {
    expect_solution(Eight(), astar(Eight(), reached[i], goal), reached[i], goal,
                    moves[reached[i].tiles]);
    expect_solution(Eight(), ida(Eight(), reached[i], goal), reached[i], goal,
                    moves[reached[i].tiles]);
  }
  EXPECT_EQ(ida(Eight(), reached.back(), goal).cost, 31U);
}

TEST(SlidingTiles, BothSearchesAgreeOnAFifteenPuzzle) {
  using Fifteen = SlidingTiles<4>;
  const auto start = Fifteen::board({14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15});
  const auto goal = Fifteen::board({0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15});
  expect_solution(Fifteen(), ida(Fifteen(), start, goal), start, goal,
                  astar(Fifteen(), start, goal).cost);
}

TEST(SlidingTiles, AnUnsolvableBoardEnds) {
  using Three = SlidingTiles<2>;
  EXPECT_EQ(astar(Three(), Three::board({0, 2, 1, 3}), Three::board({0, 1, 2, 3})).status,
            Status::no_path);
  EXPECT_EQ(ida(Three(), Three::board({0, 2, 1, 3}), Three::board({0, 1, 2, 3})).status,
            Status::no_path);
  const auto odd = Eight::board({0, 2, 1, 3, 4, 5, 6, 7, 8});
  const auto even = Eight::board({0, 1, 2, 3, 4, 5, 6, 7, 8});
  EXPECT_EQ(ida(Eight(), odd, even, {.max_expansions = 5000}).status, Status::limit_reached);
  EXPECT_EQ(astar(Eight(), odd, even, {.max_cost = 9}).status, Status::limit_reached);
  EXPECT_THROW(astar(Eight(), odd, even, {.max_states = 100}), ResourceError);
}

/// Its heuristic is admissible but inconsistent, it has a free cycle, and every state collides.
struct Awkward {
  using State = char;

  template <class Visit>
  void for_each_successor(char state, Visit visit) const {
    if (state == 'S') visit('A', 4), visit('B', 1);
    if (state == 'B') visit('A', 1);
    if (state == 'A') visit('T', 5), visit('C', 0);
    if (state == 'C') visit('D', 0);
    if (state == 'D') visit('A', 0);
  }
  Cost estimate(char state, char /*goal*/) const { return state == 'B' ? 5 : 0; }
  std::size_t hash(char /*state*/) const { return 0; }
};

TEST(StateSpace, AnAwkwardOneIsStillSolvedExactly) {
  expect_solution(Awkward(), astar(Awkward(), 'S', 'T'), 'S', 'T', 7);
  expect_solution(Awkward(), ida(Awkward(), 'S', 'T'), 'S', 'T', 7);
  EXPECT_GT(astar(Awkward(), 'S', 'T').reopened, 0U);
}

}  // namespace
}  // namespace manystar
