#include <cmath>
#include <cstring>

#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "verify/walk.hpp"

namespace manystar::test {
namespace {

template <class T = double>
struct Collected {
  std::vector<T> distances;
  std::vector<std::byte> flow;
  std::size_t pieces = 0;
  Totals totals;

  Collected(const Map& map, const FieldOptions& options, const std::vector<Point>& goals,
            bool nearest = false) {
    std::size_t next = 0;
    const auto keep = [&](const FieldTables& tables) {
      EXPECT_EQ(tables.first, std::exchange(next, next + tables.count));
      const auto elements = FieldTables::as<T>(tables.distances);
      distances.insert(distances.end(), elements.begin(), elements.end());
      flow.insert(flow.end(), tables.flow.begin(), tables.flow.end());
      ++pieces;
    };
    FieldSolver solver(map, options);
    totals = nearest ? solver.nearest(goals, keep) : solver.each(goals, keep);
  }
};

std::vector<Point> places_of(const Map& map) {
  std::vector<Point> places;
  if (map.is_graph()) {
    for (Node node = 0; node < map.graph().node_count(); ++node) places.push_back(map.point(node));
    return places;
  }
  for (int i = 0; i < int(map.grid().cell_count()); ++i)
    places.push_back({i % map.grid().width(), i / map.grid().width()});
  return places;
}

std::vector<Point> some_goals(const Map& map, std::size_t count) {
  const std::vector<Point> places = places_of(map);
  std::vector<Point> goals;
  for (std::size_t i = 0; i < count; ++i) goals.push_back(places[(i * 7919 + 3) % places.size()]);
  return goals;
}

TEST(DijkstraField, EqualsTheReferenceAtEveryPlace) {
  for (const Map& map : {generate_map({"random", 21, 17}), random_weighted_grid(13, 15, 0.2, 9, 1),
                         random_graph(200, Weights::with_zeros, 1)}) {
    std::vector<Query> queries;
    for (const Point goal : some_goals(map, 4)) {
      for (const Point place : places_of(map)) queries.push_back({place, goal});
    }
    const Results results = Solver(map, {.solver = "reference"}).solve(queries);
    EXPECT_EQ(Collected(map, {{.solver = "dijkstra"}}, some_goals(map, 4)).distances,
              std::vector(results.cost.begin(), results.cost.end()));
  }
}

class Fields : public EverySolver {
 protected:
  static bool makes_fields(const Map& map, const Options& options) {
    return input_error_of([&] { FieldSolver(map, {options}); }) == "(nothing was thrown)";
  }
  static Options four_moves() {
    return with([](Options& o) { o.moves = Moves::four; });
  }

  /// Each move is legal, and costs what the distance falls by.
  static void expect_downhill(const Map& map, Moves moves, const Collected<>& field,
                              const std::vector<Point>& goals) {
    const std::vector<Point> places = places_of(map);
    for (std::size_t i = 0; i < places.size(); ++i) {
      const int next = map.is_graph() ? FieldTables::as<std::int32_t>(field.flow)[i]
                                      : FieldTables::as<std::int8_t>(field.flow)[i];
      ASSERT_EQ(next == -1, std::isinf(field.distances[i]) ||
                                std::count(goals.begin(), goals.end(), places[i]) > 0);
      if (next == -1) continue;
      const Node from = *map.node_at(places[i]);
      const Node to = map.is_graph() ? Node(next) : from + direction_step(next);
      const Walk step = walk(map, moves, PathDetail::cells, std::array{from, to});
      ASSERT_EQ(step.fault, "");
      const double rest =
          field.distances[map.is_graph() ? to : cell_y(to) * map.grid().width() + cell_x(to)];
      ASSERT_NEAR(field.distances[i], rest + map.length(step.cost), 1e-12 * field.distances[i]);
    }
  }
};

TEST_P(Fields, EveryCellEqualsDijkstrasAndEveryMoveLeadsDownhill) {
  std::size_t checked = 0;
  std::size_t turn = 0;
  for (const auto& [label, map] : assorted_maps()) {
    for (const Moves moves : all_moves) {
      SCOPED_TRACE(label + ", " + std::string(name(moves)));
      const Options options =
          with([&](Options& o) { o.moves = moves, o.kernel.schedule_seed = turn; });
      if ((GetParam().emulate_gpu && ++turn % 7 != 0) || !makes_fields(map, options)) continue;
      const std::vector<Point> goals = some_goals(map, GetParam().emulate_gpu ? 3 : 37);
      const std::vector<double> expected =
          Collected(map, {{.solver = "dijkstra", .moves = moves}}, goals).distances;
      ASSERT_TRUE(Collected(map, {options}, goals).distances == expected);

      const Collected nearest(map, {.search = options, .flow = true}, goals, true);
      std::vector<double> least(nearest.distances.size(), INFINITY);
      for (std::size_t i = 0; i < expected.size(); ++i)
        least[i % least.size()] = std::min(least[i % least.size()], expected[i]);
      ASSERT_TRUE(nearest.distances == least);
      expect_downhill(map, moves, nearest, goals);
      ++checked;
    }
  }
  EXPECT_GT(checked, 15U);
}

TEST_P(Fields, TablesStreamInOrderUnderAMemoryCap) {
  const Map map = generate_map({"random", 12, 9});
  const std::vector<Point> goals = some_goals(map, 41);
  const Collected whole(map, {.search = four_moves(), .flow = true}, goals);
  const Collected capped(map, {.search = four_moves(), .flow = true, .max_bytes = 3 * 9 * 12 * 9},
                         goals);
  EXPECT_GE(capped.pieces, 14U);
  EXPECT_EQ(capped.distances, whole.distances);
  EXPECT_EQ(capped.flow, whole.flow);
  EXPECT_EQ(Collected(map, {four_moves()}, {}).pieces, 0U);
  EXPECT_EQ(Collected(map, {four_moves()}, {}, true).distances, std::vector<double>(108, INFINITY));
}

TEST_P(Fields, CompactTypesRefuseWhatDoesNotFit) {
  const Map map = grid_of("...@.");
  for (const std::size_t count : {1, 40}) {
    const std::vector<Point> goals(count, {0, 0});
    const auto first_table = [](auto field) { return field.distances.resize(5), field.distances; };
    EXPECT_EQ(first_table(Collected<std::uint8_t>(map, {four_moves(), FieldType::uint8}, goals)),
              (std::vector<std::uint8_t>{0, 1, 2, 255, 255}));
    EXPECT_EQ(first_table(Collected<std::uint16_t>(map, {four_moves(), FieldType::uint16}, goals)),
              (std::vector<std::uint16_t>{0, 1, 2, 65535, 65535}));
    EXPECT_EQ(first_table(Collected<float>(map, {four_moves(), FieldType::float32}, goals)),
              (std::vector<float>{0, 1, 2, INFINITY, INFINITY}));
    const auto error = [&](const Map& other, FieldType type) {
      return input_error_of([&] { Collected<std::uint8_t>(other, {four_moves(), type}, goals); });
    };
    EXPECT_CONTAINS(error(grid_of({{255, 255}}), FieldType::uint8), "does not fit uint8");
    EXPECT_CONTAINS(error(grid_of({{1.5, 1.5}}), FieldType::uint16), "does not fit uint16");
  }
  EXPECT_CONTAINS(input_error_of([&] {
                    Collected(map, {four_moves()}, {{5, 0}});
                  }),
                  "outside the map");
}

INSTANTIATE_TEST_SUITE_P(Registry, Fields,
                         ::testing::ValuesIn(EverySolver::that([](const SolverInfo& solver) {
                           return bool(solver.prepare_fields);
                         })),
                         EverySolver::label);

TEST(BreadthFirstField, GivesUpLanesInAMazeAndPastSixteenBits) {
  const auto lanes_used = [](const Map& map, Point goal) {
    const std::vector<Point> goals(8, goal);
    Collected field(map, {{.moves = Moves::four, .threads = 1}}, goals);
    EXPECT_TRUE(field.distances ==
                Collected(map, {{.solver = "dijkstra", .moves = Moves::four}}, goals).distances);
    return field.totals.counters["fields_in_lanes"];
  };
  EXPECT_EQ(lanes_used(generate_map({"warehouse", 80, 40}), {0, 0}), 8U);
  EXPECT_EQ(lanes_used(generate_map({"maze", 400, 31}), {0, 0}), 0U);
  EXPECT_EQ(lanes_used(generate_map({"open", 65535, 2}), {0, 0}), 0U);
}

}  // namespace
}  // namespace manystar::test
