// One block's visit to a tile, a thread for each of its lines. See tiles/tile.hpp for the method.
#pragma once

#include "kernels/team.hpp"
#include "manystar/core/grid_distance.hpp"
#include "tiles/tile.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// One search's g, tile after tile, and the round in which each tile first got any.
struct TiledLabels {
  static constexpr std::uint32_t never = ~std::uint32_t{0};

  Span<Cost> g;
  Span<std::uint32_t> first_written;

  /// A tile that is being written for the first time does not count yet: its g may not have
  /// arrived.
  MANYSTAR_DEVICE bool has_g(std::uint32_t tile, unsigned round) const {
    return first_written.atomic_load(tile) < round;
  }
};

/// A tile and its halo in shared memory, indexed from the tile's first cell.
class SharedTile {
 public:
  /// Odd, so that sweeps along columns meet no bank conflicts. The spare column is blocked.
  static constexpr int pitch = tiles::side + 3;
  static constexpr int plane = pitch * (tiles::side + 2);
  static constexpr unsigned bytes = team_shared_bytes + 3 * plane * sizeof(Cost);

  MANYSTAR_DEVICE explicit SharedTile(const Thread& thread)
      : cells_{static_cast<Cost*>(thread.shared_memory()) + team_shared_bytes / sizeof(Cost),
               std::size_t{3} * plane} {}

  MANYSTAR_DEVICE Cost g(int at) const { return cells_.load(index(at)); }
  MANYSTAR_DEVICE Cost straight(int at) const { return cells_.load(plane + index(at)); }
  MANYSTAR_DEVICE Cost diagonal(int at) const { return cells_.load(2 * plane + index(at)); }
  MANYSTAR_DEVICE void set_g(int at, Cost value) const { cells_.store(index(at), value); }
  MANYSTAR_DEVICE void set(int at, Cost value, tiles::Halves halves) const {
    set_g(at, value);
    cells_.store(plane + index(at), halves.straight);
    cells_.store(2 * plane + index(at), halves.diagonal);
  }

 private:
  MANYSTAR_DEVICE static unsigned index(int at) { return static_cast<unsigned>(at + pitch + 2); }

  Span<Cost> cells_;
};

template <class Costs>
class TileVisit {
 public:
  MANYSTAR_DEVICE TileVisit(const Thread& thread, const tiles::TiledGrid<Costs>& grid,
                            TiledLabels labels, std::uint32_t tile, unsigned round)
      : thread_(thread),
        grid_(grid),
        labels_(labels),
        cells_(thread),
        tile_(tile),
        round_(round),
        left_(grid.left_of(tile)),
        top_(grid.top_of(tile)),
        line_(static_cast<int>(thread.index())),
        had_g_(labels.has_g(tile, round)) {}

  /// Calls `lowered(cell, old_g, g)` for each cell that it improves, and `wake(neighbour, cell, g)`
  /// for each cell of the halo that it can improve. A block barrier must come before the next
  /// visit.
  template <class Lowered, class Wake>
  MANYSTAR_DEVICE void run(std::uint64_t* counts, const Lowered& lowered, const Wake& wake) const {
    load();
    thread_.sync_block();
    const unsigned sweeps = tiles::sweep_until_settled(
        [&](bool sideways, bool backwards) { return sweep(sideways, backwards); });
    counts[tiles::tile_visits] += line_ == 0 ? 1 : 0;
    counts[tiles::sweeps] += line_ == 0 ? sweeps : 0;
    store(counts, lowered);
    for_own_halo_cells([&](tiles::HaloCell cell) {
      const Cost offered = cell.offered(cells_, pitch, grid_.diagonal_rest());
      const int x = left_ + cell.x;
      const int y = top_ + cell.y;
      if (offered < cells_.g(cell.y * pitch + cell.x))
        wake(grid_.tile_at(x, y), cell_node(x, y), offered);
    });
  }

  /// After the visit, for a cell of the tile.
  MANYSTAR_DEVICE Cost g(Node cell) const {
    return cells_.g((cell_y(cell) - top_) * pitch + cell_x(cell) - left_);
  }

 private:
  static constexpr int pitch = SharedTile::pitch;
  static constexpr int side = tiles::side;

  template <class Use>
  MANYSTAR_DEVICE void for_own_halo_cells(const Use& use) const {
    MANYSTAR_UNROLL
    for (int which = 0; which < 5; ++which) {
      if (which < 4 || line_ < 4) use(tiles::HaloCell::on_side(which, line_));
    }
  }

  MANYSTAR_DEVICE tiles::Halves halves(int x, int y) const {
    if (!grid_.contains(left_ + x, top_ + y)) return {tiles::wall, tiles::wall};
    return grid_.halves(grid_.domain.slot(cell_node(left_ + x, top_ + y)));
  }
  MANYSTAR_DEVICE std::size_t stored_at(int y) const {
    return tile_ * tiles::tile_cells + static_cast<std::size_t>(y * side + line_);
  }

  MANYSTAR_DEVICE void load() const {
    for (int y = 0; y < side; ++y)
      cells_.set(y * pitch + line_, had_g_ ? labels_.g.load(stored_at(y)) : tiles::wall,
                 halves(line_, y));
    for (int y = line_ - 1; y <= side; y += side)
      cells_.set(y * pitch - 2, tiles::wall, {tiles::wall, tiles::wall});
    for_own_halo_cells([&](tiles::HaloCell cell) {
      const int x = left_ + cell.x;
      const int y = top_ + cell.y;
      const bool known = grid_.contains(x, y) && labels_.has_g(grid_.tile_at(x, y), round_);
      cells_.set(cell.y * pitch + cell.x,
                 known ? labels_.g.atomic_load(grid_.index(x, y)) : tiles::wall,
                 halves(cell.x, cell.y));
    });
  }

  MANYSTAR_DEVICE bool sweep(bool sideways, bool backwards) const {
    const int onward = sideways ? 1 : pitch;
    const int along = sideways ? pitch : 1;
    const int beyond = sideways ? grid_.width - left_ : grid_.height - top_;
    const int lines = beyond < side ? beyond : side;
    bool changed = false;
    for (int step = 0; step < lines; ++step) {
      if (step > 0) thread_.sync_block();
      const int at = (backwards ? lines - 1 - step : step) * onward + line_ * along;
      const Cost offered =
          tiles::offer(cells_, at, backwards ? onward : -onward, along, grid_.diagonal_rest());
      if (offered >= cells_.g(at)) continue;
      cells_.set_g(at, offered);
      changed = true;
    }
    return thread_.any_in_block(changed);
  }

  /// A neighbour may be reading the rim.
  template <class Lowered>
  MANYSTAR_DEVICE void store(std::uint64_t* counts, const Lowered& lowered) const {
    for (int y = 0; y < side; ++y) {
      const Cost old = had_g_ ? labels_.g.load(stored_at(y)) : tiles::wall;
      const Cost now = cells_.g(y * pitch + line_);
      counts[tiles::cell_updates] += now < old ? 1 : 0;
      counts[tiles::cells_settled] += now < old && old == tiles::wall ? 1 : 0;
      if (now < old || !had_g_) labels_.g.atomic_store(stored_at(y), now);
      if (now < old) lowered(cell_node(left_ + line_, top_ + y), old, now);
    }
    if (!had_g_ && line_ == 0) labels_.first_written.atomic_store(tile_, round_);
  }

  const Thread& thread_;
  const tiles::TiledGrid<Costs>& grid_;
  TiledLabels labels_;
  SharedTile cells_;
  std::uint32_t tile_;
  unsigned round_;
  int left_;
  int top_;
  int line_;
  bool had_g_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
