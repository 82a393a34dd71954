#pragma once

#include "manystar/registry.hpp"

namespace manystar {

inline std::vector<DomainKind> all_domains() {
  return {DomainKind::uniform_grid, DomainKind::weighted_grid, DomainKind::graph};
}
inline std::vector<DomainKind> grid_domains() {
  return {DomainKind::uniform_grid, DomainKind::weighted_grid};
}

/// What a solver that is plain A* at heart honours.
inline std::vector<Feature> astar_features() {
  return {Feature::heuristic, Feature::custom_heuristic, Feature::weight,   Feature::tie_break,
          Feature::open_list, Feature::max_expansions,   Feature::max_cost, Feature::trace};
}

/// For the `objection` of a solver that finds its way back by g alone.
inline std::string unless_weights_are_positive(const Map& map, const Options& /*options*/) {
  return map.grid().is_weighted() && map.grid().least_half_cost() == 0
             ? "it needs every weight above 0"
             : "";
}

/// The index in the options, or else a new one.
Index index_for(const Map& map, const Options& options);

SolverInfo reference_solver();
SolverInfo astar_solver();
SolverInfo dijkstra_solver();
SolverInfo bidirectional_solver();
SolverInfo ida_solver();
SolverInfo bfs_solver();
SolverInfo greedy_solver();
SolverInfo jps_solver();
SolverInfo theta_solver();
SolverInfo hpa_solver();
SolverInfo dstar_lite_solver();
SolverInfo labels_solver();
SolverInfo tiles_solver();
SolverInfo gpu_queues_solver();
SolverInfo gpu_tiles_solver();
SolverInfo gpu_labels_solver();

}  // namespace manystar
