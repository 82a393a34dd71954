#include "verify/walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace manystar {
namespace {

bool is_open(const Grid& grid, std::int64_t x, std::int64_t y) {
  return x >= 0 && y >= 0 && x < grid.width() && y < grid.height() &&
         grid.is_free(static_cast<int>(x), static_cast<int>(y));
}

Walk fault_at(Point at, std::string_view what) {
  return {0, fmt::format("the path {} at ({},{})", what, at.x, at.y)};
}

}  // namespace

Walk walk(const Map& map, Moves moves, PathDetail detail, std::span<const Node> path) {
  const Grid& grid = map.grid();
  Walk result;
  Point at = map.point(path.front());
  Point heading;
  for (const Node node : path.subspan(1)) {
    const Point to = map.point(node);
    const std::int64_t length = std::max(std::abs(to.x - at.x), std::abs(to.y - at.y));
    if (length == 0) return fault_at(at, "repeats a point");
    const Point step = {(to.x - at.x) / length, (to.y - at.y) / length};
    const bool diagonal = step.x != 0 && step.y != 0;
    if (to != Point{at.x + length * step.x, at.y + length * step.y}) {
      return fault_at(at, "leaves its row, column and diagonals");
    }
    if (diagonal && moves == Moves::four) return fault_at(at, "moves diagonally");
    if (detail == PathDetail::cells && length > 1) return fault_at(at, "skips a cell");
    if (detail == PathDetail::waypoints && step == heading) {
      return fault_at(at, "has a waypoint but no turn");
    }
    for (heading = step; at != to; at = {at.x + step.x, at.y + step.y}) {
      if (!is_open(grid, at.x + step.x, at.y + step.y)) return fault_at(at, "hits an obstacle");
      if (!is_open(grid, at.x + step.x, at.y) || !is_open(grid, at.x, at.y + step.y)) {
        return fault_at(at, "cuts a corner");
      }
      result.cost += diagonal && moves == Moves::octile ? octile_diagonal_cost : straight_cost;
    }
  }
  return result;
}

}  // namespace manystar
