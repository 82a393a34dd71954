#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

std::vector<Query> with_common_end(const Map& map, std::size_t count, Point Query::*end) {
  std::vector<Query> queries = arbitrary_queries(map, count, 1);
  for (Query& query : queries) query.*end = generate_queries(map, 1, 2)[0].start;
  return queries;
}

TEST(Sharing, OneSearchServesACommonGoalOrStartOnEveryDomain) {
  for (const Map& map : {generate_map({"random", 30, 30}), random_weighted_grid(25, 25, 1, 9, 1),
                         random_graph(400, Weights::with_zeros, 1)}) {
    for (Point Query::*end : {&Query::goal, &Query::start}) {
      const std::vector<Query> queries = with_common_end(map, 400, end);
      Results shared = solve_checked(map, {.solver = "astar", .threads = 3}, queries);
      Results plain = Solver(map, {.solver = "astar", .plain = true}).solve(queries);
      EXPECT_EQ(shared.totals.counters["shared_searches"], 1U);
      EXPECT_EQ(plain.totals.counters["shared_searches"], 0U);
      EXPECT_LT(10 * shared.totals.expanded, plain.totals.expanded);
      expect_identical(shared, Solver(map, {.solver = "astar", .threads = 1}).solve(queries));
    }
  }
}

TEST(Auto, IsExactWhateverItChoosesAndSaysWhy) {
  for (const Map& map : {generate_map({"rooms", 60, 60}), generate_map({"terrain", 40, 40}),
                         random_graph(500, Weights::whole, 1)}) {
    Solver solver(map);
    for (const std::size_t count : {1, 70, 3000}) {
      for (const auto& queries :
           {arbitrary_queries(map, count, count), with_common_end(map, count, &Query::goal)}) {
        EXPECT_TRUE(check(solver, queries, solver.solve(queries)).failures.empty());
        EXPECT_NE(solver.reason(), "");
        EXPECT_TRUE(solver.guarantee().is_optimal());
      }
    }
  }
}

TEST(Auto, BuildsAnIndexOnlyForABatchThatDwarfsIt) {
  const Map map = generate_map({"maze", 200, 200});
  const std::vector<Query> queries = generate_queries(map, 1000, 1);
  Solver solver(map);
  solver.solve(queries[0]);
  EXPECT_EQ(solver.options().solver, "jps");
  solver.expect(10000000000);
  EXPECT_TRUE(check(solver, queries, solver.solve(queries)).failures.empty());
  EXPECT_EQ(solver.options().solver, "labels");
  EXPECT_CONTAINS(solver.reason(), "its index took");
}

TEST(Auto, StopsSharingWhenTheNextBatchHasNothingToShare) {
  // A grid with weights has no index, and each of its searches is about as wide as a shared one.
  const Map map = generate_map({"terrain", 100, 100});
  Solver solver(map, {.paths = PathDetail::none});
  EXPECT_EQ(
      solver.solve(with_common_end(map, 20000, &Query::goal)).totals.counters["shared_searches"],
      1U);
  solver.solve(generate_queries(map, 5, 1));
  EXPECT_NE(solver.options().solver, "dijkstra");
}

TEST(QueryStream, ComesInChunksWithTheirOwnIds) {
  const Scratch scratch;
  const auto file =
      scratch.write("a.csv", "id,sx,sy,gx,gy\na,0,0,0,0\nb,0,0,0,0\nc,0,0,0,0\nd,0,0,0,0\n");
  std::vector<std::vector<std::string>> chunks;
  stream_queries(file, grid_of("."), Moves::octile, 2,
                 [&](QuerySet& set) { chunks.push_back(set.ids); });
  EXPECT_EQ(chunks, (decltype(chunks){{"a", "b"}, {"c", "d"}}));
}

}  // namespace
}  // namespace manystar::test
