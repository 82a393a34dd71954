// The reference judges the other solvers, so it is itself held against outside answers.

#include <cmath>
#include <queue>

#include "generate/random.hpp"
#include "search/jump_scanner.hpp"
#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

/// In floating point, and from the cells alone.
double plain_dijkstra(const Grid& grid, Moves moves, Query query) {
  const auto is_free = [&](std::int64_t x, std::int64_t y) {
    return x >= 0 && y >= 0 && x < grid.width() && y < grid.height() &&
           grid.is_free(int(x), int(y));
  };
  std::vector<bool> settled(grid.cell_count());
  using Entry = std::tuple<double, std::int64_t, std::int64_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  if (is_free(query.start.x, query.start.y)) open.emplace(0, query.start.x, query.start.y);
  while (!open.empty()) {
    const auto [distance, x, y] = open.top();
    open.pop();
    if (Point{x, y} == query.goal) return distance;
    if (settled[y * grid.width() + x]) continue;
    settled[y * grid.width() + x] = true;
    for (const int dy : {-1, 0, 1}) {
      for (const int dx : {-1, 0, 1}) {
        const bool diagonal = dx != 0 && dy != 0;
        if (!is_free(x + dx, y + dy) || !is_free(x + dx, y) || !is_free(x, y + dy)) continue;
        if (diagonal && moves == Moves::four) continue;
        const double length = diagonal && moves == Moves::octile ? std::sqrt(2.0) : 1;
        open.emplace(
            distance +
                length * (grid.weight(int(x), int(y)) + grid.weight(int(x + dx), int(y + dy))) / 2,
            x + dx, y + dy);
      }
    }
  }
  return INFINITY;
}

TEST(Reference, EqualsAPlainDijkstra) {
  for (const auto& [label, map] : assorted_maps()) {
    if (map.is_graph()) continue;
    for (const Moves moves : all_moves) {
      const std::vector<Query> queries = arbitrary_queries(map, 4, 7);
      const Results results = Solver(map, {.solver = "reference", .moves = moves}).solve(queries);
      for (std::size_t i = 0; i < queries.size(); ++i) {
        const double expected = plain_dijkstra(map.grid(), moves, queries[i]);
        ASSERT_EQ(std::isinf(expected), std::isinf(results.cost[i])) << label;
        if (std::isinf(expected)) continue;
        EXPECT_NEAR(results.cost[i], expected, (map.scale().is_rounded ? 1e-6 : 1e-9) * expected)
            << label;
      }
    }
  }
}

TEST(Reference, EqualsBellmanFordOnGraphs) {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    std::vector<GraphArc> arcs = {{39, 39, 1}};
    for (int i = 0; i < 150; ++i) {
      arcs.push_back({random.chance(0.2) ? 0 : random.below(40U), random.below(40U),
                      random.below(9) * (seed % 2 == 0 ? 1 : 0.37)});
    }
    std::vector<double> distance(40, INFINITY);
    distance[0] = 0;
    for (int round = 0; round < 40; ++round) {
      for (const GraphArc& arc : arcs)
        distance[arc.to] = std::min(distance[arc.to], distance[arc.from] + arc.weight);
    }
    Solver solver(graph_of(arcs), {.solver = "reference"});
    for (int goal = 0; goal < 40; ++goal) {
      const double cost = solver.solve({{0}, {goal}}).cost[0];
      EXPECT_TRUE(cost == distance[goal] || std::abs(cost - distance[goal]) < 1e-6 * cost)
          << seed << ' ' << goal;
    }
  }
}

TEST(Reference, SearchesForAnUnreachableGoalWhereOthersDoNot) {
  const Map map = grid_of("...@./...@.");
  const Query query = {{0, 0}, {4, 0}};
  EXPECT_EQ(Solver(map, {.solver = "reference"}).solve(query).expanded[0], 6U);
  EXPECT_EQ(Solver(map, {.solver = "astar", .plain = true}).solve(query).expanded[0], 6U);
  EXPECT_EQ(Solver(map, {.solver = "astar"}).solve(query).expanded[0], 0U);
}

TEST(Reference, TieBreaksSteerTheSearch) {
  const Map map = generate_map({"open", 41, 21});
  const auto solve = [&](TieBreak tie_break) {
    return Solver(map, {.solver = "reference", .tie_break = tie_break, .paths = PathDetail::cells})
        .solve({{0, 0}, {40, 20}});
  };
  EXPECT_EQ(solve(TieBreak::automatic).expanded[0], 40U);
  EXPECT_EQ(solve(TieBreak::high_g).expanded[0], 40U);
  EXPECT_EQ(solve(TieBreak::low_g).expanded[0], 21U * 21U - 1);
  for (const Point point : solve(TieBreak::straight).path(0))
    EXPECT_LE(std::abs(point.x - 2 * point.y), 1);
}

class PublicData : public ::testing::Test {
 protected:
  void SetUp() override {
    if (data_folder().empty()) GTEST_SKIP() << "MANYSTAR_DATA is not set";
  }

  static std::vector<std::filesystem::path> files_ending(std::string_view extension) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(data_folder())) {
      if (entry.path().extension() == extension) files.push_back(entry.path());
    }
    EXPECT_FALSE(files.empty());
    return files;
  }

  static void expect_published_lengths(const char* solver_name, std::size_t rows,
                                       std::size_t most_corners = SIZE_MAX) {
    for (const std::filesystem::path& file : files_ending(".scen")) {
      const std::string stem = file.stem().string();
      // MAPF scenarios are named MAP-random-N.scen.
      const std::string map_name =
          stem.ends_with(".map") ? stem : stem.substr(0, stem.rfind("-random-")) + ".map";
      const Map map = load_map(file.parent_path() / map_name);
      if (count_corners(map.grid()) > most_corners) continue;
      const QuerySet all = load_queries(file, map);
      QuerySet set;
      for (std::size_t i = 0; i < all.queries.size(); i += all.queries.size() / rows + 1) {
        set.queries.push_back(all.queries[i]);
        set.optima.push_back(all.optima[i]);
      }
      Solver solver(map, {.solver = solver_name});
      EXPECT_EQ(check(solver, set.queries, solver.solve(set.queries), set.optima).passed,
                set.queries.size())
          << file;
    }
  }
};

TEST_F(PublicData, EveryMapLoads) {
  for (const auto& file : files_ending(".map"))
    EXPECT_GT(load_map(file).grid().free_cells().count(), 0U) << file;
}
TEST_F(PublicData, RoadCostsAreRoutingKits) {
  for (std::filesystem::path file : files_ending(".gr")) {
    const Map map = load_map(file);
    EXPECT_EQ(map.graph().coordinates().empty(), !exists(file.replace_extension(".co")));
    QuerySet set = load_queries(file.replace_extension(".csv"), map);
    set.queries.resize(100);
    set.optima.resize(100);
    for (const Options& options : {Options{.solver = "reference"},
                                   {.solver = "dijkstra"},
                                   {.solver = "bidirectional"},
                                   {},
                                   {.heuristic = Heuristic::landmarks}}) {
      Solver solver(map, options);
      EXPECT_EQ(check(solver, set.queries, solver.solve(set.queries), set.optima).passed, 100U)
          << file << options.solver;
    }
  }
}
TEST_F(PublicData, ReferenceGivesThePublishedLengths) { expect_published_lengths("reference", 25); }
TEST_F(PublicData, AstarGivesThePublishedLengths) { expect_published_lengths("astar", 100); }
TEST_F(PublicData, LabelsGiveThePublishedLengths) {
  expect_published_lengths("labels", 10000, 9000);
}
TEST_F(PublicData, JpsGivesThePublishedLengths) { expect_published_lengths("jps", 10000); }

}  // namespace
}  // namespace manystar::test
