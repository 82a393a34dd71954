// The one run-time dispatch from a map and options to a typed problem.
#pragma once

#include <memory>

#include "domain/views.hpp"
#include "manystar/core/problem.hpp"
#include "search/heuristics.hpp"
#include "search/landmarks.hpp"

namespace manystar {

template <class Costs>
using GridProblem = Problem<GridDomain<Costs>, Estimator<GridDistance, grid_landmark_lanes>>;
using GraphProblem = Problem<GraphDomain, Estimator<GraphDistance, graph_landmark_lanes>>;

template <class Costs>
GridProblem<Costs> grid_problem(const Map& map, const Options& options);
GraphProblem graph_problem(const Map& map, const Options& options);

/// These return `make(problem)`.
template <class MakeEngine>
auto with_grid_problem(const Map& map, const Options& options, const MakeEngine& make) {
  if (map.grid().is_weighted()) return make(grid_problem<WeightedCosts>(map, options));
  return make(grid_problem<UniformCosts>(map, options));
}

template <class MakeEngine>
auto with_problem(const Map& map, const Options& options, const MakeEngine& make) {
  if (map.is_graph()) return make(graph_problem(map, options));
  return with_grid_problem(map, options, make);
}

}  // namespace manystar
