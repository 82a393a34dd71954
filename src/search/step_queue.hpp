#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "manystar/types.hpp"

namespace manystar {

/// An exact O(1) priority queue for searches in which a move raises f by one of a few fixed steps.
/// Each step has a lane. Entries are pushed in order of their parent's f, so every lane is sorted
/// as it is. Lane 0, for the step of zero, is a stack, which breaks ties toward the goal.
class StepQueue {
 public:
  static constexpr unsigned lane_count = 6;

  struct Entry {
    /// f above the lane's number, so that the least key also tells where it is.
    std::uint64_t key;
    Node node;
    std::uint32_t arrival;
  };

  static constexpr std::uint64_t key_of(Cost f, unsigned lane) { return (f << 3) | lane; }
  static constexpr Cost f_of(std::uint64_t key) { return key >> 3; }
  static constexpr unsigned lane_of(std::uint64_t key) { return key & 7; }

  StepQueue() {
    for (auto& entries : storage_) entries.resize(1024);
    clear();
  }

  void clear() {
    for (unsigned lane = 0; lane < lane_count; ++lane) point_at_storage(lane, 0);
  }

  /// Does nothing unless `wanted`, without a branch that would often be mispredicted.
  void push_if(bool wanted, Entry entry) {
    const unsigned lane = lane_of(entry.key);
    Entry* tail = tails_[lane];
    *tail = entry;
    tail += static_cast<int>(wanted);
    tail->key = end_key;
    tails_[lane] = tail;
    if (tail == limits_[lane]) [[unlikely]]
      make_room(lane);
  }

  bool has_tie() const { return tails_[0] != heads_[0]; }
  /// The newest entry whose f is that of the last one popped.
  Entry pop_tie() { return *--tails_[0]; }

  /// The least entry once no tie is left. Its key is `end_key` if the queue is empty.
  Entry pop_next() {
    const std::uint64_t least = std::min(std::min(std::min(heads_[1]->key, heads_[2]->key),
                                                  std::min(heads_[3]->key, heads_[4]->key)),
                                         heads_[5]->key);
    return *heads_[lane_of(least)]++;
  }

  /// Follows the last entry of each lane. It names lane 1, so that popping it is harmless.
  static constexpr std::uint64_t end_key = ~std::uint64_t{6};

 private:
  void point_at_storage(unsigned lane, std::size_t size) {
    heads_[lane] = storage_[lane].data();
    tails_[lane] = heads_[lane] + size;
    limits_[lane] = &storage_[lane].back();
    tails_[lane]->key = end_key;
  }

  [[gnu::noinline]] void make_room(unsigned lane) {
    std::vector<Entry>& entries = storage_[lane];
    const auto size = static_cast<std::size_t>(tails_[lane] - heads_[lane]);
    if (heads_[lane] != entries.data()) std::copy(heads_[lane], tails_[lane], entries.data());
    if (4 * size > entries.size()) entries.resize(2 * entries.size());
    point_at_storage(lane, size);
  }

  std::array<Entry*, lane_count> heads_{};
  std::array<Entry*, lane_count> tails_{};
  std::array<Entry*, lane_count> limits_{};
  std::array<std::vector<Entry>, lane_count> storage_;
};

}  // namespace manystar
