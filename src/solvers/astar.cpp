// The tuned A*, and the two searches at the ends of its range. Where moves raise f by a few fixed
// steps, as on uniform grids with the default options, they need neither a heap nor g, and follow
// canonical successors only. Everything else goes through the one best-first loop.

#include "field/engines.hpp"
#include "search/best_first_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {

SolverInfo astar_solver() {
  return {.name = "astar",
          .summary = "The tuned A*",
          .domains = all_domains(),
          .features = astar_features(),
          .sharing_pays_at =
              [](const Map& map) { return map.kind() == DomainKind::uniform_grid ? 48.0 : 3.0; },
          .prepare =
              [](const Map& map, const Options& options) {
                return best_first_engine(map, options, Order::by_f);
              }};
}

SolverInfo dijkstra_solver() {
  return {
      .name = "dijkstra",
      .summary = "Dijkstra's algorithm: f = g",
      .domains = all_domains(),
      .features = {Feature::open_list, Feature::max_expansions, Feature::max_cost, Feature::trace},
      .sharing_pays_at =
          [](const Map& map) { return map.kind() == DomainKind::uniform_grid ? 4.0 : 1.5; },
      .prepare =
          [](const Map& map, Options options) {
            options.heuristic = Heuristic::zero;
            return best_first_engine(map, options, Order::by_f);
          },
      .prepare_fields = dijkstra_field_engine};
}

// A cost limit is left out: without reopening, it could hide a path that keeps to it.
SolverInfo greedy_solver() {
  return {.name = "greedy",
          .summary = "Greedy best-first search: f = h",
          .domains = all_domains(),
          .guarantee = {Guarantee::Kind::none},
          .features = {Feature::heuristic, Feature::custom_heuristic, Feature::open_list,
                       Feature::max_expansions, Feature::trace},
          .prepare = [](const Map& map, const Options& options) {
            return best_first_engine(map, options, Order::by_h);
          }};
}

}  // namespace manystar
