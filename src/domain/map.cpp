#include "manystar/map.hpp"

#include <string>

#include "manystar/error.hpp"

namespace manystar {

void Map::refuse_as(const char* needed) {
  throw InputError(std::string("this needs a map that is a ") + needed);
}

std::optional<Node> Map::node_at(Point point) const {
  if (is_graph()) return point.y == 0 ? graph_->node_with_id(point.x) : std::nullopt;
  if (point.x < 0 || point.y < 0 || point.x >= grid_->width() || point.y >= grid_->height()) {
    return std::nullopt;
  }
  return cell_node(static_cast<int>(point.x), static_cast<int>(point.y));
}

Cost Map::cost_within(double limit) const {
  const double units = scale().units_of(limit);
  if (units >= 0x1p63) return no_cost;
  // The product is rounded, and a limit copied from a reported cost must admit that path.
  auto cost = static_cast<Cost>(units);
  while (length(cost + 1) <= limit) ++cost;
  while (cost > 0 && length(cost) > limit) --cost;
  return cost;
}

}  // namespace manystar
