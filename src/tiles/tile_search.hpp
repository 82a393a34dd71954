#pragma once

#include <atomic>
#include <optional>
#include <vector>

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/buffer.hpp"
#include "manystar/core/grid_distance.hpp"
#include "manystar/results.hpp"
#include "system/parallel.hpp"
#include "tiles/tile_buffer.hpp"

namespace manystar::tiles {

/// The workspace of one search by tiles on the CPU. Each round takes the best few tiles from a
/// heap, and visits them on as many threads as it is given.
template <class Costs>
class TileSearch {
 public:
  explicit TileSearch(const TiledGrid<Costs>& grid)
      : grid_(grid), g_(grid.tile_count() * tile_cells), states_(grid.tile_count()) {}

  static std::size_t bytes(const TiledGrid<Costs>& grid) {
    return grid.tile_count() * (tile_cells * sizeof(Cost) + sizeof(State));
  }

  struct Target {
    Node goal;
    GridDistance estimate;
    Cost max_cost;
  };

  struct alignas(64) Visit {
    std::uint32_t tile;
    /// For the eight neighbours and, unused, the tile itself, row by row.
    std::array<Cost, 9> keys;
    std::array<std::uint64_t, counter_count> counts;
  };

  struct Unobserved {
    void operator()(std::span<const Visit> /*visits*/) const {}
  };

  /// Returns the goal's cost, or `no_cost`. Without a target it reaches every cell that it can.
  template <class AfterRound = Unobserved>
  Cost run(std::span<const Node> sources, const std::optional<Target>& target, std::size_t threads,
           AfterRound after_round = {}) {
    target_ = target;
    bound_ = target ? std::min(target->max_cost, wall - 1) + 1 : wall;
    const Cost first_bound = bound_;
    ++search_;
    open_.clear();
    for (const Node source : sources) seed(source);
    // A narrow window saves visits, and a wide one saves barriers.
    const std::size_t window = threads == 1 ? 1 : 12 * threads;
    while (choose_visits(window)) {
      for_ranges(visits_.size(), threads == 1 ? window : 2,
                 [&](std::size_t first, std::size_t last) {
                   thread_local TileBuffer buffer;
                   for (std::size_t i = first; i < last; ++i) visit(visits_[i], buffer);
                 });
      for (const Visit& done : visits_) finish(done);
      after_round(visits_);
    }
    return bound_ < first_bound ? bound_ : no_cost;
  }

  /// `wall` for a cell that the last search did not reach.
  Cost g(Node cell) const {
    const int x = cell_x(cell);
    const int y = cell_y(cell);
    return has_g(grid_.tile_at(x, y)) ? g_[grid_.index(x, y)] : wall;
  }
  /// The g of the cells from this one to the end of its tile's row; null if they have none.
  const Cost* row_from(int x, int y) const {
    return has_g(grid_.tile_at(x, y)) ? &g_[grid_.index(x, y)] : nullptr;
  }

  /// `no_cost` for a tile that is not queued.
  Cost key(std::uint32_t tile) const {
    return states_[tile].queued_in == search_ ? states_[tile].key : no_cost;
  }

  /// Calls `use(tile, key)` for each neighbour that the visit can improve.
  template <class Use>
  void for_each_woken(const Visit& visit, const Use& use) const {
    for (int i = 0; i < 9; ++i) {
      if (visit.keys[i] != no_cost)
        use(visit.tile + (i / 3 - 1) * grid_.across() + i % 3 - 1, visit.keys[i]);
    }
  }

  void move_counts_to(Totals& totals) {
    totals.counters["rounds"] += std::exchange(rounds_, 0);
    for (int i = 0; i < counter_count; ++i)
      totals.counters[counter_names[i]] += std::exchange(counts_[i], 0);
  }

 private:
  /// A tile has a g, or a key, only if it got it in the current search.
  struct State {
    std::uint64_t written_in;
    std::uint64_t queued_in;
    Cost key;
  };

  bool has_g(std::uint32_t tile) const { return states_[tile].written_in == search_; }

  void seed(Node source) {
    const std::uint32_t tile = grid_.tile_at(cell_x(source), cell_y(source));
    if (!has_g(tile)) std::fill_n(&g_[tile * tile_cells], tile_cells, wall);
    states_[tile].written_in = search_;
    g_[grid_.index(cell_x(source), cell_y(source))] = 0;
    queue(tile, 0);
  }

  void queue(std::uint32_t tile, Cost key) {
    State& state = states_[tile];
    if (key >= bound_ || (state.queued_in == search_ && state.key <= key)) return;
    state.queued_in = search_;
    state.key = key;
    open_.push(OpenEntry::of(key, 0, tile));
  }

  bool choose_visits(std::size_t window) {
    visits_.clear();
    while (visits_.size() < window && !open_.empty() && open_.top().f < bound_) {
      const OpenEntry entry = open_.pop();
      State& state = states_[entry.node()];
      if (state.key != entry.f) continue;
      state.key = no_cost;
      visits_.push_back({entry.node(), {}, {}});
    }
    rounds_ += visits_.empty() ? 0 : 1;
    return !visits_.empty();
  }

  /// Calls `use(cell, x, y)` for each cell of the halo that is on the grid, and `skip(cell)`
  /// for the others.
  template <class Use, class Skip>
  void for_each_halo_cell(std::uint32_t tile, const Use& use, const Skip& skip) const {
    const int left = grid_.left_of(tile);
    const int top = grid_.top_of(tile);
#pragma GCC unroll 5
    for (int which = 0; which < 5; ++which) {
      for (int i = 0; i < (which < 4 ? side : 4); ++i) {
        const HaloCell cell = HaloCell::on_side(which, i);
        grid_.contains(left + cell.x, top + cell.y) ? use(cell, left + cell.x, top + cell.y)
                                                    : skip(cell);
      }
    }
  }

  void visit(Visit& visit, TileBuffer& buffer) {
    constexpr int pitch = TileBuffer::pitch;
    Cost* const stored = &g_[visit.tile * tile_cells];
    Cost* const g = buffer.upright.gs.origin();
    buffer.load_costs(grid_, visit.tile);
    buffer.load_g(has_g(visit.tile) ? stored : nullptr);
    const auto load = [&](HaloCell cell, int x, int y) {
      g[cell.y * pitch + cell.x] =
          has_g(grid_.tile_at(x, y))
              ? std::atomic_ref(g_[grid_.index(x, y)]).load(std::memory_order_relaxed)
              : wall;
    };
    for_each_halo_cell(visit.tile, load, [&](HaloCell cell) { g[cell.y * pitch + cell.x] = wall; });

    visit.counts[tile_visits] = 1;
    visit.counts[sweeps] = buffer.settle(grid_.diagonal_rest());
    buffer.store_g(stored, has_g(visit.tile), visit.counts);

    visit.keys.fill(no_cost);
    const auto wake = [&](HaloCell cell, int x, int y) {
      const Cost offered = cell.offered(buffer.upright, pitch, grid_.diagonal_rest());
      if (offered >= g[cell.y * pitch + cell.x]) return;
      Cost& key = visit.keys[(cell.y + side) / side * 3 + (cell.x + side) / side];
      key = std::min(key,
                     offered + (target_ ? target_->estimate(cell_node(x, y), target_->goal) : 0));
    };
    for_each_halo_cell(visit.tile, wake, [](HaloCell /*cell*/) {});
  }

  void finish(const Visit& visit) {
    states_[visit.tile].written_in = search_;
    for (int i = 0; i < counter_count; ++i) counts_[i] += visit.counts[i];
    if (target_) bound_ = std::min(bound_, g(target_->goal));
    for_each_woken(visit, [&](std::uint32_t tile, Cost offered) { queue(tile, offered); });
  }

  TiledGrid<Costs> grid_;
  Buffer<Cost> g_;
  Buffer<State> states_;
  BinaryHeap open_;
  std::vector<Visit> visits_;
  std::optional<Target> target_;
  /// Only cheaper paths are of interest.
  Cost bound_ = wall;
  std::uint64_t search_ = 0;
  std::uint64_t rounds_ = 0;
  std::array<std::uint64_t, counter_count> counts_{};
};

}  // namespace manystar::tiles
