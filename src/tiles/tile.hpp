// Searching a grid by tiles: what the CPU and the kernel have in common.
//
// A visit loads a tile and its halo of one cell, sweeps it in the four directions until nothing
// changes, writes it back, and queues each neighbour whose rim it can improve, keyed by the least f
// there. The search ends when no key is below the goal's g. Along a shortest path, the first cell
// whose g is still too high follows one in another tile whose g is right, so that tile has been
// queued with a key of at most the optimum.
#pragma once

#include <type_traits>

#include "manystar/core/cost_scale.hpp"
#include "manystar/core/grid_domain.hpp"
#include "manystar/engine.hpp"

namespace manystar::tiles {

inline constexpr int side = 32;
inline constexpr std::size_t tile_cells = std::size_t{side} * side;

/// The g of a cell that has no path yet, and either half of a move for a blocked cell. It is a
/// single bit above every real cost, and three of it still fit in a word.
inline constexpr Cost wall = max_cost_bound;

/// A cell's share of each move that it takes part in.
struct Halves {
  Cost straight;
  Cost diagonal;
};

/// What a search by tiles counts, in place of expansions.
enum Counter { tile_visits, sweeps, cells_settled, cell_updates, counter_count };
inline constexpr const char* counter_names[] = {"tile_visits", "sweeps", "cells_settled",
                                                "cell_updates"};

template <class Costs>
struct TiledGrid {
  GridDomain<Costs> domain;
  int width;
  int height;
  bool has_diagonals;

  MANYSTAR_HOST_DEVICE int across() const { return (width + side - 1) / side; }
  MANYSTAR_HOST_DEVICE std::uint32_t tile_count() const {
    return static_cast<std::uint32_t>(across() * ((height + side - 1) / side));
  }
  MANYSTAR_HOST_DEVICE bool contains(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height;
  }
  MANYSTAR_HOST_DEVICE std::uint32_t tile_at(int x, int y) const {
    return static_cast<std::uint32_t>(y / side * across() + x / side);
  }
  MANYSTAR_HOST_DEVICE int left_of(std::uint32_t tile) const {
    return static_cast<int>(tile) % across() * side;
  }
  MANYSTAR_HOST_DEVICE int top_of(std::uint32_t tile) const {
    return static_cast<int>(tile) / across() * side;
  }
  MANYSTAR_HOST_DEVICE Node corner_of(std::uint32_t tile) const {
    return cell_node(left_of(tile), top_of(tile));
  }
  /// Where a cell's g is kept: tile after tile.
  MANYSTAR_HOST_DEVICE std::size_t index(int x, int y) const {
    return tile_at(x, y) * tile_cells + static_cast<unsigned>(y % side * side + x % side);
  }

  /// A cell with no legal move is as good as blocked.
  MANYSTAR_HOST_DEVICE Halves halves(std::size_t slot) const {
    const Cost is_open = -Cost{domain.legal[slot] != 0};
    Halves open{};
    if constexpr (std::is_same_v<Costs, UniformCosts>) {
      open = {straight_cost / 2, domain.costs.diagonal / 2};
    } else {
      open = {domain.costs.half(domain.costs.half_costs[slot], false),
              domain.costs.half(domain.costs.half_costs[slot], true)};
    }
    // Masks instead of branches let the compiler vectorise a row.
    const Cost turns = is_open & -Cost{has_diagonals};
    return {(open.straight & is_open) | (wall & ~is_open),
            (open.diagonal & turns) | (wall & ~turns)};
  }
  /// What the two halves of a diagonal leave over.
  MANYSTAR_HOST_DEVICE Cost diagonal_rest() const {
    if constexpr (std::is_same_v<Costs, UniformCosts>) {
      return domain.costs.diagonal % 2;
    } else {
      return 0;
    }
  }
};

/// The least cost by which cell `at` is reached from the three cells of the line before it, which
/// is `back` away and runs in steps of `along`. It is at least `wall` if none reaches it.
template <class Cells>
MANYSTAR_HOST_DEVICE inline Cost offer(const Cells& cells, int at, int back, int along,
                                       Cost diagonal_rest) {
  const int from = at + back;
  const Cost straight = cells.g(from) + cells.straight(from) + cells.straight(at);
  const Cost own = cells.diagonal(at) + diagonal_rest;
  // A diagonal also needs both side cells free.
  const Cost one = (cells.g(from - along) + cells.diagonal(from - along) + own) |
                   (cells.straight(at - along) & wall);
  const Cost other = (cells.g(from + along) + cells.diagonal(from + along) + own) |
                     (cells.straight(at + along) & wall);
  const Cost diagonal = (one < other ? one : other) | (cells.straight(from) & wall);
  return straight < diagonal ? straight : diagonal;
}

/// A cell of the halo, relative to the tile's first cell.
struct HaloCell {
  int x;
  int y;

  /// Sides 0 to 3 are those toward the straight directions, and `i` runs along them. Side 4 holds
  /// the four corners.
  MANYSTAR_HOST_DEVICE static HaloCell on_side(int which, int i) {
    if (which == 4) return {i % 2 == 0 ? -1 : side, i / 2 == 0 ? -1 : side};
    const int beyond = which % 2 == 0 ? side : -1;
    return which < 2 ? HaloCell{beyond, i} : HaloCell{i, beyond};
  }

  /// What the tile can give it, where rows are `pitch` apart. A corner reads one column beyond
  /// the halo, which must be blocked.
  template <class Cells>
  MANYSTAR_HOST_DEVICE Cost offered(const Cells& cells, int pitch, Cost diagonal_rest) const {
    const bool from_row = y < 0 || y == side;
    return offer(cells, y * pitch + x, from_row ? (y < 0 ? pitch : -pitch) : (x < 0 ? 1 : -1),
                 from_row ? 1 : pitch, diagonal_rest);
  }
};

/// Sweeps go down, right, up and left in turn. A sweep cannot improve on itself, so the tile has
/// settled once the three that follow the last change, or the first sweep, have changed nothing.
template <class Sweep>
MANYSTAR_HOST_DEVICE unsigned sweep_until_settled(const Sweep& sweep) {
  unsigned count = 0;
  for (unsigned quiet = 0; quiet < 3; ++count) {
    const bool changed = sweep(count % 2 == 1, count % 4 >= 2);
    quiet = changed || count == 0 ? 0 : quiet + 1;
  }
  return count;
}

/// The direction of a move that accounts for the cell's g, or -1. It keeps to `heading` if it can.
/// Every move must cost more than nothing.
template <class Costs, class GAt>
MANYSTAR_HOST_DEVICE int downhill(const GridDomain<Costs>& domain, const GAt& g_at, Node cell,
                                  int heading) {
  const Cost g = g_at(cell);
  const std::size_t slot = domain.slot(cell);
  for (int turn = 0; turn < direction_count && g < wall; ++turn) {
    const int d = heading ^ turn;
    if (((domain.legal[slot] >> d) & 1) == 0) continue;
    const auto arc = domain.arc(cell, slot, d);
    if (g_at(arc.node) + arc.cost == g) return d;
  }
  return -1;
}

/// Calls `visit(node)` for the goal, each turn and the start of a search that found a path.
template <class Costs, class GAt, class Visit>
MANYSTAR_HOST_DEVICE void walk_downhill(const GridDomain<Costs>& domain, const GAt& g_at, Task task,
                                        const Visit& visit) {
  int heading = 0;
  for (Node cell = task.goal; cell != task.start; cell += direction_step(heading)) {
    const int d = downhill(domain, g_at, cell, heading);
    if (d != heading || cell == task.goal) visit(cell);
    heading = d;
  }
  visit(task.start);
}

}  // namespace manystar::tiles
