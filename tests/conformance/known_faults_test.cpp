// Kinds of fault that other pathfinders have shipped, each on the smallest input that shows it.

#include <cmath>

#include "support/answers.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

class KnownFault : public EverySolver {};

TEST_P(KnownFault, StartIsGoal) {
  const Results results = solve_checked(grid_of("."), GetParam(), Query{{0, 0}, {0, 0}});
  EXPECT_EQ(results.status[0], Status::found);
  EXPECT_EQ(results.cost[0], 0);
  EXPECT_EQ(results.path(0), (std::vector<Point>{{0, 0}}));
}

TEST_P(KnownFault, BadEndsGetAStatusAndNoCost) {
  const std::vector<Query> queries = {{{0, 0}, {2, 0}}, {{2, 0}, {0, 0}},  {{0, 0}, {0, 0}},
                                      {{1, 0}, {3, 0}}, {{-1, 0}, {1, 0}}, {{1, 0}, {65537, 0}}};
  const Results results = solve_checked(grid_of("@.."), GetParam(), queries);
  EXPECT_EQ(std::vector(results.status.begin(), results.status.end()),
            (std::vector{Status::start_blocked, Status::goal_blocked, Status::start_blocked,
                         Status::outside_map, Status::outside_map, Status::outside_map}));
  for (const double cost : results.cost) EXPECT_TRUE(std::isinf(cost));
}

TEST_P(KnownFault, NoPathIsNotALargeNumber) {
  const std::vector<std::pair<Map, Query>> cases = {
      {grid_of(".@."), {{0, 0}, {2, 0}}},
      {grid_of(".@/@."), {{0, 0}, {1, 1}}},
      {grid_of("....@./....@./....@."), {{0, 0}, {5, 2}}},
      {grid_of("......../......../......../......../......../......../......@@/......@."),
       {{0, 0}, {7, 7}}}};
  for (const bool plain : {false, true}) {
    for (const auto& [map, query] : cases) {
      const Results results = solve_checked(map, with([&](Options& o) { o.plain = plain; }), query);
      EXPECT_EQ(results.status[0], Status::no_path);
      EXPECT_TRUE(std::isinf(results.cost[0]));
      EXPECT_TRUE(results.path(0).empty());
    }
  }
}

TEST_P(KnownFault, OtherMovesAreHonouredOrRefused) {
  if (!info().guarantee.is_optimal()) GTEST_SKIP() << "it is not optimal";
  const Map map = grid_of("...../..@../.....");
  const Query query = {{0, 1}, {4, 1}};
  EXPECT_NEAR(solve_checked(map, GetParam(), query).cost[0], 4.828427, 1e-6);
  const Options four = with([](Options& o) { o.moves = Moves::four; });
  if (accepts(map, four)) {
    EXPECT_EQ(solve_checked(map, four, query).cost[0], 6);
  } else {
    EXPECT_THROW(Solver(map, four), InputError);
  }
}

TEST_P(KnownFault, LongSumsDoNotDrift) {
  if (!info().guarantee.is_optimal()) GTEST_SKIP() << "it is not optimal";
  // Only a band along the diagonal is free, so that uninformed solvers are quick too.
  BitMatrix free(4096, 4096);
  for (int i = 0; i < 4096; ++i) free.fill(i - 1, i, 3, 1, true);
  const Results results =
      Solver(Map(Grid(std::move(free))), GetParam()).solve({{0, 0}, {4095, 4095}});
  EXPECT_NEAR(results.cost[0], 5791.204538, 1e-6);
}

TEST_P(KnownFault, NothingIsLeftOverWhenStampsWrap) {
  const Map map = grid_of(".....@../.@@@.@../.@...@../.@.@@@../........");
  const Query far = {{2, 2}, {7, 0}};
  const Query other = {{6, 0}, {4, 2}};
  Options options = with([](Options& o) { o.threads = 1, o.kernel.searches_per_clearing = 3; });
  if (info().has(Feature::queues)) options.queues = 100;
  const double expected = Solver(map, options).solve(other).cost[0];
  // Stamps have 16 bits, and a search takes two.
  for (const std::size_t between : {32764, 32765, 32766, 32767}) {
    Solver solver(map, options);
    solver.solve(far);
    solver.solve(std::vector<Query>(info().has(Feature::emulate_gpu) ? between % 4 : between,
                                    {{0, 1}, {1, 0}}));
    EXPECT_EQ(solver.solve(other).cost[0], expected);
    EXPECT_EQ(solver.solve(other).cost[0], expected);
  }
}

MANYSTAR_FOR_EVERY_SOLVER(KnownFault);

TEST(OpenMap, CornerToCornerIsOneDiagonal) {
  const Map map = generate_map({"open", 4096, 4096});
  for (const char* solver : {"reference", "astar", "jps"}) {
    const Results results = Solver(map, {.solver = solver}).solve({{0, 0}, {4095, 4095}});
    EXPECT_NEAR(results.cost[0], 5791.204538, 1e-6);
    EXPECT_LE(results.expanded[0], 4095U);
  }
}

}  // namespace
}  // namespace manystar::test
