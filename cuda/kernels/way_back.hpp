// One thread's walk from the goal back to the start, once a search has ended.
#pragma once

#include "kernels/arc_groups.hpp"
#include "kernels/packed_labels.hpp"
#include "manystar/engine.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

template <class D>
class WayBack;

/// Follows the directions in the labels.
template <class Costs>
class WayBack<GridDomain<Costs>> {
 public:
  MANYSTAR_DEVICE WayBack(const GridDomain<Costs>& backward, PackedLabels labels, Task task,
                          Span<OpenEntry> /*scratch*/)
      : domain_(backward), labels_(labels), task_(task) {}

  /// False if the scratch memory is too small.
  MANYSTAR_DEVICE static bool find() { return true; }

  /// Calls `visit(node)` for both ends and each turn, and returns the path's cost.
  template <class Visit>
  MANYSTAR_DEVICE Cost walk(const Visit& visit) const {
    Cost cost = 0;
    unsigned heading = direction_count;
    for (Node node = task_.goal; node != task_.start;) {
      const std::uint8_t link = PackedLabels::link(labels_.read(domain_.slot(node)));
      if (link != heading) visit(node);
      heading = link;
      cost += domain_.cost_from_parent(node, link);
      node = domain_.parent(node, link);
    }
    visit(task_.start);
    return cost;
  }

 private:
  const GridDomain<Costs>& domain_;
  PackedLabels labels_;
  Task task_;
};

/// Searches depth first over the arcs that account for their head's g. Arcs that cost nothing can
/// form cycles and dead ends among these, so it marks where it has been, and can back up.
template <>
class WayBack<GraphDomain> {
 public:
  MANYSTAR_DEVICE WayBack(const GraphDomain& backward, PackedLabels labels, Task task,
                          Span<OpenEntry> scratch)
      : backward_(backward), labels_(labels), task_(task), stack_(scratch) {}

  MANYSTAR_DEVICE bool find() {
    Node node = task_.goal;
    labels_.clear_link(node);
    for (std::uint32_t arc = backward_.first[node]; node != task_.start;) {
      if (arc == backward_.first[node + 1]) {
        const OpenEntry step = stack_.load(--depth_);
        node = step.node();
        arc = static_cast<std::uint32_t>(step.f) + 1;
      } else if (leads_back(node, arc)) {
        if (depth_ == stack_.size) return false;
        stack_.store(depth_++, OpenEntry::of(arc, 0, node));
        node = backward_.heads[arc];
        labels_.clear_link(node);
        arc = backward_.first[node];
      } else {
        ++arc;
      }
    }
    return true;
  }

  template <class Visit>
  MANYSTAR_DEVICE Cost walk(const Visit& visit) const {
    Cost cost = 0;
    for (std::size_t i = 0; i < depth_; ++i) {
      const OpenEntry step = stack_.load(i);
      visit(step.node());
      cost += backward_.costs[step.f];
    }
    visit(task_.start);
    return cost;
  }

 private:
  MANYSTAR_DEVICE bool leads_back(Node node, std::uint32_t arc) const {
    const PackedLabels::Word tail = labels_.read(backward_.heads[arc]);
    return labels_.g(tail) != no_cost && PackedLabels::link(tail) == unvisited_link &&
           labels_.g(tail) + backward_.costs[arc] <= labels_.g(labels_.read(node));
  }

  const GraphDomain& backward_;
  PackedLabels labels_;
  Task task_;
  /// Each node of the path so far, with the arc taken from it in place of f.
  Span<OpenEntry> stack_;
  std::size_t depth_ = 0;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
