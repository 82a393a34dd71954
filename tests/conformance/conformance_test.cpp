// What every solver in the registry must do. An optimal solver's cost is compared with the
// reference's exactly, and every path is walked.

#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

class Conformance : public EverySolver {
 protected:
  /// The emulator is about a hundred times slower.
  static std::size_t scaled(std::size_t queries) {
    return GetParam().emulate_gpu ? queries / 6 + 1 : queries;
  }

  /// Returns how many paths were found. A refusal must be an error, never another answer.
  static std::uint64_t solve_or_refuse(const Map& map, const Options& options, std::size_t count) {
    if (!accepts(map, options)) {
      EXPECT_CONTAINS(input_error_of([&] { Solver(map, options); }), options.solver);
      return 0;
    }
    const Totals totals =
        solve_checked(map, options, arbitrary_queries(map, scaled(count), count)).totals;
    EXPECT_EQ(totals.limit_reached, 0U);
    return totals.found;
  }

  static std::vector<Map> small_maps() {
    return {generate_map({"random", 24, 19, 5}), generate_map({"rooms", 21, 26, 6}),
            random_weighted_grid(17, 15, 0.5, 8, 7), random_graph(120, Weights::whole, 8)};
  }
};

TEST_P(Conformance, KeepsItsGuaranteeOnEveryKindOfMap) {
  std::uint64_t found = 0;
  for (const auto& [label, map] : assorted_maps()) {
    SCOPED_TRACE(label);
    for (const Moves moves : all_moves)
      found += solve_or_refuse(map, with([&](Options& o) { o.moves = moves; }), 24);
  }
  EXPECT_GT(found, 100U);
}

TEST_P(Conformance, KeepsItsGuaranteeWithoutShortcuts) {
  std::uint64_t found = 0;
  for (const Map& map : small_maps()) {
    for (const Moves moves : all_moves) {
      found +=
          solve_or_refuse(map, with([&](Options& o) { o.moves = moves, o.plain = true; }), 100);
    }
  }
  EXPECT_GT(found, 10U);
}

TEST_P(Conformance, HonoursOrRefusesEveryHeuristicAndWeight) {
  for (const Map& map : small_maps()) {
    for (const Moves moves : all_moves) {
      for (const std::string_view heuristic : names_of(Heuristic{})) {
        for (const double weight : {0.0, 0.5, 1.0, 1.5, 1e30}) {
          SCOPED_TRACE(std::string(heuristic) + " x " + std::to_string(weight));
          Options options = with([&](Options& o) { o.moves = moves, o.weight = weight; });
          set_option(options, "heuristic", heuristic);
          solve_or_refuse(map, options, 12);
        }
      }
    }
  }
}

TEST_P(Conformance, HonoursOrRefusesEveryTieBreakAndOpenList) {
  for (const Map& map : small_maps()) {
    for (const std::string_view tie_break : names_of(TieBreak{})) {
      for (const std::string_view open_list : names_of(OpenList{})) {
        Options options = GetParam();
        set_option(options, "tie-break", tie_break);
        set_option(options, "open-list", open_list);
        solve_or_refuse(map, options, 30);
      }
    }
  }
}

TEST_P(Conformance, HonoursOrRefusesAnInconsistentHeuristic) {
  for (const Map& map : small_maps()) {
    // The true distance at some places, and nothing at the rest.
    const auto oracle = std::make_shared<Solver>(map, Options{.solver = "reference", .threads = 1});
    Options options = with([](Options& o) { o.threads = 1; });
    options.custom_heuristic = [oracle](Point from, Point goal) {
      return (from.x + 2 * from.y) % 3 == 0 ? oracle->solve({from, goal}).cost[0] : 0;
    };
    solve_or_refuse(map, options, 6);
  }
}

TEST_P(Conformance, GivesEveryPathDetail) {
  for (const PathDetail detail : {PathDetail::none, PathDetail::waypoints, PathDetail::cells}) {
    const Map map = small_maps().front();
    const Options options = with([&](Options& o) { o.paths = detail; });
    const bool needs_path =
        detail == PathDetail::none && info().guarantee.kind == Guarantee::Kind::fewest_moves;
    if (!needs_path && solve_or_refuse(map, options, 60) == 0) continue;
    const Results results = Solver(map, options).solve(corner_to_corner(map));
    EXPECT_EQ(results.path(0).empty(), detail == PathDetail::none);
  }
}

TEST_P(Conformance, ACostLimitAdmitsExactlyThePathsWithinIt) {
  if (!info().has(Feature::max_cost)) GTEST_SKIP() << "it has no cost limit";
  for (const Map& map : small_maps()) {
    if (!accepts(map, GetParam())) continue;
    for (const Query& query : generate_queries(map, scaled(12), 1)) {
      const double optimum = Solver(map, {.solver = "reference"}).solve(query).cost[0];
      for (const double weight : {1.0, 3.0}) {
        Options options = with([&](Options& o) { o.max_cost = optimum; });
        if (info().has(Feature::weight)) options.weight = weight;
        EXPECT_EQ(solve_checked(map, options, query).status[0], Status::found);
        options.max_cost = optimum - 1e-6;
        EXPECT_EQ(solve_checked(map, options, query).status[0], Status::limit_reached);
      }
    }
  }
  const Options limited = with([](Options& o) { o.max_cost = 100, o.plain = true; });
  EXPECT_EQ(solve_checked(grid_of(".@."), limited, {{0, 0}, {2, 0}}).status[0], Status::no_path);
}

TEST_P(Conformance, AnExpansionLimitIsExact) {
  if (!info().has(Feature::max_expansions)) GTEST_SKIP() << "it has no expansion limit";
  const Map map = small_maps().front();
  const Query query = corner_to_corner(map);
  const std::uint64_t needed = Solver(map, GetParam()).solve(query).expanded[0];
  ASSERT_GT(needed, 1U);
  for (const std::uint64_t limit : {std::uint64_t{0}, needed - 1, needed}) {
    const Results results =
        solve_checked(map, with([&](Options& o) { o.max_expansions = limit; }), query);
    EXPECT_EQ(results.status[0], limit == needed ? Status::found : Status::limit_reached);
    EXPECT_EQ(results.expanded[0], limit);
  }
}

TEST_P(Conformance, AnObserverSeesEveryExpansionAndChangesNothing) {
  if (!info().has(Feature::trace)) GTEST_SKIP() << "it cannot be traced";
  struct Counter : Observer {
    void on(const SearchEvent& event) override {
      count += event.kind == SearchEvent::Kind::expanding ? 1 : 0;
    }
    std::uint64_t count = 0;
  } counter;
  const Map map = small_maps().front();
  Solver solver(map, with([](Options& o) { o.trace = true; }));
  const Results traced = solver.trace(corner_to_corner(map), counter);
  EXPECT_EQ(counter.count, traced.expanded[0]);
  const Results unseen = solver.solve(corner_to_corner(map));
  EXPECT_EQ(traced.exact_cost[0], unseen.exact_cost[0]);
  // A GPU solver's counts and paths depend on the schedule.
  if (!info().has(Feature::emulate_gpu)) expect_identical(traced, unseen);
}

TEST_P(Conformance, AnswersDoNotDependOnThreadsOrOnEarlierQueries) {
  if (info().has(Feature::emulate_gpu))
    GTEST_SKIP() << "its paths and counts depend on the schedule";
  const Map map = generate_map({"random", 40, 30, 9, 0.2});
  const std::vector<Query> queries = arbitrary_queries(map, 400, 2);
  const Results alone = solve_checked(map, with([](Options& o) { o.threads = 1; }), queries);
  for (const unsigned threads : {2U, 7U}) {
    expect_identical(alone,
                     Solver(map, with([&](Options& o) { o.threads = threads; })).solve(queries));
  }
  for (std::size_t i = 0; i < queries.size(); i += 10) {
    const Results fresh = Solver(map, GetParam()).solve(queries[i]);
    EXPECT_EQ(fresh.path(0), alone.path(i));
    EXPECT_EQ(fresh.expanded[0], alone.expanded[i]);
  }
}

TEST_P(Conformance, AMatrixHasDijkstrasCosts) {
  if (!info().guarantee.is_optimal()) GTEST_SKIP() << "it is not optimal";
  std::size_t turn = 0;
  std::size_t compared = 0;
  for (const NamedMap& named : assorted_maps()) {
    const Map& map = named.map;
    const Options options = with([&](Options& o) {
      o.moves = map.is_graph() ? Moves::octile : all_moves[turn++ % 5 % 2],
      o.paths = PathDetail::none;
    });
    // Only an index has code of its own for this, so for the others the small maps will do.
    const bool is_small = named.name.find("17x9") != std::string::npos;
    if (!accepts(map, options) || !(info().has(Feature::index) || is_small)) continue;
    ++compared;
    std::vector<Point> points;
    for (const Query& query : arbitrary_queries(map, info().has(Feature::index) ? 41 : 7, 5)) {
      if (map.node_at(query.start)) points.push_back(query.start);
    }
    const auto matrix_by = [&](const Options& chosen) {
      std::vector<double> costs;
      Solver(map, chosen)
          .matrix(points, std::span(points).subspan(2),
                  [&](std::size_t first_row, std::span<const double> rows) {
                    EXPECT_EQ(first_row * (points.size() - 2), costs.size());
                    costs.insert(costs.end(), rows.begin(), rows.end());
                  });
      EXPECT_EQ(costs.size(), points.size() * (points.size() - 2));
      return costs;
    };
    EXPECT_TRUE(
        matrix_by(options) ==
        matrix_by({.solver = "dijkstra", .moves = options.moves, .paths = PathDetail::none}))
        << named.name;
  }
  EXPECT_GT(compared, 0U);
}

TEST_P(Conformance, TakesAnEmptyBatch) {
  EXPECT_EQ(Solver(grid_of("."), GetParam()).solve(std::span<const Query>()).size(), 0U);
}

MANYSTAR_FOR_EVERY_SOLVER(Conformance);

}  // namespace
}  // namespace manystar::test
