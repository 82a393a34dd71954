#include "search/jump_scanner.hpp"

#include <algorithm>

namespace manystar {
namespace {

using Word = BitMatrix::Word;

/// Cells with a free side neighbour whose own neighbour, one step back, is blocked.
Word obstacle_ends(const BitMatrix& free, std::ptrdiff_t i, int y, int step) {
  const auto ends_in_row = [&](int side) {
    return free.row(side)[i] & ~free.shifted(i, side, -step);
  };
  return ends_in_row(y - 1) | ends_in_row(y + 1);
}

BitMatrix find_stops(const BitMatrix& free, int step) {
  BitMatrix stops(free.width(), free.height());
  stops.row(0)[-1] = ~Word{0};
  for (int y = 0; y < free.height(); ++y) {
    for (std::ptrdiff_t i = 0; i < free.words_per_row(); ++i) {
      stops.row(y)[i] = ~free.row(y)[i] | obstacle_ends(free, i, y, step);
    }
  }
  return stops;
}

BitMatrix find_corners(const BitMatrix& free) {
  BitMatrix corners(free.width(), free.height());
  for (int y = 0; y < free.height(); ++y) {
    for (std::ptrdiff_t i = 0; i < free.words_per_row(); ++i) {
      const auto reached = [&](int step) {
        return free.shifted(i, y, -step) & obstacle_ends(free, i, y, step);
      };
      corners.row(y)[i] = free.row(y)[i] & (reached(1) | reached(-1));
    }
  }
  return corners;
}

constexpr int diagonal_of(int horizontal, int vertical) {
  return 4 + horizontal + (horizontal + 2 == vertical ? 0 : 3 - 2 * horizontal);
}
static_assert(direction_step(diagonal_of(0, 3)) == cell_node(1, -1));
static_assert(direction_step(diagonal_of(1, 2)) == cell_node(-1, 1));

}  // namespace

std::size_t count_corners(const Grid& grid) { return find_corners(grid.free_cells()).count(); }

bool is_cluttered(const Grid& grid) {
  const std::size_t many = std::max<std::size_t>(grid.cell_count() / 16, 100000);
  return grid.cell_count() > many && count_corners(grid) > many;
}

JumpScanner::JumpScanner(const Grid& grid)
    : free_(grid.free_cells()),
      free_transposed_(free_.transposed()),
      stops_{find_stops(free_, 1), find_stops(free_, -1), find_stops(free_transposed_, 1),
             find_stops(free_transposed_, -1)},
      corners_(find_corners(free_)) {}

int run_of_set_bits(const BitMatrix& bits, const BitMatrix& transposed, Node cell, int d,
                    int enough) {
  const bool horizontal = direction_dy(d) == 0;
  const Word* line = horizontal ? bits.row(cell_y(cell)) : transposed.row(cell_x(cell));
  const int along = horizontal ? cell_x(cell) : cell_y(cell);
  const auto blocked = [=](int i) {
    return std::abs(i - along / 64) > enough / 64 + 1 ? ~Word{0} : ~line[i];
  };
  return (d % 2 == 0 ? nearest_bit<true>(blocked, along) - along
                     : along - nearest_bit<false>(blocked, along)) -
         1;
}

unsigned JumpScanner::onward_directions(Node cell, int arrival) const {
  const int x = cell_x(cell);
  const int y = cell_y(cell);
  const int back_x = x - direction_dx(arrival);
  const int back_y = y - direction_dy(arrival);
  unsigned turns = 0;
  for (const int side : {arrival ^ 2, arrival ^ 3}) {
    const int dx = direction_dx(side);
    const int dy = direction_dy(side);
    const bool forced = free_.test(x + dx, y + dy) & !free_.test(back_x + dx, back_y + dy);
    const int diagonal = diagonal_of(std::min(arrival, side), std::max(arrival, side));
    turns |= (unsigned{forced} << side) | (unsigned{forced} << diagonal);
  }
  return turns != 0 && free_.test(back_x, back_y) ? turns | (1U << arrival) : 0;
}

}  // namespace manystar
