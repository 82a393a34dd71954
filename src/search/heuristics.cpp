#include "search/heuristics.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "domain/views.hpp"
#include "manystar/error.hpp"

namespace manystar {
namespace {

Heuristic geometric_heuristic(const Options& options) {
  if (options.heuristic && options.heuristic != Heuristic::landmarks) return *options.heuristic;
  if (options.moves == Moves::octile) return Heuristic::octile;
  return options.moves == Moves::four ? Heuristic::manhattan : Heuristic::chebyshev;
}

/// On the unit sphere, less the first node's position, so that floats keep small differences.
Buffer<GraphDistance::Position> positions_of(std::span<const Coordinates> coordinates) {
  const auto on_sphere = [](Coordinates place) {
    constexpr double radians = std::numbers::pi / 180e6;
    const double ring = std::cos(place.latitude * radians);
    return std::array{ring * std::cos(place.longitude * radians),
                      ring * std::sin(place.longitude * radians),
                      std::sin(place.latitude * radians)};
  };
  const auto origin = on_sphere(coordinates.front());
  Buffer<GraphDistance::Position> positions(coordinates.size());
  std::transform(coordinates.begin(), coordinates.end(), positions.begin(), [&](Coordinates place) {
    const auto [x, y, z] = on_sphere(place);
    return GraphDistance::Position{float(x - origin[0]), float(y - origin[1]),
                                   float(z - origin[2])};
  });
  return positions;
}

}  // namespace

GridDistance grid_distance(const Grid& grid, const Options& options) {
  Cost straight = straight_cost;
  Cost diagonal = octile_diagonal_cost;
  Cost per_length = straight_cost;
  if (grid.is_weighted()) {
    const WeightedCosts costs = WeightedCosts::of(nullptr, Moves::octile);
    straight = 2 * costs.half(grid.least_half_cost(), false);
    diagonal = 2 * costs.half(grid.least_half_cost(), true);
    // The diagonal may have been rounded down.
    per_length = std::max<Cost>(straight, 1) - 1;
  }
  switch (geometric_heuristic(options)) {
    case Heuristic::manhattan: return {straight, straight};
    case Heuristic::octile: return {straight, diagonal - straight};
    case Heuristic::euclidean: return {per_length, 0, true};
    case Heuristic::chebyshev: return {straight, 0};
    default: return {0, 0};
  }
}

GraphDistance graph_distance(const Graph& graph, const Options& options,
                             Buffer<GraphDistance::Position>& positions) {
  if (graph.coordinates().empty() ||
      options.heuristic.value_or(Heuristic::euclidean) != Heuristic::euclidean)
    return {};
  positions = positions_of(graph.coordinates());
  GraphDistance line = {positions.data(), INFINITY};
  for (Node node = 0; node < graph.node_count(); ++node) {
    graph_domain(graph.forward()).for_each_successor(node, [&](auto arc) {
      const double distance = line.distance(node, arc.node);
      if (distance > 0)
        line.cost_per_distance =
            std::min(line.cost_per_distance, static_cast<double>(arc.cost) / distance);
    });
  }
  // The margin covers the rounding of distances, which must not make the heuristic inconsistent.
  line.cost_per_distance *= 1 - 1e-6;
  return std::isnormal(line.cost_per_distance) ? line : GraphDistance{};
}

std::function<Cost(Node, Node)> custom_estimate(const Map& map, const Options& options) {
  // Where costs were rounded, a heuristic that is exact for the user's weights could be too high.
  const double margin = map.scale().is_rounded ? 1 - 2e-6 : 1;
  return [map, heuristic = options.custom_heuristic, margin](Node from, Node goal) -> Cost {
    if (from == goal) return 0;
    const double units = map.scale().units_of(heuristic(map.point(from), map.point(goal))) * margin;
    if (std::isnan(units)) throw InputError("the custom heuristic returned NaN");
    return static_cast<Cost>(std::clamp(units, 0.0, static_cast<double>(max_cost_bound)));
  };
}

double overestimation(const Map& map, const Options& options) {
  if (options.heuristic == Heuristic::zero) return 0;
  if (map.is_graph() || options.custom_heuristic || options.moves == Moves::four) return 1;
  // Each heuristic is a norm that is right along the axes, so it errs most along a diagonal.
  const Heuristic heuristic = geometric_heuristic(options);
  const Moves exact_under = heuristic == Heuristic::manhattan   ? Moves::four
                            : heuristic == Heuristic::chebyshev ? Moves::king
                                                                : Moves::octile;
  return std::max(1.0, static_cast<double>(diagonal_cost(exact_under)) /
                           static_cast<double>(diagonal_cost(options.moves)));
}

}  // namespace manystar
