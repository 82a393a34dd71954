#pragma once

#include <vector>

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/buffer.hpp"

namespace manystar {

/// A binary heap with decrease-key: a node has at most one entry.
class IndexedHeap {
 public:
  static constexpr std::size_t bytes_a_slot = sizeof(std::uint32_t);

  explicit IndexedHeap(const QueueSetup& setup) : positions_(setup.slots), slot_(setup.slot) {}

  bool empty() const { return entries_.empty(); }
  void clear() { entries_.clear(); }

  /// If the node has an entry, the lesser of the two stays.
  void push(OpenEntry entry) {
    // A position counts only if the entry there points back, so none needs clearing.
    std::size_t at = positions_[slot_(entry.node())];
    if (at >= entries_.size() || entries_[at].node() != entry.node()) {
      at = entries_.size();
      entries_.emplace_back();
    } else if (!(entry < entries_[at])) {
      return;
    }
    heap_sift_up(store(), at, entry);
  }

  OpenEntry pop() {
    const OpenEntry best = entries_.front();
    heap_remove_root(store(), entries_.size() - 1);
    entries_.pop_back();
    return best;
  }

 private:
  struct Store {
    OpenEntry* entries;
    std::uint32_t* positions;
    SlotMap slot;

    MANYSTAR_HOST_DEVICE OpenEntry load(std::size_t i) const { return entries[i]; }
    MANYSTAR_HOST_DEVICE void store(std::size_t i, OpenEntry entry) const {
      entries[i] = entry;
      positions[slot(entry.node())] = static_cast<std::uint32_t>(i);
    }
  };

  Store store() { return {entries_.data(), positions_.data(), slot_}; }

  std::vector<OpenEntry> entries_;
  Buffer<std::uint32_t> positions_;
  SlotMap slot_;
};

}  // namespace manystar
