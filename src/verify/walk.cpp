#include "verify/walk.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numbers>

namespace manystar {
namespace {

bool is_open(const Grid& grid, std::int64_t x, std::int64_t y) {
  return x >= 0 && y >= 0 && x < grid.width() && y < grid.height() &&
         grid.is_free(static_cast<int>(x), static_cast<int>(y));
}

Walk fault_at(Point at, std::string_view what) {
  return {0, 0, fmt::format("the path {} at ({},{})", what, at.x, at.y)};
}

Cost move_cost(const Grid& grid, Point from, Point to, bool is_long) {
  if (!grid.is_weighted()) return is_long ? octile_diagonal_cost : straight_cost;
  Cost cost = 0;
  for (const Point cell : {from, to}) {
    const double half = grid.half_costs()[cell.y * grid.stride() + cell.x];
    cost += static_cast<Cost>(is_long ? std::floor(half * std::numbers::sqrt2 + 0.5) : half);
  }
  return cost;
}

Walk walk_graph(const Graph& graph, std::span<const Node> path) {
  const Adjacency& arcs = graph.forward();
  Walk result;
  for (; result.moves + 1 < path.size(); ++result.moves) {
    const Node from = path[result.moves];
    const Node* end = arcs.heads.data() + arcs.first[from + 1];
    const Node* head = std::find(arcs.heads.data() + arcs.first[from], end, path[result.moves + 1]);
    if (head == end)
      return {0, 0, fmt::format("the path leaves node {} by no arc", graph.id(from))};
    result.cost += arcs.costs[static_cast<std::size_t>(head - arcs.heads.data())];
  }
  return result;
}

/// Tests each cell near the line for a separating axis between its square and the line.
bool touches_only_free_cells(const Grid& grid, Point a, Point b) {
  const std::int64_t dx = b.x - a.x;
  const std::int64_t dy = b.y - a.y;
  const std::int64_t steps = std::max(std::abs(dx), std::abs(dy));
  for (std::int64_t i = 0; i <= steps; ++i) {
    for (std::int64_t side = -2; side <= 2; ++side) {
      const std::int64_t x = dx * i / steps + (std::abs(dx) < std::abs(dy) ? side : 0);
      const std::int64_t y = dy * i / steps + (std::abs(dx) < std::abs(dy) ? 0 : side);
      const bool in_box = x * (dx - x) >= 0 && y * (dy - y) >= 0;
      const bool touched = in_box && 2 * std::abs(x * dy - y * dx) <= std::abs(dx) + std::abs(dy);
      if (touched && !is_open(grid, a.x + x, a.y + y)) return false;
    }
  }
  return true;
}

}  // namespace

Walk walk_at_any_angle(const Map& map, std::span<const Node> path) {
  Walk result;
  for (; result.moves + 1 < path.size(); ++result.moves) {
    const Point from = map.point(path[result.moves]);
    const Point to = map.point(path[result.moves + 1]);
    if (from == to) return fault_at(from, "repeats a point");
    if (!touches_only_free_cells(map.grid(), from, to))
      return fault_at(from, "has no line of sight");
    result.cost +=
        static_cast<Cost>(std::llround(std::hypot(to.x - from.x, to.y - from.y) * straight_cost));
  }
  return result;
}

Walk walk(const Map& map, Moves moves, PathDetail detail, std::span<const Node> path) {
  if (map.is_graph()) return walk_graph(map.graph(), path);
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
      result.cost +=
          move_cost(grid, at, {at.x + step.x, at.y + step.y}, diagonal && moves == Moves::octile);
      ++result.moves;
    }
  }
  return result;
}

}  // namespace manystar
