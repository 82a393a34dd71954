#pragma once

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/geometry.hpp"
#include "manystar/engine.hpp"
#include "manystar/options.hpp"

namespace manystar {

/// Turns a node and its g into an open-list entry: f = g + weight * h, then the tie-break.
template <class Estimate>
struct Ranking {
  Estimate estimate;
  double weight = 1;
  TieBreak tie_break = TieBreak::automatic;
  Cost max_cost = no_cost;
  bool admissible = true;
  /// Whether an expanded node is queued again when a cheaper path to it turns up.
  bool reopens = true;
  /// Leaves g out of f.
  bool greedy = false;

  /// False if no path through a node with this g and h can keep to the cost limit.
  MANYSTAR_HOST_DEVICE bool affordable(Cost g, Cost h) const {
    return g + (admissible ? h : 0) <= max_cost;
  }

  MANYSTAR_HOST_DEVICE OpenEntry entry(Task task, Node node, Cost g, Cost h) const {
    return OpenEntry::of((greedy ? 0 : g) + weighted(h), tie(task, node, h), node);
  }

 private:
  MANYSTAR_HOST_DEVICE Cost weighted(Cost h) const {
    if (weight == 1) return h;
    // Saturating only lowers the weight, so its bound still holds.
    const double product = weight * static_cast<double>(static_cast<std::int64_t>(h));
    return static_cast<Cost>(static_cast<std::int64_t>(product < 0x1p62 ? product : 0x1p62));
  }

  /// Among equal f, a lower h is a higher g.
  MANYSTAR_HOST_DEVICE std::uint32_t tie(Task task, Node node, Cost h) const {
    if (tie_break == TieBreak::straight) return ordered_in_32_bits(distance_off_line(task, node));
    const std::uint32_t remaining = ordered_in_32_bits(static_cast<std::int64_t>(h));
    return tie_break == TieBreak::low_g ? ~remaining : remaining;
  }

  MANYSTAR_HOST_DEVICE static std::int64_t distance_off_line(Task task, Node node) {
    const std::int64_t line_x = cell_x(task.start) - cell_x(task.goal);
    const std::int64_t line_y = cell_y(task.start) - cell_y(task.goal);
    const std::int64_t cross =
        (cell_x(node) - cell_x(task.goal)) * line_y - (cell_y(node) - cell_y(task.goal)) * line_x;
    return cross < 0 ? -cross : cross;
  }
};

}  // namespace manystar
