#pragma once

#include <algorithm>
#include <optional>

#include "manystar/core/grid_domain.hpp"

namespace manystar::hpa {

/// A rectangle of cells, which may overhang the grid.
struct Window {
  int left = 0;
  int top = 0;
  int width = max_grid_side + 1;
  int height = max_grid_side + 1;

  /// The cluster of this side that holds a cell.
  static Window cluster(Node cell, int side) {
    return {cell_x(cell) / side * side, cell_y(cell) / side * side, side, side};
  }

  bool contains(Node cell) const {
    return (static_cast<unsigned>(cell_x(cell) - left) < static_cast<unsigned>(width)) &
           (static_cast<unsigned>(cell_y(cell) - top) < static_cast<unsigned>(height));
  }
  Window joined(const Window& other) const {
    const int x = std::min(left, other.left);
    const int y = std::min(top, other.top);
    return {x, y, std::max(left + width, other.left + other.width) - x,
            std::max(top + height, other.top + other.height) - y};
  }
};

/// The part of a grid inside a window, with slots of its own, so that its labels stay in the cache.
template <class Costs>
struct WindowDomain {
  GridDomain<Costs> grid;
  Window window;

  std::size_t slot(Node cell) const {
    return static_cast<std::size_t>((cell_y(cell) - window.top) * window.width + cell_x(cell) -
                                    window.left);
  }
  Node parent(Node cell, std::uint8_t link) const { return grid.parent(cell, link); }
  Cost cost_from_parent(Node cell, std::uint8_t link) const {
    return grid.cost_from_parent(cell, link);
  }

  template <class Visit>
  void for_each_successor(Node cell, const Visit& visit) const {
    grid.for_each_successor(cell, [&](Arc<std::uint8_t> arc) {
      if (window.contains(arc.node))
        visit(Arc<std::uint8_t>{arc.node, slot(arc.node), arc.cost, arc.link});
    });
  }
};

/// A way between two cells with at most one turn.
struct Line {
  Node turn;
  Cost cost;
};

/// `no_cost` if a move is not legal. The cells must share a row, column or diagonal.
template <class Costs>
Cost straight_cost_between(const GridDomain<Costs>& grid, Node from, Node to) {
  int d = 0;
  while (from != to && direction_step(d) != step_toward(from, to)) ++d;
  Cost cost = 0;
  const std::size_t step = grid.slot_step(d);
  for (std::size_t slot = grid.slot(from), end = grid.slot(to); slot != end; slot += step) {
    if (((grid.legal[slot] >> d) & 1) == 0) return no_cost;
    cost += grid.costs(slot, slot + step, d);
  }
  return cost;
}

/// One of the two lines of the fewest moves, if it is free and costs at most `most`.
template <class Costs>
std::optional<Line> free_line(const GridDomain<Costs>& grid, Moves moves, Node from, Node to,
                              Cost most) {
  const Node leg = moves == Moves::four ? cell_node(cell_x(to) - cell_x(from), 0)
                                        : turning_point(from, to) - from;
  for (const Node turn : {from + leg, to - leg}) {
    const Cost first = straight_cost_between(grid, from, turn);
    const Cost second =
        first <= most && first != no_cost ? straight_cost_between(grid, turn, to) : no_cost;
    if (second != no_cost && first + second <= most) return Line{turn, first + second};
  }
  return std::nullopt;
}

}  // namespace manystar::hpa
