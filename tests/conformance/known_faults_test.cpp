// Kinds of fault that other pathfinders have shipped, each on the smallest input that shows it.

#include <cmath>

#include "support/answers.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

class KnownFault : public EverySolver {};

/// For the faults that only an optimal solver can be held to.
class KnownOptimalFault : public EverySolver {
 protected:
  static void expect_path(const Map& map, const Options& options, Query query, double cost,
                          const std::vector<Point>& path = {}) {
    if (!accepts(map, options)) {
      EXPECT_THROW(Solver(map, options), InputError);
      return;
    }
    const Results results = solve_checked(map, options, query);
    EXPECT_NEAR(results.cost[0], cost, 1e-6);
    EXPECT_TRUE(path.empty() || !info().gives_paths || results.path(0) == path);
  }

  /// On a GPU, under several numbers of queues and many schedules.
  static std::vector<Options> variants() {
    if (GetParam().solver != "gpu-queues") return {GetParam()};
    std::vector<Options> all;
    for (const unsigned queues : {1U, 2U, 1024U}) {
      for (std::uint64_t seed = 0; seed < (queues > 2 ? 3 : 10); ++seed) {
        all.push_back(with([&](Options& o) { o.queues = queues, o.kernel.schedule_seed = seed; }));
      }
    }
    return all;
  }
};

TEST_P(KnownFault, StartIsGoal) {
  const Results results = solve_checked(grid_of("."), GetParam(), Query{{0, 0}, {0, 0}});
  EXPECT_EQ(results.status[0], Status::found);
  EXPECT_EQ(results.cost[0], 0);
  EXPECT_EQ(results.path(0), std::vector<Point>(info().gives_paths ? 1 : 0, {0, 0}));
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
      {graph_of({{0, 1, 1}}), {{1}, {0}}},
      {grid_of(".@/@."), {{0, 0}, {1, 1}}},
      {grid_of("....@./....@./....@."), {{0, 0}, {5, 2}}},
      {grid_of("......../......../......../......../......../......../......@@/......@."),
       {{0, 0}, {7, 7}}}};
  for (const bool plain : {false, true}) {
    for (const auto& [map, query] : cases) {
      Options options = with([&](Options& o) { o.plain = plain; });
      if (info().has(Feature::cluster_size)) options.cluster_size = 3;
      if (!accepts(map, options)) continue;
      const Results results = solve_checked(map, options, query);
      EXPECT_EQ(results.status[0], Status::no_path);
      EXPECT_TRUE(std::isinf(results.cost[0]));
      EXPECT_TRUE(results.path(0).empty());
    }
  }
}

TEST_P(KnownFault, ANegativeWeightIsABlockedStart) {
  EXPECT_EQ(solve_checked(grid_of({{-5, 1, 1}}), GetParam(), Query{{0, 0}, {2, 0}}).status[0],
            Status::start_blocked);
}

TEST_P(KnownOptimalFault, OtherMovesAreHonouredOrRefused) {
  const Map map = grid_of("...../..@../.....");
  expect_path(map, GetParam(), {{0, 1}, {4, 1}}, 4.828427);
  expect_path(map, with([](Options& o) { o.moves = Moves::four; }), {{0, 1}, {4, 1}}, 6);
}

TEST_P(KnownOptimalFault, LongSumsNeitherDriftNorOverflow) {
  // Only a band along the diagonal is free, so that uninformed solvers are quick too.
  BitMatrix free(4096, 4096);
  for (int i = 0; i < 4096; ++i) free.fill(i - 1, i, 3, 1, true);
  EXPECT_NEAR(Solver(Map(Grid(std::move(free))), GetParam()).solve({{0, 0}, {4095, 4095}}).cost[0],
              5791.204538, 1e-6);
  expect_path(graph_of({{0, 1, 2e9}, {1, 2, 2e9}, {2, 3, 2e9}}), GetParam(), {{0}, {3}}, 6e9);
}

TEST_P(KnownOptimalFault, TheFirstPathToTheGoalIsNotTheEnd) {
  const Map map = graph_of({{0, 3, 10}, {0, 1, 1}, {1, 2, 1}, {2, 3, 1}});
  for (const Options& options : variants()) expect_path(map, options, {{0}, {3}}, 3);
}

TEST_P(KnownOptimalFault, ParentsAgreeWithCostsUnderRaces) {
  std::vector<GraphArc> arcs;
  for (Node i = 1024; i > 0; --i) arcs.insert(arcs.end(), {{0, i, 1}, {i, 1025, 1.0 + i}});
  for (const Options& options : variants())
    expect_path(graph_of(arcs), options, {{0}, {1025}}, 3, {{0}, {1}, {1025}});
}

TEST_P(KnownOptimalFault, FreeArcsHangNeitherTheSearchNorTheWayBack) {
  const Map map = graph_of({{3, 2, 1}, {2, 2, 0}, {2, 1, 0}, {1, 2, 0}, {1, 4, 2}, {3, 5, 1}});
  for (const Options& options : variants())
    expect_path(map, options, {{3}, {4}}, 3, {{3}, {2}, {1}, {4}});
}

TEST_P(KnownOptimalFault, TheFirstMeetingIsNotTheEnd) {
  std::vector<GraphArc> arcs;
  for (const GraphArc& arc : {GraphArc{0, 1, 5}, {1, 4, 5}, {0, 2, 3}, {2, 3, 3}, {3, 4, 3}}) {
    arcs.insert(arcs.end(), {arc, {arc.to, arc.from, arc.weight}});
  }
  expect_path(graph_of(arcs), GetParam(), {{0}, {4}}, 9);
}

TEST_P(KnownOptimalFault, AnInconsistentHeuristicReopens) {
  const Options options = with([](Options& o) {
    o.custom_heuristic = [](Point from, Point) { return from.x == 2 ? 5 : 0; };
  });
  expect_path(graph_of({{0, 1, 4}, {0, 2, 1}, {2, 1, 1}, {1, 3, 5}}), options, {{0}, {3}}, 7);
}

TEST_P(KnownOptimalFault, TheHeuristicScalesWithTheWeights) {
  const Map map = grid_of({{1, 1, 1, 1, 1}, {0.1, 0.1, 0.1, 0.1, 0.1}});
  expect_path(map, with([](Options& o) { o.moves = Moves::four; }), {{0, 0}, {4, 0}}, 1.5);
}

TEST_P(KnownFault, NothingIsLeftOverWhenStampsWrap) {
  const Map map = grid_of(".....@../.@@@.@../.@...@../.@.@@@../........");
  const Query far = {{2, 2}, {7, 0}};
  const Query other = {{6, 0}, {4, 2}};
  Options options = with([](Options& o) { o.threads = 1, o.kernel.searches_per_clearing = 3; });
  if (info().has(Feature::queues)) options.queues = 100;
  const double expected = Solver(map, options).solve(other).cost[0];
  // Labels have stamps of 16 bits, and a search takes two. Those of tiles have 64.
  const bool has_short_stamps = !info().has(Feature::emulate_gpu) && info().name != "tiles";
  for (const std::size_t between : {32764, 32765, 32766, 32767}) {
    Solver solver(map, options);
    solver.solve(far);
    solver.solve(std::vector<Query>(has_short_stamps ? between : between % 4, {{0, 1}, {1, 0}}));
    EXPECT_EQ(solver.solve(other).cost[0], expected);
    EXPECT_EQ(solver.solve(other).cost[0], expected);
  }
}

MANYSTAR_FOR_EVERY_SOLVER(KnownFault);
INSTANTIATE_TEST_SUITE_P(Registry, KnownOptimalFault, ::testing::ValuesIn(EverySolver::optimal()),
                         EverySolver::label);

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
