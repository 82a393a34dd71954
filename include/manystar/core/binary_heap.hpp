// The flat binary heap of the reference and of each GPU queue.
#pragma once

#include <cstdint>
#include <cstring>
#include <vector>

#include "manystar/core/domain.hpp"

namespace manystar {

/// An entry of an open list. Entries are ordered by f, then tie, then node.
struct alignas(16) OpenEntry {
  std::uint64_t tie_and_node;
  Cost f;

  MANYSTAR_HOST_DEVICE static OpenEntry of(Cost f, std::uint32_t tie, Node node) {
    return {(std::uint64_t{tie} << 32) | node, f};
  }
  std::uint32_t tie() const { return static_cast<std::uint32_t>(tie_and_node >> 32); }
  MANYSTAR_HOST_DEVICE Node node() const { return static_cast<Node>(tie_and_node); }

  /// The borrow of a 128-bit subtraction, which needs no branch.
  MANYSTAR_HOST_DEVICE friend bool operator<(const OpenEntry& a, const OpenEntry& b) {
    return a.f < b.f + Cost{a.tie_and_node < b.tie_and_node};
  }
};

/// For a tie: the bits of a float that is not negative keep its order.
MANYSTAR_HOST_DEVICE inline std::uint32_t ordered_in_32_bits(std::int64_t value) {
  const auto rounded = static_cast<float>(value);
  std::uint32_t bits = 0;
  std::memcpy(&bits, &rounded, sizeof bits);
  return bits;
}

/// Puts `entry` at `hole` or above it. `Store` has `load(i)` and `store(i, entry)`.
template <class Store, class Index>
MANYSTAR_HOST_DEVICE void heap_sift_up(const Store& heap, Index hole, OpenEntry entry) {
  while (hole > 0) {
    const Index parent = (hole - 1) / 2;
    const OpenEntry above = heap.load(parent);
    if (!(entry < above)) break;
    heap.store(hole, above);
    hole = parent;
  }
  heap.store(hole, entry);
}

/// Removes the root, leaving `size` entries. The hole sinks to a leaf before the last entry
/// fills it, which saves an unpredictable comparison a level.
template <class Store, class Index>
MANYSTAR_HOST_DEVICE void heap_remove_root(const Store& heap, Index size) {
  Index hole = 0;
  for (Index child = 1; child < size; child = 2 * hole + 1) {
    child += Index{heap.load(child + 1) < heap.load(child)};
    if (child == size) break;
    heap.store(hole, heap.load(child));
    hole = child;
  }
  heap_sift_up(heap, hole, heap.load(size));
}

/// What an open list may want to know of the search that it serves.
struct QueueSetup {
  std::size_t slots = 0;
  SlotMap slot{};
  Cost long_arc = 1;
};

/// An improved node is pushed again, and its older entries stay.
class BinaryHeap {
 public:
  static constexpr std::size_t bytes_a_slot = 0;

  BinaryHeap() = default;
  explicit BinaryHeap(const QueueSetup& /*setup*/) {}

  bool empty() const { return entries_.empty(); }
  std::size_t size() const { return entries_.size(); }
  const OpenEntry& top() const { return entries_.front(); }
  void clear() { entries_.clear(); }

  void push(OpenEntry entry) {
    entries_.emplace_back();
    heap_sift_up(Store{entries_.data()}, entries_.size() - 1, entry);
  }

  OpenEntry pop() {
    const OpenEntry best = top();
    heap_remove_root(Store{entries_.data()}, entries_.size() - 1);
    entries_.pop_back();
    return best;
  }

 private:
  struct Store {
    OpenEntry* entries;
    MANYSTAR_HOST_DEVICE OpenEntry load(std::size_t i) const { return entries[i]; }
    MANYSTAR_HOST_DEVICE void store(std::size_t i, OpenEntry entry) const { entries[i] = entry; }
  };

  std::vector<OpenEntry> entries_;
};

}  // namespace manystar
