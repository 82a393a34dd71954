#include "support/answers.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

class GpuQueues : public EverySolver {};

TEST_P(GpuQueues, IsExactUnderManySchedulesAndQueueCounts) {
  for (const unsigned queues : {1U, 2U, 7U, 32U, 33U, 100U, 300U, 1024U}) {
    for (std::uint64_t seed = 0; seed < (queues > 100 ? 3 : 12); ++seed) {
      SCOPED_TRACE(std::to_string(queues) + " queues, seed " + std::to_string(seed));
      const Map map = seed % 4 == 1 ? random_graph(200, Weights::with_zeros, seed)
                      : seed % 4 == 2
                          ? random_weighted_grid(19, 20, 1, 99, seed)
                          : generate_map({seed % 4 == 0 ? "random" : "rooms", 23, 21, seed});
      const Options options = with([&](Options& o) {
        o.queues = queues, o.moves = all_moves[map.is_graph() ? 0 : seed % 3], o.plain = true,
        o.kernel.schedule_seed = seed;
      });
      solve_checked(map, options, arbitrary_queries(map, 5, seed));
    }
  }
}

TEST_P(GpuQueues, GrowsTinyBuffersAndDropsNothing) {
  const Map grid = generate_map({"random", 40, 40, 3});
  const Map graph = random_graph(300, Weights::with_zeros, 1);
  for (const unsigned queues : {1U, 2U, 5U, 300U}) {
    const Map& map = queues == 2 ? graph : grid;
    for (const KernelSettings& tiny :
         {KernelSettings{.queue_capacity = 1}, KernelSettings{.path_capacity = 1}}) {
      const Options options = with(
          [&](Options& o) { o.queues = queues, o.kernel = tiny, o.kernel.check_races = true; });
      EXPECT_GT(
          solve_checked(map, options, generate_queries(map, 5, queues)).totals.counters["restarts"],
          0U);
    }
  }
}

TEST_P(GpuQueues, KeepsItsWorkspaceAcrossBatchesOfOtherSizes) {
  const Map map = generate_map({"random", 30, 30, 4});
  Solver solver(map, with([](Options& o) { o.kernel.searches_per_clearing = 2; }));
  for (const std::size_t count : {1, 40, 3, 1, 1200}) {
    std::vector<Query> queries = generate_queries(map, count, count);
    if (count > 100) {
      for (Query& query : queries) query.goal = {query.start.x + 1, query.start.y};
    }
    EXPECT_TRUE(check(solver, queries, solver.solve(queries)).failures.empty());
  }
}

TEST_P(GpuQueues, CountsItsExtraWorkHonestly) {
  const Map map = generate_map({"random", 60, 60, 1});
  const Query query = corner_to_corner(map);
  Totals one = solve_checked(map, with([](Options& o) { o.queues = 1; }), query).totals;
  Totals many = solve_checked(map, with([](Options& o) { o.queues = 32; }), query).totals;
  EXPECT_EQ(one.expanded, Solver(map, {.solver = "reference"}).solve(query).expanded[0]);
  EXPECT_EQ(one.reopened, 0U);
  EXPECT_GT(many.reopened, 0U);
  EXPECT_GT(many.expanded, one.expanded);
  EXPECT_LT(many.counters["rounds"], one.counters["rounds"] / 4);
}

TEST_P(GpuQueues, RefusesMoreQueuesThanTheDeviceHolds) {
  EXPECT_THROW(Solver(grid_of(".."), with([](Options& o) { o.queues = 1U << 30; })), InputError);
}

INSTANTIATE_TEST_SUITE_P(Registry, GpuQueues,
                         ::testing::ValuesIn(EverySolver::named({"gpu-queues"})),
                         EverySolver::label);

}  // namespace
}  // namespace manystar::test
