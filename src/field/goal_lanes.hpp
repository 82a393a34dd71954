#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "manystar/core/buffer.hpp"
#include "manystar/grid.hpp"

namespace manystar {

/// Four-connected distances to many goals at once, a goal in each 16-bit lane of a cell. It sweeps
/// the grid down and up until nothing changes, which takes a pass for each time that a path doubles
/// back: a few on a warehouse floor, and too many in a maze.
class GoalLanes {
 public:
  static constexpr std::size_t lanes = 32;
  static constexpr std::uint16_t no_path = 0xffff;

  explicit GoalLanes(const Grid& grid);
  static std::size_t bytes(const Grid& grid) {
    return (grid.width() + 8) * (grid.height() + std::size_t{2}) * sizeof(Cell);
  }

  /// False if it took too many passes, or a distance may not fit.
  bool measure(std::span<const Node> goals);

  /// Copies a row of every lane to `rows`, `row_pitch()` apart.
  void copy_row(int y, std::uint16_t* rows) const;
  std::size_t row_pitch() const { return pitch_; }

  /// A buffer is aligned for less than the whole vector.
  using Sixteen [[gnu::vector_size(32), gnu::aligned(16)]] = std::uint16_t;
  struct Cell {
    Sixteen parts[lanes / 16];
  };

 private:
  /// Free cells in a row.
  struct Run {
    std::uint32_t first;
    std::uint32_t size;
  };

  std::span<const Run> runs_of(int y) const {
    return {runs_.data() + first_run_[y], runs_.data() + first_run_[y + 1]};
  }
  /// Returns whether any distance fell.
  bool sweep(bool downwards);

  const Grid& grid_;
  std::size_t pitch_;
  Buffer<Cell> cells_;
  std::vector<Run> runs_;
  std::vector<std::size_t> first_run_;
  /// For each row and the two around the grid, whether it has news for the row below, and above.
  std::vector<std::array<bool, 2>> has_news_;
};

}  // namespace manystar
