#pragma once

#include <cstdint>

#include "manystar/core/buffer.hpp"
#include "manystar/types.hpp"

namespace manystar {

/// One bit a cell, row by row, inside a frame of zeros: rows -1 and `height`, and columns -1 and
/// `width`, may be read, so that neighbourhood code needs no edge cases.
class BitMatrix {
 public:
  using Word = std::uint64_t;

  BitMatrix() = default;
  BitMatrix(int width, int height);

  int width() const { return width_; }
  int height() const { return height_; }
  std::ptrdiff_t words_per_row() const { return words_per_row_; }

  Word* row(int y) { return words_.data() + 1 + (y + 1) * words_per_row_; }
  const Word* row(int y) const { return words_.data() + 1 + (y + 1) * words_per_row_; }

  bool test(int x, int y) const { return ((row(y)[x >> 6] >> (x & 63)) & 1) != 0; }
  void set(int x, int y, bool value) {
    Word& word = row(y)[x >> 6];
    word = (word & ~(Word{1} << (x & 63))) | (Word{value} << (x & 63));
  }
  /// Sets a rectangle, clipped to the matrix.
  void fill(int left, int top, int columns, int rows, bool value);

  /// Word `i` of row `y`, moved so that each bit holds the cell `dx` (-1, 0 or 1) to its right.
  Word shifted(std::ptrdiff_t i, int y, int dx) const {
    const Word* word = row(y) + i;
    if (dx == 0) return *word;
    return dx > 0 ? (word[0] >> 1) | (word[1] << 63) : (word[0] << 1) | (word[-1] >> 63);
  }

  std::size_t count() const;
  BitMatrix copy() const;
  BitMatrix transposed() const;

 private:
  int width_ = 0;
  int height_ = 0;
  std::ptrdiff_t words_per_row_ = 0;
  Buffer<Word> words_;
};

/// Whether bits `first` to `last` of a row are all set.
MANYSTAR_HOST_DEVICE inline bool all_bits_set(const BitMatrix::Word* row, int first, int last) {
  BitMatrix::Word clear = ~row[first >> 6] & (~BitMatrix::Word{0} << (first & 63));
  for (int i = first >> 6; i < last >> 6; clear = ~row[++i]) {
    if (clear != 0) return false;
  }
  return clear << (63 - (last & 63)) == 0;
}

}  // namespace manystar
