#pragma once

#include <cstdlib>

#include "manystar/core/bit_matrix.hpp"
#include "manystar/core/geometry.hpp"

namespace manystar {

/// Tells whether the line between two cell centres touches no blocked cell, not even at a corner.
/// It is exact, and tests the run of cells that the line covers in each row a word at a time.
class LineOfSight {
 public:
  /// The matrix must outlive this.
  explicit LineOfSight(const BitMatrix& free) : free_(free), transposed_(free.transposed()) {}

  bool operator()(Node a, Node b) const {
    if (std::abs(cell_x(a) - cell_x(b)) >= std::abs(cell_y(a) - cell_y(b))) {
      return is_clear(free_, cell_x(a), cell_y(a), cell_x(b), cell_y(b));
    }
    return is_clear(transposed_, cell_y(a), cell_x(a), cell_y(b), cell_x(b));
  }

 private:
  using Word = BitMatrix::Word;

  /// For a line that is no steeper than a diagonal.
  static bool is_clear(const BitMatrix& cells, int x, int y, int end_x, int end_y) {
    if (x > end_x) return is_clear(cells, end_x, end_y, x, y);
    const int across = end_x - x;
    const int down = std::abs(end_y - y);
    const std::ptrdiff_t next_row = sign(end_y - y) * cells.words_per_row();
    const Word* row = cells.row(y);
    int first = x;
    if (down > 0) {
      // The line leaves each row at `last` plus `part` / (2 down), measured from cells' left edges.
      const int whole_step = across / down;
      const int part_step = 2 * (across % down);
      int last = x + (across + down) / (2 * down);
      int part = (across + down) % (2 * down);
      for (int i = 0; i < down; ++i, row += next_row) {
        if (!all_bits_set(row, first, last)) return false;
        first = last - int{part == 0};
        part += part_step;
        last += whole_step + int{part >= 2 * down};
        part -= part >= 2 * down ? 2 * down : 0;
      }
    }
    return all_bits_set(row, first, end_x);
  }

  const BitMatrix& free_;
  BitMatrix transposed_;
};

}  // namespace manystar
