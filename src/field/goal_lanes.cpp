#include "field/goal_lanes.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "manystar/field.hpp"
#include "system/simd.hpp"

namespace manystar {
namespace {

using Cell = GoalLanes::Cell;
using Sixteen = GoalLanes::Sixteen;

/// By then a queue would have been as fast.
constexpr int most_passes = 32;
/// One less than `no_path`, so that a step can be added to it.
constexpr std::uint16_t unreached = GoalLanes::no_path - 1;

std::uint16_t* steps_of(Cell* cells) { return reinterpret_cast<std::uint16_t*>(cells); }

/// Lets each cell take one step from its neighbour in another row. Returns whether any fell.
MANYSTAR_WIDE_LOOPS bool step_across(std::uint16_t* __restrict steps,
                                     const std::uint16_t* __restrict neighbours,
                                     std::size_t cells) {
  std::uint16_t changes = 0;
  for (std::size_t i = 0; i < cells * GoalLanes::lanes; ++i) {
    const std::uint16_t least = std::min(steps[i], static_cast<std::uint16_t>(neighbours[i] + 1));
    changes |= least ^ steps[i];
    steps[i] = least;
  }
  return changes != 0;
}

/// Carries distances from both ends of a run of free cells to the other.
MANYSTAR_WIDE_LOOPS void step_along(Cell* run, std::size_t cells) {
  const auto carry_into = [](Cell& cell, Cell& carried) {
    for (std::size_t i = 0; i < std::size(cell.parts); ++i) {
      const Sixteen offered = carried.parts[i] + 1;
      const Sixteen own = cell.parts[i];
      cell.parts[i] = carried.parts[i] = offered < own ? offered : own;
    }
  };
  // Both ways at once, so that their latencies overlap.
  Cell rightward = run[0];
  Cell leftward = run[cells - 1];
  for (std::size_t x = 1; x < cells; ++x) {
    carry_into(run[x], rightward);
    carry_into(run[cells - 1 - x], leftward);
  }
}

/// Whether some lane has come up against the greatest distance that it can hold.
MANYSTAR_WIDE_LOOPS bool any_saturates(const std::uint16_t* steps, std::size_t cells) {
  std::uint16_t found = 0;
  for (std::size_t i = 0; i < cells * GoalLanes::lanes; ++i)
    found |= static_cast<std::uint16_t>(steps[i] == unreached - 1);
  return found != 0;
}

/// Three perfect shuffles transpose the eight-by-eight squares in both halves of eight vectors.
void transpose(Sixteen (&rows)[8]) {
  for (int round = 0; round < 3; ++round) {
    const Sixteen old[8] = {rows[0], rows[1], rows[2], rows[3], rows[4], rows[5], rows[6], rows[7]};
    for (std::size_t i = 0; i < 4; ++i) {
      rows[2 * i] = __builtin_shufflevector(old[i], old[i + 4], 0, 16, 1, 17, 2, 18, 3, 19, 8, 24,
                                            9, 25, 10, 26, 11, 27);
      rows[2 * i + 1] = __builtin_shufflevector(old[i], old[i + 4], 4, 20, 5, 21, 6, 22, 7, 23, 12,
                                                28, 13, 29, 14, 30, 15, 31);
    }
  }
}

MANYSTAR_WIDE_LOOPS void copy_lanes(const Cell* row, std::size_t pitch, std::uint16_t* rows) {
  constexpr std::size_t half = sizeof(Sixteen) / 2;
  for (std::size_t x = 0; x < pitch; x += 8) {
    for (std::size_t part = 0; part < 2; ++part) {
      Sixteen block[8];
      for (std::size_t i = 0; i < 8; ++i)
        block[i] = row[x + i].parts[part] | (row[x + i].parts[part] == unreached);
      transpose(block);
      for (std::size_t i = 0; i < 8; ++i) {
        const auto low = __builtin_shufflevector(block[i], block[i], 0, 1, 2, 3, 4, 5, 6, 7);
        const auto high = __builtin_shufflevector(block[i], block[i], 8, 9, 10, 11, 12, 13, 14, 15);
        std::memcpy(rows + (16 * part + i) * pitch + x, &low, half);
        std::memcpy(rows + (16 * part + i + 8) * pitch + x, &high, half);
      }
    }
  }
}

}  // namespace

GoalLanes::GoalLanes(const Grid& grid)
    : grid_(grid),
      pitch_(static_cast<std::size_t>(grid.width() + 7) / 8 * 8),
      cells_(pitch_ * (grid.height() + std::size_t{2})),
      first_run_{0} {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      if (!grid.is_free(x, y)) continue;
      if (!grid.is_free(x - 1, y))
        runs_.push_back({static_cast<std::uint32_t>((y + 1) * pitch_ + x), 0});
      ++runs_.back().size;
    }
    first_run_.push_back(runs_.size());
  }
}

bool GoalLanes::sweep(bool downwards) {
  const int step = downwards ? 1 : -1;
  bool changed = false;
  for (int y = downwards ? 0 : grid_.height() - 1; y >= 0 && y < grid_.height(); y += step) {
    if (!std::exchange(has_news_[y + 1 - step][downwards ? 0 : 1], false)) continue;
    for (const Run run : runs_of(y)) {
      Cell* const cells = &cells_[run.first];
      if (!step_across(steps_of(cells),
                       steps_of(cells - step * static_cast<std::ptrdiff_t>(pitch_)), run.size))
        continue;
      step_along(cells, run.size);
      has_news_[y + 1] = {true, true};
      changed = true;
    }
  }
  return changed;
}

bool GoalLanes::measure(std::span<const Node> goals) {
  std::fill_n(steps_of(cells_.data()), cells_.size() * lanes, unreached);
  has_news_.assign(grid_.height() + 2, {false, false});
  for (std::size_t lane = 0; lane < goals.size(); ++lane) {
    if (goals[lane] == no_node) continue;
    const int y = cell_y(goals[lane]);
    steps_of(&cells_[(y + 1) * pitch_ + cell_x(goals[lane])])[lane] = 0;
    has_news_[y + 1] = {true, true};
  }
  for (int y = 0; y < grid_.height(); ++y) {
    for (const Run run : has_news_[y + 1][0] ? runs_of(y) : std::span<const Run>())
      step_along(&cells_[run.first], run.size);
  }
  for (int pass = 0; pass < most_passes; ++pass) {
    if (!sweep(pass % 2 == 0) && pass > 0)
      return grid_.cell_count() < unreached ||
             !any_saturates(steps_of(cells_.data()), cells_.size());
  }
  return false;
}

void GoalLanes::copy_row(int y, std::uint16_t* rows) const {
  copy_lanes(&cells_[(y + 1) * pitch_], pitch_, rows);
}

}  // namespace manystar
