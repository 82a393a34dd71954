#pragma once

#include "manystar/types.hpp"
#include "runtime/span.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// A node's g, whether it is open, and its 3-bit way back, in one word, so that one atomic minimum
/// settles a race for all three. Each search adds a lower floor to its words than the last did, so
/// that old labels lose every comparison and need no clearing.
class PackedLabels {
 public:
  using Word = std::uint64_t;
  static constexpr Word cleared = ~Word{0};

  static constexpr Cost max_cost_bound = (Cost{1} << 59) - 1;

  /// How far apart the floors are when no g exceeds `cost_bound`.
  static constexpr Word storey(Cost cost_bound) { return (cost_bound + 1) << 4; }

  MANYSTAR_DEVICE PackedLabels(Span<Word> words, Word floor, Word storey)
      : words_(words), floor_(floor), storey_(storey) {}

  /// `no_cost` for a node that this search has not reached.
  MANYSTAR_DEVICE Cost g(Word word) const {
    return word - floor_ < storey_ ? (word - floor_) >> 4 : no_cost;
  }
  MANYSTAR_DEVICE static bool is_open(Word word) { return (word & open_bit) != 0; }
  MANYSTAR_DEVICE static std::uint8_t link(Word word) { return word & 7; }

  MANYSTAR_DEVICE Word read(std::size_t slot) const { return words_.atomic_load(slot); }
  /// These return the word from before.
  MANYSTAR_DEVICE Word offer(std::size_t slot, Cost g, unsigned link) const {
    return words_.atomic_min(slot, floor_ + ((g << 4) | open_bit | link));
  }
  MANYSTAR_DEVICE Word close(std::size_t slot) const { return words_.atomic_and(slot, ~open_bit); }
  MANYSTAR_DEVICE void clear_link(std::size_t slot) const { words_.atomic_and(slot, ~Word{7}); }

 private:
  static constexpr Word open_bit = 8;

  Span<Word> words_;
  Word floor_;
  Word storey_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
