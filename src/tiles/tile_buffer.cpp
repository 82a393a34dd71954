#include "tiles/tile_buffer.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <utility>

#include "system/simd.hpp"

namespace manystar::tiles {
namespace {

constexpr int pitch = TileBuffer::pitch;
using Four [[gnu::vector_size(32)]] = Cost;

/// Covers the halo and the blocked cells beyond it.
void transpose(const TileBuffer::Plane& from, TileBuffer::Plane& to) {
  for (int y = -2; y < side + 2; y += 4) {
    for (int x = -2; x < side + 2; x += 4) {
      Four rows[4];
      for (int i = 0; i < 4; ++i)
        std::memcpy(&rows[i], from.origin() + (y + i) * pitch + x, sizeof(Four));
      const Four pairs[4] = {__builtin_shufflevector(rows[0], rows[1], 0, 4, 2, 6),
                             __builtin_shufflevector(rows[0], rows[1], 1, 5, 3, 7),
                             __builtin_shufflevector(rows[2], rows[3], 0, 4, 2, 6),
                             __builtin_shufflevector(rows[2], rows[3], 1, 5, 3, 7)};
      for (int i = 0; i < 2; ++i) {
        rows[i] = __builtin_shufflevector(pairs[i], pairs[i + 2], 0, 1, 4, 5);
        rows[i + 2] = __builtin_shufflevector(pairs[i], pairs[i + 2], 2, 3, 6, 7);
      }
      for (int i = 0; i < 4; ++i)
        std::memcpy(to.origin() + (x + i) * pitch + y, &rows[i], sizeof(Four));
    }
  }
}

template <bool upwards>
bool sweep_rows(TileBuffer::Planes& planes, Cost diagonal_rest) {
  Cost* const g = planes.gs.origin();
  Cost changes = 0;
  for (int step = 0; step < side; ++step) {
    const int row = (upwards ? side - 1 - step : step) * pitch;
    MANYSTAR_NO_OVERLAP
    for (int at = row; at < row + side; ++at) {
      const Cost least =
          std::min(g[at], offer(planes, at, upwards ? pitch : -pitch, 1, diagonal_rest));
      changes |= least ^ g[at];
      g[at] = least;
    }
  }
  return changes != 0;
}

template <class Costs>
void load_halves(const TiledGrid<Costs> grid, std::uint32_t tile, TileBuffer::Planes& planes) {
  const int left = grid.left_of(tile);
  const int top = grid.top_of(tile);
  const int first = left == 0 ? 0 : -1;
  const int last = std::min(side + 1, grid.width - left);
  for (int y = -1; y <= side; ++y) {
    Cost* __restrict straights = planes.straights.origin() + y * pitch;
    Cost* __restrict diagonals = planes.diagonals.origin() + y * pitch;
    const bool has_row = grid.contains(left, top + y);
    if (!has_row || last - first < side + 2) {
      std::fill(straights - 1, straights + side + 1, wall);
      std::fill(diagonals - 1, diagonals + side + 1, wall);
    }
    if (!has_row) continue;
    const std::size_t row = grid.domain.slot(cell_node(left, top + y));
    const auto load = [&](std::ptrdiff_t x) {
      const Halves halves = grid.halves(row + static_cast<std::size_t>(x));
      straights[x] = halves.straight;
      diagonals[x] = halves.diagonal;
    };
    if (first < 0) load(-1);
    if (last > side) {
      // A loop of a fixed length, which vectorises with no remainder.
      MANYSTAR_NO_OVERLAP
      for (std::ptrdiff_t x = 0; x < side; ++x) load(x);
    }
    for (std::ptrdiff_t x = last > side ? side : 0; x < last; ++x) load(x);
  }
}

}  // namespace

MANYSTAR_WIDE_LOOPS void TileBuffer::load_costs(const TiledGrid<UniformCosts>& grid,
                                                std::uint32_t tile) {
  load_halves(grid, tile, upright);
}
MANYSTAR_WIDE_LOOPS void TileBuffer::load_costs(const TiledGrid<WeightedCosts>& grid,
                                                std::uint32_t tile) {
  load_halves(grid, tile, upright);
}

MANYSTAR_WIDE_LOOPS void TileBuffer::load_g(const Cost* stored) {
  for (int y = 0; y < side; ++y) {
    Cost* const row = upright.gs.origin() + y * pitch;
    stored != nullptr ? std::copy_n(stored + y * side, side, row) : std::fill_n(row, side, wall);
  }
}

MANYSTAR_WIDE_LOOPS unsigned TileBuffer::settle(Cost diagonal_rest) {
  transpose(upright.straights, transposed_.straights);
  transpose(upright.diagonals, transposed_.diagonals);
  bool transposed_is_stale = true;
  return sweep_until_settled([&](bool sideways, bool backwards) {
    if (sideways && std::exchange(transposed_is_stale, false))
      transpose(upright.gs, transposed_.gs);
    Planes& planes = sideways ? transposed_ : upright;
    const bool changed = backwards ? sweep_rows<true>(planes, diagonal_rest)
                                   : sweep_rows<false>(planes, diagonal_rest);
    if (changed && sideways) transpose(transposed_.gs, upright.gs);
    transposed_is_stale |= changed && !sideways;
    return changed;
  });
}

MANYSTAR_WIDE_LOOPS void TileBuffer::store_g(
    Cost* stored, bool had_g, std::array<std::uint64_t, counter_count>& counts) const {
  std::uint64_t settled = 0;
  std::uint64_t updates = 0;
  for (int y = 0; y < side; ++y, stored += side) {
    const Cost* const row = upright.gs.origin() + y * pitch;
    for (int x = 0; x < side; ++x) {
      const Cost old = had_g ? stored[x] : wall;
      updates += static_cast<std::uint64_t>(row[x] < old);
      settled += static_cast<std::uint64_t>((row[x] < old) & (old == wall));
    }
    const bool is_rim = y == 0 || y == side - 1;
    for (int x = 0; x < side; x += is_rim ? 1 : side - 1)
      std::atomic_ref(stored[x]).store(row[x], std::memory_order_relaxed);
    if (!is_rim) std::copy_n(row + 1, side - 2, stored + 1);
  }
  counts[cells_settled] += settled;
  counts[cell_updates] += updates;
}

}  // namespace manystar::tiles
