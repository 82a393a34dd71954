#pragma once

#include <bit>

#include "manystar/core/bit_matrix.hpp"
#include "manystar/core/geometry.hpp"

namespace manystar {

/// Numbers the set bits of a matrix in reading order, in 1.5 bits a cell.
class BitRank {
 public:
  explicit BitRank(BitMatrix bits)
      : bits_(std::move(bits)),
        before_word_(static_cast<std::size_t>(bits_.words_per_row() * bits_.height())) {
    for (std::size_t i = 0; i < before_word_.size(); ++i) {
      before_word_[i] = count_;
      count_ += static_cast<std::uint32_t>(std::popcount(bits_.row(0)[i]));
    }
  }

  std::uint32_t count() const { return count_; }
  const BitMatrix& bits() const { return bits_; }

  /// The number of the last set bit at or before this cell.
  std::uint32_t number(int x, int y) const {
    const auto i = static_cast<std::size_t>(y * bits_.words_per_row() + (x >> 6));
    const int in_word = std::popcount(bits_.row(0)[i] << (63 - (x & 63)));
    return before_word_[i] + static_cast<std::uint32_t>(in_word) - 1;
  }
  std::uint32_t number(Node cell) const { return number(cell_x(cell), cell_y(cell)); }

 private:
  BitMatrix bits_;
  Buffer<std::uint32_t> before_word_;
  std::uint32_t count_ = 0;
};

/// Calls `visit(x)` for each set bit of a row, where `word_at(i)` gives the row's words.
template <class WordAt, class Visit>
void for_each_bit(std::ptrdiff_t words, const WordAt& word_at, const Visit& visit) {
  for (std::ptrdiff_t i = 0; i < words; ++i) {
    for (BitMatrix::Word word = word_at(i); word != 0; word &= word - 1) {
      visit(static_cast<int>(i * 64) + std::countr_zero(word));
    }
  }
}

template <class Visit>
void for_each_bit_in_row(const BitMatrix& bits, int y, const Visit& visit) {
  for_each_bit(
      bits.words_per_row(), [row = bits.row(y)](std::ptrdiff_t i) { return row[i]; }, visit);
}

}  // namespace manystar
