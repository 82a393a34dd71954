// From the options to the heuristic that a search uses, and to what is left of its guarantee.
#pragma once

#include "manystar/core/grid_distance.hpp"
#include "manystar/core/ranking.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar {

/// The tightest admissible heuristic that needs no preprocessing.
Heuristic default_heuristic(const Map& map, Moves moves);

GridDistance grid_distance(const Map& map, const Options& options);

/// The most by which the heuristic may overestimate, as a factor; 1 or less if it never does.
double overestimation(const Map& map, const Options& options);

inline Cost cost_limit(const Map& map, const Options& options) {
  return options.max_cost ? map.cost_within(*options.max_cost) : no_cost;
}

inline std::uint64_t expansion_limit(const Options& options) {
  return options.max_expansions.value_or(~std::uint64_t{0});
}

template <class Estimate>
Ranking<Estimate> make_ranking(Estimate estimate, const Map& map, const Options& options) {
  return {estimate, options.weight.value_or(1), options.tie_break, cost_limit(map, options),
          overestimation(map, options) <= 1};
}

}  // namespace manystar
