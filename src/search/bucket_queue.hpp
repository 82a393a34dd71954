#pragma once

#include <algorithm>
#include <bit>
#include <cmath>

#include "manystar/core/binary_heap.hpp"
#include "search/bucket_ring.hpp"

namespace manystar {

/// An open list with exactly a binary heap's order, in constant time when f mostly rises. Buckets
/// are narrow enough that most hold one entry. Small heaps take the rest: one for entries at or
/// before the current bucket, and one for those beyond the ring.
class BucketQueue {
 public:
  static constexpr std::size_t bytes_a_slot = 0;

  explicit BucketQueue(const QueueSetup& setup)
      : ring_(std::clamp<std::size_t>(96 * static_cast<std::size_t>(std::sqrt(setup.slots)), 256,
                                      1U << 17)),
        shift_(static_cast<int>(std::bit_width(setup.long_arc / (ring_.size() / 4)))) {}

  bool empty() const { return ring_.empty() && near_.empty() && far_.empty(); }

  void clear() {
    ring_.restart_at(0);
    near_.clear();
    far_.clear();
  }

  void push(OpenEntry entry) {
    const std::uint64_t bucket = entry.f >> shift_;
    if (bucket - ring_.current() - 1 < ring_.size() - 1) [[likely]] {
      ring_.push(bucket, {entry.tie_and_node, entry.f});
    } else {
      (bucket <= ring_.current() ? near_ : far_).push(entry);
    }
  }

  OpenEntry pop() {
    if (!near_.empty()) return near_.pop();
    if (!far_.empty()) [[unlikely]]
      admit_far_entries();
    ring_.advance();
    const OpenEntry first = take();
    if (ring_.current_is_empty()) return first;
    near_.push(first);
    while (!ring_.current_is_empty()) near_.push(take());
    return near_.pop();
  }

 private:
  /// An `OpenEntry` without its alignment, which would pad the ring's cells.
  struct Item {
    std::uint64_t tie_and_node;
    Cost f;
  };

  OpenEntry take() {
    const Item item = ring_.take();
    return {item.tie_and_node, item.f};
  }

  void admit_far_entries() {
    if (ring_.empty()) ring_.restart_at(far_.top().f >> shift_);
    while (!far_.empty() && (far_.top().f >> shift_) - ring_.current() < ring_.size()) {
      const OpenEntry entry = far_.pop();
      ring_.push(entry.f >> shift_, {entry.tie_and_node, entry.f});
    }
  }

  BucketRing<Item> ring_;
  int shift_;
  BinaryHeap near_;
  BinaryHeap far_;
};

}  // namespace manystar
