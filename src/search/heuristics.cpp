#include "search/heuristics.hpp"

namespace manystar {

Heuristic default_heuristic(const Map& /*map*/, Moves moves) {
  if (moves == Moves::octile) return Heuristic::octile;
  return moves == Moves::four ? Heuristic::manhattan : Heuristic::chebyshev;
}

GridDistance grid_distance(const Map& map, const Options& options) {
  switch (options.heuristic.value_or(default_heuristic(map, options.moves))) {
    case Heuristic::manhattan: return {straight_cost, straight_cost};
    case Heuristic::octile: return {straight_cost, octile_diagonal_cost - straight_cost};
    case Heuristic::euclidean: return {straight_cost, 0, true};
    case Heuristic::chebyshev: return {straight_cost, 0};
    default: return {0, 0};
  }
}

double overestimation(const Map& map, const Options& options) {
  // Each heuristic is a norm that is right along the axes, so it errs most along a diagonal.
  const GridDistance distance = grid_distance(map, options);
  if (distance.per_longer == 0) return 0;
  const Cost estimate = distance.euclidean ? octile_diagonal_cost : distance(0, cell_node(1, 1));
  const double ratio =
      static_cast<double>(estimate) / static_cast<double>(diagonal_cost(options.moves));
  return ratio > 1 ? ratio : 1;
}

}  // namespace manystar
