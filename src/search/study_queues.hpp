// Open lists that are never the fastest, but that studies compare.
#pragma once

#include <algorithm>
#include <boost/heap/fibonacci_heap.hpp>
#include <vector>

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/buffer.hpp"

namespace manystar {

/// Unsorted: a pop looks at every entry.
class ArrayQueue {
 public:
  static constexpr std::size_t bytes_a_slot = 0;

  explicit ArrayQueue(const QueueSetup& /*setup*/) {}

  bool empty() const { return entries_.empty(); }
  void clear() { entries_.clear(); }
  void push(OpenEntry entry) { entries_.push_back(entry); }

  OpenEntry pop() {
    const OpenEntry best =
        std::exchange(*std::min_element(entries_.begin(), entries_.end()), entries_.back());
    entries_.pop_back();
    return best;
  }

 private:
  std::vector<OpenEntry> entries_;
};

/// Boost's Fibonacci heap, with decrease-key.
class FibonacciQueue {
  struct Later {
    bool operator()(const OpenEntry& a, const OpenEntry& b) const { return b < a; }
  };
  using Heap = boost::heap::fibonacci_heap<OpenEntry, boost::heap::compare<Later>>;

 public:
  static constexpr std::size_t bytes_a_slot = sizeof(std::uint32_t);

  explicit FibonacciQueue(const QueueSetup& setup) : tickets_(setup.slots), slot_(setup.slot) {}

  bool empty() const { return heap_.empty(); }

  void clear() {
    for (const OpenEntry& entry : heap_) tickets_[slot_(entry.node())] = 0;
    heap_.clear();
    handles_.clear();
    spare_tickets_.clear();
  }

  void push(OpenEntry entry) {
    std::uint32_t& ticket = tickets_[slot_(entry.node())];
    if (ticket != 0) {
      if (entry < *handles_[ticket - 1]) heap_.increase(handles_[ticket - 1], entry);
      return;
    }
    if (spare_tickets_.empty()) {
      handles_.emplace_back();
      spare_tickets_.push_back(static_cast<std::uint32_t>(handles_.size()));
    }
    ticket = spare_tickets_.back();
    spare_tickets_.pop_back();
    handles_[ticket - 1] = heap_.push(entry);
  }

  OpenEntry pop() {
    const OpenEntry best = heap_.top();
    heap_.pop();
    spare_tickets_.push_back(std::exchange(tickets_[slot_(best.node())], 0));
    return best;
  }

 private:
  Heap heap_;
  /// For each queued node, one more than the index of its handle.
  Buffer<std::uint32_t> tickets_;
  std::vector<Heap::handle_type> handles_;
  std::vector<std::uint32_t> spare_tickets_;
  SlotMap slot_;
};

}  // namespace manystar
