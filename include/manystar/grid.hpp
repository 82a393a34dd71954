#pragma once

#include <cstdint>

#include "manystar/core/bit_matrix.hpp"
#include "manystar/core/geometry.hpp"

namespace manystar {

/// An immutable rectangle of free and blocked cells.
class Grid {
 public:
  /// A set bit is a free cell.
  explicit Grid(BitMatrix free_cells);

  /// Throws `InputError` unless a grid may have this size.
  static void check_size(std::int64_t width, std::int64_t height);

  int width() const { return free_.width(); }
  int height() const { return free_.height(); }
  std::size_t cell_count() const { return std::size_t(width()) * std::size_t(height()); }
  bool is_free(int x, int y) const { return free_.test(x, y); }
  const BitMatrix& free_cells() const { return free_; }

  /// No path that visits a cell at most once costs more.
  Cost cost_bound() const { return cell_count() * octile_diagonal_cost; }

 private:
  BitMatrix free_;
};

}  // namespace manystar
