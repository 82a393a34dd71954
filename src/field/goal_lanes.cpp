#include "field/goal_lanes.hpp"

#include <algorithm>
#include <cstring>

#include "manystar/field.hpp"
#include "system/simd.hpp"

namespace manystar {
namespace {

using Cell = GoalLanes::Cell;
/// By then a queue would have been as fast.
constexpr int most_passes = 48;

/// Relaxes each free cell from the one before it and from the row before. Returns whether any fell.
MANYSTAR_WIDE_LOOPS bool sweep(const BitMatrix& free, Cell* origin, std::ptrdiff_t pitch,
                               bool forwards) {
  const int step = forwards ? 1 : -1;
  Cell fallen = {};
  for (int y = forwards ? 0 : free.height() - 1; y >= 0 && y < free.height(); y += step) {
    const BitMatrix::Word* words = free.row(y);
    Cell* const row = origin + y * pitch;
    for (int x = forwards ? 0 : free.width() - 1, left = free.width(); left > 0;
         --left, x += step) {
      if (((words[x >> 6] >> (x & 63)) & 1) == 0) continue;
      std::uint16_t* __restrict here = row[x].steps.data();
      const std::uint16_t* __restrict before = row[x - step].steps.data();
      const std::uint16_t* __restrict above = row[x - step * pitch].steps.data();
#pragma GCC unroll 1  // unrolled, it would no longer be vectorised
      for (std::size_t lane = 0; lane < GoalLanes::lanes; ++lane) {
        const std::uint16_t nearer =
            std::min(std::min(before[lane], above[lane]), std::uint16_t{GoalLanes::no_path - 1});
        const std::uint16_t steps = std::min(here[lane], static_cast<std::uint16_t>(nearer + 1));
        fallen.steps[lane] |= steps ^ here[lane];
        here[lane] = steps;
      }
    }
  }
  return fallen.steps != Cell{}.steps;
}

/// Whether some lane has come up against the greatest distance that it can hold.
MANYSTAR_WIDE_LOOPS bool any_saturates(std::span<const Cell> cells) {
  std::uint16_t found = 0;
  for (const Cell& cell : cells) {
    for (const std::uint16_t steps : cell.steps)
      found |= static_cast<std::uint16_t>(steps == GoalLanes::no_path - 1);
  }
  return found != 0;
}

using Eight [[gnu::vector_size(16)]] = std::uint16_t;

/// Three perfect shuffles transpose eight vectors of eight.
void transpose(std::array<Eight, 8>& rows) {
  for (int round = 0; round < 3; ++round) {
    const std::array<Eight, 8> old = rows;
    for (std::size_t i = 0; i < 4; ++i) {
      rows[2 * i] = __builtin_shufflevector(old[i], old[i + 4], 0, 8, 1, 9, 2, 10, 3, 11);
      rows[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 4], 4, 12, 5, 13, 6, 14, 7, 15);
    }
  }
}

}  // namespace

GoalLanes::GoalLanes(const Grid& grid)
    : grid_(grid),
      pitch_(static_cast<std::size_t>(grid.width() / 8 + 1) * 8),
      cells_(pitch_ * (grid.height() + std::size_t{2})) {}

bool GoalLanes::measure(std::span<const Node> goals) {
  std::memset(cells_.data(), 0xff, cells_.size() * sizeof(Cell));
  Cell* const origin = cells_.data() + pitch_;
  for (std::size_t lane = 0; lane < goals.size(); ++lane) {
    if (goals[lane] != FieldEngine::no_goal)
      origin[cell_y(goals[lane]) * pitch_ + cell_x(goals[lane])].steps[lane] = 0;
  }
  for (int pass = 0; pass < most_passes; ++pass) {
    const bool changed =
        sweep(grid_.free_cells(), origin, static_cast<std::ptrdiff_t>(pitch_), pass % 2 == 0);
    if (!changed && pass > 0) return grid_.cell_count() < no_path || !any_saturates(cells_);
  }
  return false;
}

void GoalLanes::copy_row(int y, std::uint16_t* rows) const {
  const Cell* const row = &cells_[(y + 1) * pitch_];
  for (std::size_t x = 0; x < pitch_; x += 8) {
    for (std::size_t lane = 0; lane < lanes; lane += 8) {
      std::array<Eight, 8> block{};
      for (std::size_t i = 0; i < 8; ++i)
        std::memcpy(&block[i], &row[x + i].steps[lane], sizeof(Eight));
      transpose(block);
      for (std::size_t i = 0; i < 8; ++i)
        std::memcpy(rows + (lane + i) * pitch_ + x, &block[i], sizeof(Eight));
    }
  }
}

}  // namespace manystar
