// An agent crosses a 1,024² map and discovers obstacles within two cells of itself. After each
// discovery it repairs its plan with D* Lite, or searches afresh with `astar`. Both are asked the
// same questions, and `astar` is timed warm, with each changed map prepared for free.

#include <benchmark/benchmark.h>

#include "generate/random.hpp"
#include "manystar/manystar.hpp"
#include "system/stopwatch.hpp"

namespace manystar {
namespace {

constexpr int map_side = 1024;
constexpr int sight = 2;

/// The truth is a map of this kind with obstacles scattered over it, which the agent never knows.
void discover(benchmark::State& state, const char* kind, bool knows_kind, double hidden_density) {
  const Map known = generate_map({knows_kind ? kind : "open", map_side, map_side});
  BitMatrix free = generate_map({kind, map_side, map_side}).grid().free_cells().copy();
  Random random(2);
  for (int i = 0; i < map_side * map_side; ++i) {
    if (random.chance(hidden_density)) free.set(i % map_side, i / map_side, false);
  }
  const Map truth{Grid(std::move(free))};

  for ([[maybe_unused]] auto iteration : state) {
    auto [agent, goal] = corner_to_corner(truth);
    BitMatrix believed = known.grid().free_cells().copy();
    Replanner planner(known, agent, goal);
    Totals repaired;
    Totals afresh;
    while (agent != goal) {
      const Stopwatch watch;
      bool changed = afresh.queries == 0;
      for (int y = std::max(int(agent.y) - sight, 0);
           y <= std::min(int(agent.y) + sight, map_side - 1); ++y) {
        for (int x = std::max(int(agent.x) - sight, 0);
             x <= std::min(int(agent.x) + sight, map_side - 1); ++x) {
          if (believed.test(x, y) == truth.grid().is_free(x, y)) continue;
          believed.set(x, y, false);
          planner.block({x, y});
          changed = true;
        }
      }
      const Plan plan = planner.plan();
      const Point next = planner.next_step().value();
      planner.move_to(next);
      repaired.expanded += plan.expanded;
      repaired.solve_s += watch.seconds();
      if (changed) {
        Solver astar(Map(Grid(believed.copy())), {.solver = "astar", .threads = 1});
        astar.solve({agent, goal});
        const Results fresh = astar.solve({agent, goal});
        if (fresh.cost[0] != plan.cost) return state.SkipWithError("the costs differ");
        afresh += fresh.totals;
      }
      agent = next;
    }
    state.SetIterationTime(repaired.solve_s);
    state.counters["replans"] = static_cast<double>(afresh.queries);
    state.counters["expanded"] = static_cast<double>(repaired.expanded);
    state.counters["astar_expanded"] = static_cast<double>(afresh.expanded);
    state.counters["astar_ms"] = 1000 * afresh.solve_s;
  }
}

[[maybe_unused]] const bool has_registered_discoveries = [] {
  const auto add = [](const std::string& name, const char* kind, bool knows_kind,
                      double hidden_density) {
    benchmark::RegisterBenchmark(("discover/" + name).c_str(), discover, kind, knows_kind,
                                 hidden_density)
        ->UseManualTime()
        ->Iterations(1)
        ->Unit(benchmark::kMillisecond);
  };
  add("unknown_random", "random", false, 0);
  add("unknown_rooms", "rooms", false, 0);
  add("unknown_rectangles", "rectangles", false, 0);
  add("clutter_in_known_rooms", "rooms", true, 0.05);
  add("clutter_in_known_rectangles", "rectangles", true, 0.1);
  return true;
}();

}  // namespace
}  // namespace manystar
