#pragma once

#include "search/problems.hpp"
#include "tiles/tile.hpp"

namespace manystar::tiles {

template <class Costs>
struct TiledProblem {
  TiledGrid<Costs> grid;
  GridDistance estimate;
  Cost max_cost;
  CostScale scale;
  std::shared_ptr<const void> tables;
};

/// Returns `make(problem)`.
template <class Make>
auto with_tiled_problem(const Map& map, const Options& options, const Make& make) {
  return with_grid_problem(
      map, options,
      [&]<class Costs, class Estimate>(const Problem<GridDomain<Costs>, Estimate>& problem) {
        const TiledGrid<Costs> grid = {problem.domain, map.grid().width(), map.grid().height(),
                                       options.moves != Moves::four};
        return make(TiledProblem<Costs>{grid, problem.ranking.estimate.geometric,
                                        problem.ranking.max_cost, map.scale(), problem.tables});
      });
}

}  // namespace manystar::tiles
