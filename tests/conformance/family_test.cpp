// What sets each member of the A* family apart.

#include <cmath>

#include "generate/random.hpp"
#include "search/line_of_sight.hpp"
#include "support/answers.hpp"
#include "support/maps.hpp"
#include "verify/walk.hpp"

namespace manystar::test {
namespace {

std::vector<Map> one_map_of_each_domain() {
  return {generate_map({"random", 50, 40, 1}), random_weighted_grid(40, 40, 1, 9, 2),
          random_graph(900, Weights::whole, 3)};
}

Results solve_some(const Map& map, const Options& options) {
  return solve_checked(map, options, generate_queries(map, 30, 1));
}

TEST(Family, WeightZeroExpandsAsDijkstraDoes) {
  for (const Map& map : one_map_of_each_domain()) {
    const Results dijkstra = solve_some(map, {.solver = "dijkstra"});
    expect_identical(dijkstra, solve_some(map, {.solver = "astar", .weight = 0}));
    EXPECT_GT(dijkstra.totals.expanded, solve_some(map, {.solver = "astar"}).totals.expanded);
  }
}

TEST(Family, EveryOpenListExpandsAsTheReferenceDoes) {
  for (const Map& map : one_map_of_each_domain()) {
    const Results reference = solve_some(map, {.solver = "reference"});
    for (const OpenList list : {OpenList::binary, OpenList::indexed, OpenList::fibonacci,
                                OpenList::array, OpenList::bucket}) {
      expect_identical(reference, solve_some(map, {.solver = "astar", .open_list = list}));
    }
  }
}

TEST(Family, LandmarksWeightAndGreedEachSaveExpansions) {
  for (const Map& map : one_map_of_each_domain()) {
    const auto expanded = [&](const Options& options) {
      return solve_some(map, options).totals.expanded;
    };
    const std::uint64_t plain = expanded({.solver = "astar"});
    EXPECT_LT(expanded({.heuristic = Heuristic::landmarks}), plain * 2 / 3);
    EXPECT_LT(expanded({.weight = 3}), plain);
    EXPECT_LT(expanded({.solver = "greedy"}), plain);
  }
}

TEST(Family, LandmarksStayExactOnEveryKindOfMap) {
  for (const auto& [label, map] : assorted_maps()) {
    SCOPED_TRACE(label);
    for (const char* solver : {"astar", "bidirectional"}) {
      solve_checked(map, {.solver = solver, .heuristic = Heuristic::landmarks, .plain = true},
                    arbitrary_queries(map, 10, 3));
    }
  }
}

TEST(Family, BfsTakesTheFewestMovesAndReportsTheirCost) {
  const Results results = solve_checked(graph_of({{0, 2, 9}, {0, 1, 1}, {1, 2, 1}}),
                                        {.solver = "bfs"}, Query{{0}, {2}});
  EXPECT_EQ(results.cost[0], 9);
}

TEST(Ida, HasADefaultLimit) {
  EXPECT_EQ(Solver(grid_of("."), {.solver = "ida"}).options().max_expansions,
            default_ida_expansions);
}

TEST(Theta, NeverGrazesACorner) {
  EXPECT_EQ(solve_checked(grid_of(".../.@."), {.solver = "theta"}, Query{{0, 0}, {2, 1}}).cost[0],
            3);
}

TEST(Theta, CrossesOpenGroundInOneLine) {
  const Results results =
      solve_checked(generate_map({"open", 40, 20}), {.solver = "theta"}, Query{{1, 2}, {37, 17}});
  EXPECT_EQ(results.path(0).size(), 2U);
  EXPECT_NEAR(results.cost[0], 39, 1e-8);
}

TEST(Theta, SeesExactlyWhatTheVerifierSees) {
  const Map map = generate_map({"random", 150, 140, 1, 0.01});
  const LineOfSight sees(map.grid().free_cells());
  Random random(1);
  int seen = 0;
  for (int i = 0; i < 30000; ++i) {
    const int reach = i % 2 == 0 ? 12 : 140;
    const std::array line = {cell_node(random.below(reach) + 9, random.below(reach)),
                             cell_node(random.below(reach) + 9, random.below(reach))};
    if (line[0] == line[1]) continue;
    ASSERT_EQ(sees(line[0], line[1]), walk_at_any_angle(map, line).fault.empty()) << i;
    seen += int(sees(line[0], line[1]));
  }
  EXPECT_GT(seen, 5000);
  EXPECT_LT(seen, 28000);
}

TEST(Hpa, FindsARouteThatLeavesTheCluster) {
  const Results results = solve_checked(
      grid_of("....../@@@@../......"), {.solver = "hpa", .cluster_size = 3}, Query{{0, 0}, {0, 2}});
  EXPECT_EQ(results.cost[0], 10);
}

TEST(Hpa, IsCompleteAndCloseWithSeveralLevels) {
  const std::vector<Map> maps = {
      generate_map({"random", 300, 70, 1, 0.33}), generate_map({"maze", 90, 290, 2}),
      generate_map({"rooms", 200, 150, 3}), generate_map({"terrain", 150, 60, 4})};
  for (const Map& map : maps) {
    for (const unsigned side : {2U, 3U, 16U}) {
      const Moves moves = all_moves[side % 3];
      const std::vector<Query> queries = arbitrary_queries(map, 60, side);
      const Results found = solve_checked(
          map, {.solver = "hpa", .moves = moves, .plain = true, .cluster_size = side}, queries);
      const Results best = Solver(map, {.moves = moves}).solve(queries);
      double excess = 0;
      for (std::size_t i = 0; i < queries.size(); ++i)
        excess += std::isnormal(best.cost[i]) ? found.cost[i] / best.cost[i] - 1 : 0;
      EXPECT_LT(excess / double(best.totals.found), side == 16 ? 0.03 : 0.1) << side;
    }
  }
}

}  // namespace
}  // namespace manystar::test
