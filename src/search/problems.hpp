// The one run-time dispatch from a map and options to a typed problem.
#pragma once

#include <memory>

#include "domain/move_table.hpp"
#include "manystar/core/problem.hpp"
#include "search/heuristics.hpp"

namespace manystar {

using UniformGridProblem = Problem<UniformGridDomain, GridDistance>;

inline UniformGridProblem uniform_grid_problem(const Map& map, const Options& options) {
  auto table = std::make_shared<const MoveTable>(map.grid(), options.moves);
  return {table->uniform_domain(), make_ranking(grid_distance(map, options), map, options),
          expansion_limit(options), table};
}

/// Returns `make(problem)`.
template <class MakeEngine>
std::unique_ptr<Engine> with_problem(const Map& map, const Options& options,
                                     const MakeEngine& make) {
  return make(uniform_grid_problem(map, options));
}

}  // namespace manystar
