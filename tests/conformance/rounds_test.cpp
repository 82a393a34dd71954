// What an observer sees of the solvers that work in rounds, and of D* Lite's open list.

#include <map>
#include <set>

#include "support/answers.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

struct Tally : Observer {
  void on(const SearchEvent& event) override {
    EXPECT_GE(event.f, event.g);
    if (event.kind == SearchEvent::Kind::expanding) {
      ++expansions;
      return;
    }
    ++reaches;
    Cost& least = g.try_emplace(event.node, no_cost).first->second;
    least = std::min(least, event.g);
  }
  void on_round() override { ++rounds; }
  void on_tile(const TileEvent& event) override {
    if (event.kind == TileEvent::Kind::queuing) return void(queued.insert(event.corner));
    EXPECT_TRUE(queued.erase(event.corner) == 1 || rounds == 1) << "it was never queued";
    ++visits;
  }

  std::map<Node, Cost> g;
  std::set<Node> queued;
  std::uint64_t expansions = 0;
  std::uint64_t reaches = 0;
  std::uint64_t rounds = 0;
  std::uint64_t visits = 0;
};

class Rounds : public EverySolver {
 protected:
  /// Holds the events of a search against its counters and the reference's cost.
  static Totals traced(const Map& map, Options options, const Query& query) {
    options.trace = true;
    Tally tally;
    Results results = Solver(map, options).trace(query, tally);
    const Results expected = Solver(map, {.solver = "reference"}).solve(query);
    EXPECT_EQ(results.exact_cost[0], expected.exact_cost[0]);
    EXPECT_EQ(tally.g.at(*map.node_at(query.start)), 0U);
    EXPECT_EQ(tally.g.at(*map.node_at(query.goal)), expected.exact_cost[0]);
    EXPECT_EQ(tally.expansions, results.expanded[0]);
    EXPECT_EQ(tally.rounds, results.totals.counters.at("rounds"));
    EXPECT_EQ(tally.visits, results.totals.counters["tile_visits"]);
    if (!results.counts_expansions) {
      EXPECT_EQ(tally.reaches, results.totals.counters.at("cell_updates") + 1);
    }
    return results.totals;
  }
};

TEST_P(Rounds, EventsAgreeWithTheCountersAndTheCost) {
  for (const Map& map : {generate_map({"rooms", 100, 70, 1}), random_weighted_grid(70, 40, 1, 9, 2),
                         random_graph(200, Weights::whole, 3)}) {
    if (!accepts(map, GetParam())) continue;
    for (const unsigned width : {1U, 5U, 40U}) {
      const Options options = with([&](Options& o) {
        (info().has(Feature::queues) ? o.queues : o.threads) = width;
        o.kernel.check_races = width == 5, o.kernel.queue_capacity = 2;
      });
      EXPECT_EQ(traced(map, options, generate_queries(map, 1, width).front()).found, 1U);
    }
  }
}

TEST_P(Rounds, ALongSearchLosesNoEvent) {
  const Map map = generate_map({"terrain", 480, 480, 1});
  const Totals totals = traced(map, GetParam(), corner_to_corner(map));
  if (info().has(Feature::emulate_gpu)) {
    EXPECT_GT(totals.counters.at("restarts"), 0U) << "the log never had to grow";
  }
}

TEST_P(Rounds, AnObserverThatThrowsLeavesTheSolverFit) {
  struct Impatient : Tally {
    void on_round() override { throw std::runtime_error("enough"); }
  } impatient;
  const Map map = generate_map({"rooms", 70, 70, 1});
  const Query query = corner_to_corner(map);
  Solver solver(map, with([](Options& o) { o.trace = true; }));
  EXPECT_THROW(solver.trace(query, impatient), std::runtime_error);
  EXPECT_EQ(solver.solve(query).exact_cost[0], Solver(map).solve(query).exact_cost[0]);
}

INSTANTIATE_TEST_SUITE_P(
    Registry, Rounds, ::testing::ValuesIn(EverySolver::named({"tiles", "gpu-tiles", "gpu-queues"})),
    EverySolver::label);

TEST(ReplannerEvents, ShowTheOpenListAndThenOnlyTheRepair) {
  const Map map = generate_map({"rooms", 60, 60, 1});
  const Query query = corner_to_corner(map);
  Replanner replanner(map, query.start, query.goal);
  Tally first;
  const Plan plan = replanner.plan(&first);
  EXPECT_EQ(first.expansions, plan.expanded);
  EXPECT_EQ(map.length(first.g.at(*map.node_at(query.start))), plan.cost);

  replanner.block(replanner.path().at(2));
  Tally repair;
  const Plan repaired = replanner.plan(&repair);
  EXPECT_EQ(repair.expansions, repaired.expanded);
  EXPECT_LT(repair.expansions, first.expansions / 2);
}

}  // namespace
}  // namespace manystar::test
