#pragma once

#include "manystar/registry.hpp"

namespace manystar {

inline std::vector<DomainKind> all_domains() { return {DomainKind::uniform_grid}; }

/// What a solver that is plain A* at heart honours.
inline std::vector<Feature> astar_features() {
  return {Feature::heuristic,      Feature::weight,   Feature::tie_break, Feature::open_list,
          Feature::max_expansions, Feature::max_cost, Feature::trace};
}

SolverInfo reference_solver();
SolverInfo astar_solver();
SolverInfo jps_solver();
SolverInfo gpu_queues_solver();

}  // namespace manystar
