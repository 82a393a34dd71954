#pragma once

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/labels.hpp"

namespace manystar {

/// A bare best-first search, for preprocessing and for the parts of larger algorithms. It has no
/// options or observer, and needs a consistent heuristic.
template <class Link, class Queue = BinaryHeap>
class Explorer {
 public:
  explicit Explorer(const QueueSetup& setup) : labels_(setup.slots), open_(setup) {}

  const Labels<Link>& labels() const { return labels_; }
  /// The entries queued since the last call.
  std::uint64_t take_generated() { return std::exchange(generated_, 0); }

  /// Calls `settle(node, g)` in order of f, until it returns false or no node is left.
  template <class D, class Estimate, class Settle>
  void run(const D& domain, std::span<const Node> sources, const Estimate& estimate,
           const Settle& settle) {
    labels_.forget_all();
    open_.clear();
    generated_ += sources.size();
    for (const Node source : sources) {
      labels_.open(domain.slot(source), 0, {});
      open_.push(OpenEntry::of(estimate(source), 0, source));
    }
    while (!open_.empty()) {
      const Node node = open_.pop().node();
      const std::size_t slot = domain.slot(node);
      if (labels_.is_closed(slot)) continue;
      labels_.close(slot);
      const Cost g = labels_.g(slot);
      if (!settle(node, g)) return;
      domain.for_each_successor(node, [&](Arc<Link> arc) {
        if (g + arc.cost >= labels_.g(arc.slot)) return;
        labels_.open(arc.slot, g + arc.cost, arc.link);
        ++generated_;
        const Cost h = estimate(arc.node);
        open_.push(OpenEntry::of(g + arc.cost + h, ordered_in_32_bits(static_cast<std::int64_t>(h)),
                                 arc.node));
      });
    }
  }

  template <class D, class Settle>
  void run_dijkstra(const D& domain, Node source, const Settle& settle) {
    run(
        domain, {&source, 1}, [](Node /*node*/) { return Cost{0}; }, settle);
  }

 private:
  Labels<Link> labels_;
  Queue open_;
  std::uint64_t generated_ = 0;
};

}  // namespace manystar
