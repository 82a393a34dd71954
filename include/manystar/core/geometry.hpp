// Cells, directions and move lengths: the one definition that host and device share.
#pragma once

#include "manystar/types.hpp"

namespace manystar {

/// A convergent of √2, so that paths of equal length tie exactly and all others keep their order.
inline constexpr Cost straight_cost = 93222358;
inline constexpr Cost octile_diagonal_cost = 131836323;

/// The cheapest way to the diagonal neighbour on an open uniform grid.
MANYSTAR_HOST_DEVICE constexpr Cost diagonal_cost(Moves moves) {
  if (moves == Moves::octile) return octile_diagonal_cost;
  return moves == Moves::king ? straight_cost : 2 * straight_cost;
}

/// A cell's node holds its row above its column, so that coordinates need no division.
inline constexpr int max_grid_side = 65535;
MANYSTAR_HOST_DEVICE constexpr Node cell_node(int x, int y) {
  return (static_cast<Node>(y) << 16) + static_cast<Node>(x);
}
MANYSTAR_HOST_DEVICE constexpr int cell_x(Node node) { return static_cast<int>(node & 0xffff); }
MANYSTAR_HOST_DEVICE constexpr int cell_y(Node node) { return static_cast<int>(node >> 16); }

/// Directions 0 to 3 are east, west, south and north; 4 to 7 are south-east, north-west,
/// south-west and north-east. `d ^ 1` is the opposite of `d`.
inline constexpr int direction_count = 8;
constexpr int directions_under(Moves moves) { return moves == Moves::four ? 4 : direction_count; }
MANYSTAR_HOST_DEVICE constexpr bool is_diagonal(int direction) { return direction >= 4; }
MANYSTAR_HOST_DEVICE constexpr int direction_dx(int direction) {
  return ((0x20021102 >> (4 * direction)) & 3) - 1;
}
MANYSTAR_HOST_DEVICE constexpr int direction_dy(int direction) {
  return ((0x02020211 >> (4 * direction)) & 3) - 1;
}
/// Added to a node, with wrap-around, this gives its neighbour.
MANYSTAR_HOST_DEVICE constexpr Node direction_step(int direction) {
  return cell_node(direction_dx(direction), direction_dy(direction));
}

MANYSTAR_HOST_DEVICE constexpr int sign(int value) { return int{value > 0} - int{value < 0}; }

/// How far apart two cells are along their longer and their shorter axis.
struct Separation {
  int longer;
  int shorter;
};

MANYSTAR_HOST_DEVICE constexpr Separation separation(Node a, Node b) {
  const int dx = cell_x(a) - cell_x(b);
  const int dy = cell_y(a) - cell_y(b);
  const int across = dx < 0 ? -dx : dx;
  const int down = dy < 0 ? -dy : dy;
  const int longer = across < down ? down : across;
  return {longer, across + down - longer};
}

/// The step that leads from one cell along a row, column or diagonal to another.
MANYSTAR_HOST_DEVICE constexpr Node step_toward(Node from, Node to) {
  return cell_node(sign(cell_x(to) - cell_x(from)), sign(cell_y(to) - cell_y(from)));
}

/// Where the diagonal-first line from one cell to another turns straight.
MANYSTAR_HOST_DEVICE constexpr Node turning_point(Node from, Node to) {
  return from + step_toward(from, to) * static_cast<Node>(separation(from, to).shorter);
}

}  // namespace manystar
