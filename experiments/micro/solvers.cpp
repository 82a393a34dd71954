// The solvers' inner loops, on one thread.

#include <benchmark/benchmark.h>

#include "manystar/manystar.hpp"

namespace manystar {
namespace {

void batch(benchmark::State& state, const char* solver_name, const char* kind) {
  const Map map = generate_map({kind, 512, 512});
  const std::vector<Query> queries = generate_queries(map, 100, 1);
  Solver solver(map, {.solver = solver_name, .threads = 1});
  double expanded = 0;
  for ([[maybe_unused]] auto iteration : state)
    expanded += static_cast<double>(solver.solve(queries).totals.expanded);
  state.counters["expanded"] = {expanded, benchmark::Counter::kIsRate};
  state.SetItemsProcessed(state.iterations() * std::ssize(queries));
}

/// The time must not grow with the map: nothing may be cleared between queries.
void one_step(benchmark::State& state, const char* solver_name) {
  const auto side = static_cast<int>(state.range(0));
  const std::vector<Query> queries(1000, {{side / 2, side / 2}, {side / 2 + 1, side / 2}});
  // With a limit, the queries do not share one search.
  Solver solver(generate_map({"open", side, side}),
                {.solver = solver_name, .max_expansions = 9, .threads = 1});
  // A large grid's components are labelled at the first batch.
  solver.solve(queries);
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(solver.solve(queries));
  state.SetItemsProcessed(state.iterations() * std::ssize(queries));
}

[[maybe_unused]] const bool registered = [] {
  for (const char* solver : {"reference", "astar", "jps"}) {
    for (const char* kind : {"random", "rooms", "maze"}) {
      const std::string label = std::string("batch/") + solver + "/" + kind;
      benchmark::RegisterBenchmark(label.c_str(), batch, solver, kind)
          ->Unit(benchmark::kMillisecond);
    }
    const std::string label = std::string("one_step/") + solver;
    benchmark::RegisterBenchmark(label.c_str(), one_step, solver)->Arg(64)->Arg(4096)->Arg(16384);
  }
  return true;
}();

}  // namespace
}  // namespace manystar
