#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

namespace manystar {

/// A monotone bucket queue: a ring of stacks, with a bit each for skipping the empty ones.
/// A push goes to the current bucket or to one less than `size()` beyond it.
template <class Item>
class BucketRing {
 public:
  explicit BucketRing(std::size_t span)
      : tops_(std::bit_ceil(std::max<std::size_t>(span, 64))),
        occupied_(tops_.size() / 64),
        cells_(1024),
        mask_(tops_.size() - 1) {}

  std::size_t size() const { return std::size_t{mask_} + 1; }
  bool empty() const { return waiting_ == 0; }
  std::uint64_t current() const { return current_; }

  /// Takes time for what is left in the queue, not for its size.
  void restart_at(std::uint64_t bucket) {
    for (std::size_t word = position(current_) / 64; waiting_ != 0; word = next_word(word)) {
      waiting_ -= static_cast<std::size_t>(std::popcount(occupied_[word]));
      for (; occupied_[word] != 0; occupied_[word] &= occupied_[word] - 1) {
        tops_[64 * word + static_cast<std::size_t>(std::countr_zero(occupied_[word]))] = 0;
      }
    }
    current_ = bucket;
    used_ = spare_ = 0;
  }

  void push(std::uint64_t bucket, const Item& item) {
    if (spare_ == 0) [[unlikely]]
      add_spare();
    const std::uint32_t cell = std::exchange(spare_, cells_[spare_].below);
    const std::size_t at = position(bucket);
    cells_[cell] = {item, tops_[at]};
    waiting_ += tops_[at] == 0;
    tops_[at] = cell;
    occupied_[at / 64] |= std::uint64_t{1} << (at % 64);
  }

  /// Moves on to the first bucket that holds anything.
  void advance() {
    std::uint64_t ahead = occupied_[position(current_) / 64] >> (current_ % 64);
    while (ahead == 0) {
      current_ = (current_ | 63) + 1;
      ahead = occupied_[position(current_) / 64];
    }
    current_ += static_cast<std::uint64_t>(std::countr_zero(ahead));
  }

  bool current_is_empty() const { return tops_[position(current_)] == 0; }

  /// The newest item of the current bucket.
  Item take() {
    const std::size_t at = position(current_);
    const std::uint32_t top = tops_[at];
    tops_[at] = std::exchange(cells_[top].below, std::exchange(spare_, top));
    const bool emptied = tops_[at] == 0;
    waiting_ -= emptied;
    occupied_[at / 64] ^= std::uint64_t{emptied} << (at % 64);
    return cells_[top].item;
  }

  Item pop() {
    advance();
    return take();
  }

 private:
  struct Cell {
    Item item;
    std::uint32_t below;
  };

  void add_spare() {
    if (++used_ == cells_.size()) cells_.resize(2 * cells_.size());
    cells_[used_].below = 0;
    spare_ = used_;
  }
  std::size_t position(std::uint64_t bucket) const { return bucket & mask_; }
  std::size_t next_word(std::size_t word) const { return (word + 1) & (occupied_.size() - 1); }

  /// Indexes into `cells_`, whose first element stands for "none".
  std::vector<std::uint32_t> tops_;
  std::vector<std::uint64_t> occupied_;
  std::vector<Cell> cells_;
  std::size_t mask_;
  std::uint32_t used_ = 0;
  /// The first of a list of cells that can be used again.
  std::uint32_t spare_ = 0;
  /// The number of occupied buckets.
  std::size_t waiting_ = 0;
  std::uint64_t current_ = 0;
};

}  // namespace manystar
