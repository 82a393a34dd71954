#pragma once

#include <vector>

#include "manystar/observer.hpp"
#include "tiles/tile_search.hpp"
#include "tiles/tiled_problem.hpp"

namespace manystar::tiles {

/// Tells an observer what each round has changed. It compares labels and keys between rounds, so
/// the visits themselves know nothing of it.
template <class Costs>
class RoundReporter {
 public:
  RoundReporter(const TiledProblem<Costs>& problem, const TileSearch<Costs>& search, Task task,
                Observer& observer)
      : grid_(problem.grid),
        estimate_(problem.estimate),
        search_(search),
        goal_(task.goal),
        observer_(observer),
        told_below_wall_(grid_.tile_count() * tile_cells),
        told_keys_(grid_.tile_count(), no_cost) {
    report_cell(task.start, 0);
  }

  void operator()(std::span<const typename TileSearch<Costs>::Visit> visits) {
    observer_.on_round();
    for (const auto& visit : visits) {
      told_keys_[visit.tile] = no_cost;
      observer_.on_tile({TileEvent::Kind::visiting, grid_.corner_of(visit.tile), side, 0});
    }
    for (const auto& visit : visits) report_cells(visit.tile);
    for (const auto& visit : visits)
      search_.for_each_woken(visit, [&](std::uint32_t tile, Cost /*key*/) { report_key(tile); });
  }

 private:
  void report_key(std::uint32_t tile) {
    const Cost key = search_.key(tile);
    if (key < std::exchange(told_keys_[tile], key))
      observer_.on_tile({TileEvent::Kind::queuing, grid_.corner_of(tile), side, key});
  }

  void report_cells(std::uint32_t tile) {
    for (int i = 0; i < side * side; ++i) {
      const Node cell = grid_.corner_of(tile) + cell_node(i % side, i / side);
      report_cell(cell, search_.g(cell));
    }
  }

  void report_cell(Node cell, Cost g) {
    Cost& told = told_below_wall_[grid_.index(cell_x(cell), cell_y(cell))];
    if (wall - g <= told) return;
    observer_.on({reach_kind(told != 0), cell, cell, g, g + estimate_(cell, goal_)});
    told = wall - g;
  }

  const TiledGrid<Costs>& grid_;
  GridDistance estimate_;
  const TileSearch<Costs>& search_;
  Node goal_;
  Observer& observer_;
  /// `wall` less each cell's g, so that untouched memory means "no path".
  Buffer<Cost> told_below_wall_;
  std::vector<Cost> told_keys_;
};

}  // namespace manystar::tiles
