#pragma once

#include <cstdint>

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/buffer.hpp"
#include "manystar/core/domain.hpp"
#include "manystar/engine.hpp"

namespace manystar {

/// Each node's g, way back and state. A label counts only if it bears the current search's stamp,
/// so nothing is cleared between searches.
template <class Link>
class Labels {
 public:
  explicit Labels(std::size_t slots) : labels_(slots) {}
  static std::size_t bytes(std::size_t slots) { return slots * sizeof(Label); }

  void forget_all() {
    open_stamp_ += 2;
    if (open_stamp_ < 0xffff) return;
    labels_ = Buffer<Label>(labels_.size());
    open_stamp_ = 2;
  }

  bool is_reached(std::size_t slot) const { return labels_[slot].stamp >= open_stamp_; }
  bool is_closed(std::size_t slot) const { return labels_[slot].stamp > open_stamp_; }
  /// `no_cost` for a node that is not reached.
  Cost g(std::size_t slot) const { return labels_[slot].g | (Cost{is_reached(slot)} - 1); }
  Link link(std::size_t slot) const { return labels_[slot].link; }

  void open(std::size_t slot, Cost g, Link link) {
    labels_[slot] = {g, link, static_cast<std::uint16_t>(open_stamp_)};
  }
  void close(std::size_t slot) {
    labels_[slot].stamp = static_cast<std::uint16_t>(open_stamp_ + 1);
  }

 private:
#pragma pack(push, 4)  // 12 bytes a cell on grids
  struct Label {
    Cost g;
    Link link;
    std::uint16_t stamp;
  };
#pragma pack(pop)

  Buffer<Label> labels_;
  unsigned open_stamp_ = 0;
};

template <Domain D, class LabelStore>
SearchEvent expansion_event(const D& domain, const LabelStore& labels, Task task, OpenEntry entry) {
  const Node node = entry.node();
  const std::size_t slot = domain.slot(node);
  const Node parent = node == task.start ? node : domain.parent(node, labels.link(slot));
  return {SearchEvent::Kind::expanding, node, parent, labels.g(slot), entry.f};
}

/// Follows the links from the task's goal back to its start, and returns the cost of that path.
template <class D, class LabelStore>
Cost walk_links(const D& domain, const LabelStore& labels, Task task, Trail* trail) {
  Cost cost = 0;
  for (Node node = task.goal; node != task.start;) {
    const auto link = labels.link(domain.slot(node));
    if (trail != nullptr) trail->push_back(node);
    cost += domain.cost_from_parent(node, link);
    node = domain.parent(node, link);
  }
  if (trail != nullptr) trail->push_back(task.start);
  return cost;
}

/// Ends a search that has reached its goal. The cost is that of the path, which under an inflated
/// heuristic can be less than the goal's g: a node on it may have been reopened since.
template <Domain D, class LabelStore>
Outcome finish_at_goal(const D& domain, const LabelStore& labels, Task task, Outcome outcome,
                       Cost goal_g, Trail* trail) {
  const bool needs_walk = trail != nullptr || outcome.reopened != 0;
  return outcome.found(needs_walk ? walk_links(domain, labels, task, trail) : goal_g);
}

}  // namespace manystar
