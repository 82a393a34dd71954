// Look-ups in a hub-label index. A block of one warp takes a query, or a row of a matrix. It
// scatters the start's labels into an array of its own, and gathers the goals' against it.
#pragma once

#include "index/matrix_ends.hpp"
#include "runtime/span.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// A block's cost to each hub. Each start has a lower floor than the last, so that old values lose
/// every comparison and are seldom cleared.
class HubCosts {
 public:
  MANYSTAR_DEVICE HubCosts(const Thread& thread, const hubs::IndexView& index, Span<Cost> all,
                           Cost span)
      : thread_(thread),
        costs_(all.part(thread.block() * index.facts.vertex_count, index.facts.vertex_count)),
        span_(span) {}

  /// A barrier. Another must come between scattering and gathering.
  MANYSTAR_DEVICE void begin() {
    thread_.sync_block();
    if (floor_ < span_) {
      floor_ = 3 * hubs::far;
      for (std::size_t i = thread_.index(); i < costs_.size; i += warp_size)
        costs_.store(i, floor_);
      thread_.sync_block();
    }
    floor_ -= span_;
  }

  MANYSTAR_DEVICE void scatter(std::span<const hubs::HubEntry> label, Cost cost) const {
    for (std::size_t i = thread_.index(); i < label.size(); i += warp_size)
      costs_.atomic_min(label[i].hub, floor_ + cost + label[i].distance);
  }

  /// Over every `step`-th entry from `first` on. `far` if they share no hub with the start.
  MANYSTAR_DEVICE Cost gather(std::span<const hubs::HubEntry> label, std::size_t first,
                              std::size_t step) const {
    Cost least = no_cost;
    for (std::size_t i = first; i < label.size(); i += step) {
      const Cost cost = costs_.atomic_load(label[i].hub) + label[i].distance;
      least = cost < least ? cost : least;
    }
    return least - floor_ < span_ ? least - floor_ : hubs::far;
  }

 private:
  const Thread& thread_;
  Span<Cost> costs_;
  Cost span_;
  Cost floor_ = 0;
};

struct LabelQueriesKernel {
  hubs::IndexView index;
  Cost span;
  Span<Cost> hub_costs;
  Span<Task> tasks;
  /// At least `far` where there is no path.
  Span<Cost> costs;

  MANYSTAR_DEVICE void operator()(Thread thread) const {
    HubCosts through(thread, index, hub_costs, span);
    for (std::size_t i = thread.block(); i < tasks.size; i += thread.block_count()) {
      const Task task = tasks.load(i);
      through.begin();
      const hubs::Reach start_reach = index.for_each_link(task.start, [&](Node vertex, Cost cost) {
        through.scatter(index.to_hubs.of(vertex), cost);
      });
      thread.sync_block();
      Cost best = hubs::far;
      const auto consider = [&](Cost cost) { best = cost < best ? cost : best; };
      const hubs::Reach goal_reach = index.for_each_link(task.goal, [&](Node vertex, Cost cost) {
        consider(through.gather(index.goal_labels().of(vertex), thread.index(), warp_size) + cost);
      });
      if (index.is_grid()) consider_lines(task, start_reach, goal_reach, thread.index(), consider);
      best = thread.least_in_warp(best);
      if (thread.index() == 0) costs.store(i, best);
    }
  }

 private:
  /// The paths that meet no hub, dealt out among the lanes.
  template <class Consider>
  MANYSTAR_DEVICE void consider_lines(Task task, const hubs::Reach& start_reach,
                                      const hubs::Reach& goal_reach, unsigned lane,
                                      const Consider& consider) const {
    const hubs::GridLinks& grid = index.grid;
    if (lane == 0 && grid.sees(task.start, start_reach, task.goal))
      consider(grid.distance(task.start, task.goal));
    unsigned turn = 0;
    grid.for_each_link(task.start, [&](Node vertex) {
      if (turn++ % warp_size != lane) return;
      const hubs::Corner& corner = grid.corners[vertex];
      if (grid.sees(task.goal, goal_reach, corner))
        consider(grid.distance(task.start, corner.cell) + grid.distance(corner.cell, task.goal));
    });
  }
};

struct ResidentEnds {
  std::span<const hubs::MatrixEnd> ends;
  std::span<const hubs::HubEntry> entries;

  MANYSTAR_DEVICE std::span<const hubs::HubEntry> label(std::size_t i) const {
    return {entries.data() + ends[i].first, entries.data() + ends[i].last};
  }
};

struct LabelMatrixKernel {
  hubs::IndexView index;
  Cost span;
  Span<Cost> hub_costs;
  CostScale scale;
  ResidentEnds sources;
  ResidentEnds targets;
  Span<double> rows;

  MANYSTAR_DEVICE void operator()(Thread thread) const {
    HubCosts through(thread, index, hub_costs, span);
    const std::size_t columns = targets.ends.size();
    for (std::size_t row = thread.block(); row < sources.ends.size(); row += thread.block_count()) {
      through.begin();
      through.scatter(sources.label(row), 0);
      thread.sync_block();
      for (std::size_t column = thread.index(); column < columns; column += warp_size) {
        rows.store(row * columns + column,
                   hubs::matrix_entry(index, scale, sources.ends[row], targets.ends[column].node,
                                      through.gather(targets.label(column), 0, 1)));
      }
    }
  }
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
