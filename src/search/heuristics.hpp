// From the options to the heuristic that a search uses, and to what is left of its guarantee.
#pragma once

#include <functional>

#include "manystar/core/estimator.hpp"
#include "manystar/core/expansion_limit.hpp"
#include "manystar/core/grid_distance.hpp"
#include "manystar/core/ranking.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar {

/// The geometric heuristic that is asked for, or else the tightest admissible one.
GridDistance grid_distance(const Grid& grid, const Options& options);

/// Fills `positions`, which the result views.
GraphDistance graph_distance(const Graph& graph, const Options& options,
                             Buffer<GraphDistance::Position>& positions);

/// The user's own heuristic, in the map's units.
std::function<Cost(Node, Node)> custom_estimate(const Map& map, const Options& options);

/// The most by which the heuristic may overestimate, as a factor; 1 or less if it never does.
double overestimation(const Map& map, const Options& options);

inline Cost cost_limit(const Map& map, const Options& options) {
  return options.max_cost ? map.cost_within(*options.max_cost) : no_cost;
}

inline ExpansionLimit expansion_limit(const Options& options) {
  return {options.max_expansions.value_or(~std::uint64_t{0}), options.checkpoint};
}

/// For a solver's `objection`.
inline std::string unless_admissible(const Map& map, const Options& options) {
  return overestimation(map, options) > 1 ? "the heuristic overestimates under these moves" : "";
}

template <class Estimate>
Ranking<Estimate> make_ranking(Estimate estimate, const Map& map, const Options& options) {
  const double weight = options.weight.value_or(1);
  const bool admissible = overestimation(map, options) <= 1;
  // An inflated consistent heuristic keeps its bound without reopening, which can take exponential
  // time. A cost limit needs the cheaper paths that reopening finds.
  const bool reopens =
      weight * overestimation(map, options) <= 1 || options.max_cost || options.custom_heuristic;
  return {estimate, weight, options.tie_break, cost_limit(map, options), admissible, reopens};
}

}  // namespace manystar
