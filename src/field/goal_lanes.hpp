#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "manystar/core/buffer.hpp"
#include "manystar/grid.hpp"

namespace manystar {

/// Four-connected distances to many goals at once, a goal in each 16-bit lane of a cell. It sweeps
/// the grid forwards and backwards until nothing changes, which takes a pass for each time that a
/// path doubles back: a few on a warehouse floor, and too many in a maze.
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

  struct Cell {
    std::array<std::uint16_t, lanes> steps;
  };

 private:
  const Grid& grid_;
  /// Each row ends in at least one cell that is never free, and there are such rows around the
  /// grid.
  std::size_t pitch_;
  Buffer<Cell> cells_;
};

}  // namespace manystar
