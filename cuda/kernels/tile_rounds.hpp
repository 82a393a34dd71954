// A team's search by tiles. Each of its blocks owns a scattered share of the tiles, which is its
// queue, and visits its best one each round. So the number of blocks is the window, no two blocks
// ever write one tile, and a round needs one barrier. Keys are posted in one round and collected in
// the next, so that whoever sees a key also sees the g behind it.
#pragma once

#include "kernels/event_log.hpp"
#include "kernels/tile_visit.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// The workspaces of all teams.
struct TileBank {
  TiledLabels labels;
  /// [team][own, posted in even rounds, posted in odd rounds][tile]
  Span<Cost> keys;
  /// For each team, the cheapest path so far, or else one more than the cost limit.
  Span<Cost> bounds;
};

struct TileTarget {
  bool exists;
  Node goal;
  GridDistance estimate;
  Cost max_cost;

  MANYSTAR_DEVICE Cost f(Node cell, Cost g) const {
    return g + (exists ? estimate(cell, goal) : 0);
  }
  MANYSTAR_DEVICE Cost first_bound() const {
    return exists && max_cost < tiles::wall ? max_cost + 1 : tiles::wall;
  }
};

template <class Costs, class Team, class Log = NoLog>
class TileRounds {
 public:
  MANYSTAR_DEVICE TileRounds(const Thread& thread, Team& team, const tiles::TiledGrid<Costs>& grid,
                             const TileBank& bank, Log log = {})
      : thread_(thread),
        team_(team),
        grid_(grid),
        tiles_(grid.tile_count()),
        labels_{bank.labels.g.part(team.number() * tiles_ * tiles::tile_cells,
                                   tiles_ * tiles::tile_cells),
                bank.labels.first_written.part(team.number() * tiles_, tiles_)},
        keys_(bank.keys.part(team.number() * 3 * tiles_, 3 * tiles_)),
        bound_(bank.bounds.part(team.number(), 1)),
        log_(log) {}

  /// `source_at(i)` gives each source. Returns the number of rounds, and adds to `counters`.
  template <class SourceAt>
  MANYSTAR_DEVICE unsigned search(std::size_t sources, const SourceAt& source_at,
                                  const TileTarget& target, Span<std::uint64_t> counters) {
    reset(target, sources > 0 ? tile_of(source_at(0)) : 0);
    team_.sync();
    for (std::size_t i = team_.member(); i < sources; i += team_.size()) {
      const Node source = source_at(i);
      labels_.g.atomic_store(grid_.index(cell_x(source), cell_y(source)), 0);
      post(0, tile_of(source), 0);
      note_cell(0, target, source, tiles::wall, 0);
    }
    team_.sync();

    std::uint64_t counts[tiles::counter_count] = {};
    unsigned round = 0;
    for (bool goes_on = true; goes_on;) {
      const std::uint32_t tile = take_best(++round);
      if (tile != no_tile) visit(tile, round, target, counts);
      goes_on = team_.any(tile != no_tile && !log_.overflowed());
    }
    MANYSTAR_UNROLL
    for (int i = 0; i < tiles::counter_count; ++i) {
      if (counts[i] != 0) counters.atomic_add(i, counts[i]);
    }
    return round - 1;
  }

  /// These are for after a search.
  MANYSTAR_DEVICE Cost bound() const { return bound_.load(0); }
  MANYSTAR_DEVICE Cost g(Node cell) const {
    const bool known = labels_.first_written.load(tile_of(cell)) != TiledLabels::never;
    return known ? labels_.g.load(grid_.index(cell_x(cell), cell_y(cell))) : tiles::wall;
  }

 private:
  static constexpr std::uint32_t no_tile = ~std::uint32_t{0};

  MANYSTAR_DEVICE std::uint32_t tile_of(Node cell) const {
    return grid_.tile_at(cell_x(cell), cell_y(cell));
  }
  MANYSTAR_DEVICE void post(unsigned round, std::uint32_t tile, Cost key) const {
    keys_.atomic_min((1 + round % 2) * tiles_ + tile, key);
  }

  /// A query clears the g of its first tile only. A field will need them all anyway.
  MANYSTAR_DEVICE void reset(const TileTarget& target, std::uint32_t first_tile) const {
    for (std::size_t tile = team_.member(); tile < tiles_; tile += team_.size()) {
      labels_.first_written.store(tile,
                                  !target.exists || tile == first_tile ? 0 : TiledLabels::never);
      for (std::size_t part = 0; part < 3; ++part) keys_.store(part * tiles_ + tile, no_cost);
    }
    const Span<Cost> cleared =
        target.exists ? labels_.g.part(first_tile * tiles::tile_cells, tiles::tile_cells)
                      : labels_.g;
    for (std::size_t i = team_.member(); i < cleared.size; i += team_.size())
      cleared.store(i, tiles::wall);
    if (team_.member() == 0) bound_.store(0, target.first_bound());
  }

  /// Collects the block's post, and removes its least key if that is below the bound.
  MANYSTAR_DEVICE std::uint32_t take_best(unsigned round) const {
    const std::size_t blocks = team_.size() / tiles::side;
    const std::size_t block = team_.member() / tiles::side;
    Cost least = bound_.atomic_load(0);
    std::uint32_t best = no_tile;
    // Of each run of as many tiles as there are blocks, a block owns one, at a scrambled place.
    for (std::size_t run = thread_.index(); run * blocks < tiles_; run += tiles::side) {
      const std::size_t place =
          block + ((std::uint64_t{static_cast<std::uint32_t>(run) * 0x9e3779b9U} * blocks) >> 32);
      const std::size_t tile = run * blocks + (place < blocks ? place : place - blocks);
      if (tile >= tiles_) continue;
      const std::size_t mailbox = (1 + (round - 1) % 2) * tiles_ + tile;
      const Cost posted = keys_.load(mailbox);
      Cost key = keys_.load(tile);
      if (posted != no_cost) keys_.store(mailbox, no_cost);
      if (posted < key) keys_.store(tile, key = posted);
      if (key < least) least = key, best = static_cast<std::uint32_t>(tile);
    }
    const Cost own = best == no_tile ? no_cost : least;
    const bool leads = own == thread_.least_in_warp(own);
    const auto taken = static_cast<std::uint32_t>(thread_.least_in_warp(leads ? best : no_tile));
    if (taken == best && best != no_tile) keys_.store(best, no_cost);
    return taken;
  }

  MANYSTAR_DEVICE void visit(std::uint32_t tile, unsigned round, const TileTarget& target,
                             std::uint64_t* counts) const {
    const TileVisit<Costs> visit(thread_, grid_, labels_, tile, round);
    if (thread_.index() == 0) note_tile(round, LoggedEvent::Subject::visited_tile, tile, 0);
    const auto lowered = [&](Node cell, Cost old_g, Cost g) {
      note_cell(round, target, cell, old_g, g);
    };
    visit.run(counts, lowered, [&](std::uint32_t neighbour, Node cell, Cost g) {
      const Cost key = target.f(cell, g);
      post(round, neighbour, key);
      note_tile(round, LoggedEvent::Subject::queued_tile, neighbour, key);
    });
    if (target.exists && tile == tile_of(target.goal) && thread_.index() == 0)
      bound_.atomic_min(0, visit.g(target.goal));
  }

  MANYSTAR_DEVICE void note_cell(unsigned round, const TileTarget& target, Node cell, Cost old_g,
                                 Cost g) const {
    if constexpr (Log::records)
      log_.add(round, {reach_kind(old_g != tiles::wall), cell, cell, g, target.f(cell, g)});
  }
  MANYSTAR_DEVICE void note_tile(unsigned round, LoggedEvent::Subject subject, std::uint32_t tile,
                                 Cost key) const {
    if constexpr (Log::records) log_.add_tile(round, subject, grid_.corner_of(tile), key);
  }

  const Thread& thread_;
  Team& team_;
  const tiles::TiledGrid<Costs>& grid_;
  std::size_t tiles_;
  TiledLabels labels_;
  Span<Cost> keys_;
  Span<Cost> bound_;
  Log log_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
