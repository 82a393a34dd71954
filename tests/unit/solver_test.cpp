#include "batch/progress_line.hpp"
#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"
#include "system/resources.hpp"

namespace manystar::test {
namespace {

std::string chosen(const Options& options) {
  return Solver(grid_of(".."), options).options().solver;
}

TEST(Auto, PicksJpsUnlessAnOptionSteersAstar) {
  EXPECT_EQ(chosen({}), "jps");
  EXPECT_EQ(chosen({.max_cost = 5}), "jps");
  for (const Options& options : {Options{.moves = Moves::four},
                                 {.heuristic = Heuristic::octile},
                                 {.weight = 1},
                                 {.tie_break = TieBreak::low_g},
                                 {.open_list = OpenList::binary},
                                 {.plain = true},
                                 {.max_expansions = 9},
                                 {.trace = true}}) {
    EXPECT_EQ(chosen(options), "astar");
  }
  EXPECT_CONTAINS(input_error_of([] { chosen({.emulate_gpu = true}); }), "name one");
}

TEST(Options, BadValuesAreNamed) {
  Options options;
  const auto error = [&](const char* name, const char* text) {
    return input_error_of([&] { set_option(options = {}, name, text); });
  };
  EXPECT_CONTAINS(error("speed", "1"), "unknown option 'speed'");
  EXPECT_CONTAINS(error("moves", "six"), "choose from octile, four, king");
  EXPECT_CONTAINS(error("weight", "-1"), "weight must be");
  EXPECT_CONTAINS(error("weight", "nan"), "weight must be");
  EXPECT_CONTAINS(error("max-cost", "nan"), "max-cost must be");
  EXPECT_CONTAINS(error("threads", "0"), "threads must be");
  EXPECT_CONTAINS(error("max-expansions", "-5"), "not negative");
  EXPECT_CONTAINS(input_error_of([] { chosen({.solver = "astra"}); }), "unknown solver 'astra'");
  EXPECT_CONTAINS(input_error_of([] { chosen({.solver = "astar", .queues = 4}); }),
                  "astar cannot honour --queues");
}

TEST(Guarantee, StatesTheBoundThatIsLeft) {
  const auto of = [](const Options& options) {
    return Solver(grid_of(".."), options).guarantee().describe();
  };
  EXPECT_EQ(of({.weight = 0.5}), "optimal");
  EXPECT_EQ(of({.heuristic = Heuristic::zero, .weight = 9}), "optimal");
  EXPECT_EQ(of({.heuristic = Heuristic::euclidean}), "optimal");
  EXPECT_EQ(of({.weight = 1.5}), "at most 1.5 times the optimum");
  EXPECT_EQ(of({.heuristic = Heuristic::manhattan}), "at most 1.41421356 times the optimum");
  EXPECT_EQ(of({.moves = Moves::king, .heuristic = Heuristic::manhattan, .weight = 2}),
            "at most 4 times the optimum");
}

TEST(Stream, GivesTheBatchsAnswersInOrder) {
  const Map map = generate_map({"random", 30, 30, 1});
  const std::vector<Query> queries = arbitrary_queries(map, 12000, 1);
  Solver solver(map, {.solver = "jps", .threads = 2, .paths = PathDetail::cells});
  const Results whole = solver.solve(queries);
  std::size_t next = 0;
  std::size_t pieces = 0;
  Progress progress;
  const auto compare = [&](std::size_t first, const Results& piece) {
    ++pieces;
    EXPECT_EQ(first, next);
    for (std::size_t i = 0; i < piece.size(); ++i, ++next) {
      ASSERT_EQ(piece.status[i], whole.status[next]);
      ASSERT_EQ(piece.path(i), whole.path(next));
    }
  };
  EXPECT_EQ(solver.stream(queries, compare, &progress).expanded, whole.totals.expanded);
  EXPECT_GT(pieces, 1U);
  EXPECT_EQ(next, queries.size());
  EXPECT_EQ(progress.queries_done, queries.size());
}

TEST(Registry, AUsersSolverRunsAndIsChecked) {
  struct Beeline : Search {
    Outcome run(Task task, Trail* trail, Observer* /*observer*/) override {
      *trail = {task.goal, task.start};
      return {Status::found, straight_cost * separation(task.start, task.goal).longer};
    }
  };
  struct BeelineEngine : SerialEngine {
    std::unique_ptr<Search> new_search() const override { return std::make_unique<Beeline>(); }
    std::size_t workspace_bytes() const override { return 0; }
  };
  const SolverInfo info = {
      .name = "beeline",
      .summary = "Ignores obstacles",
      .domains = {DomainKind::uniform_grid},
      .prepare = [](const Map&, const Options&) { return std::make_unique<BeelineEngine>(); }};
  register_solver(info);
  EXPECT_THROW(register_solver(info), InputError);

  Solver solver(grid_of(".../.@."), {.solver = "beeline"});
  const std::vector<Query> queries = {{{0, 0}, {2, 0}}, {{0, 1}, {2, 1}}};
  const CheckReport report = check(solver, queries, solver.solve(queries));
  EXPECT_EQ(report.passed, 1U);
  ASSERT_EQ(report.failures.size(), 1U);
  EXPECT_EQ(report.failures[0].query, 1U);
}

TEST(Memory, FewerWorkersRatherThanTooMuch) {
  EXPECT_EQ(count_that_fits(64, 1000, "a search"), 64U);
  EXPECT_LT(count_that_fits(64, available_memory() / 8, "a search"), 8U);
  EXPECT_THROW(count_that_fits(1, 2 * available_memory(), "a search"), ResourceError);
}

TEST(Progress, GivesTheRateAndTheTimeLeft) {
  EXPECT_EQ(describe_progress("solving", 1000, 40000, 2.5),
            "solving: 1000 of 40000 queries (2%), 400/s, 1 min 38 s left");
  EXPECT_EQ(describe_progress("solving", 0, 1, 3), "solving: 0 of 1 queries, 3 s so far");
}

TEST(Solver, OnALargeGridFewQueriesGetTheAnswersThatManyDo) {
  const Map map = generate_map({"random", 2100, 2100, 1, 0.38});
  std::vector<Query> queries = arbitrary_queries(map, 300, 1);
  for (std::size_t i = 10; i < queries.size(); ++i)
    queries[i].goal = {queries[i].start.x + 3, queries[i].start.y + 2};
  std::reverse(queries.begin(), queries.end());
  const Results all = solve_checked(map, {.solver = "astar"}, queries);
  EXPECT_GT(std::count(all.status.begin(), all.status.end(), Status::no_path), 10);
  Solver solver(map, {.solver = "astar"});
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const Results one = solver.solve(queries[i]);
    ASSERT_EQ(one.status[0], all.status[i]) << i;
    ASSERT_EQ(one.expanded[0], all.expanded[i]) << i;
  }
}

TEST(Solver, ACheckpointThatThrowsEndsTheCallAndNotTheSolver) {
  const Map map = generate_map({"maze", 600, 600});
  bool stops = true;
  Solver solver(map, {.solver = "astar", .checkpoint = [&] {
                        if (stops) throw std::range_error("stop");
                      }});
  const Query query = corner_to_corner(map);
  EXPECT_THROW(solver.solve(query), std::range_error);
  stops = false;
  expect_identical(solver.solve(query), solve_checked(map, {.solver = "astar"}, query));
}

}  // namespace
}  // namespace manystar::test
