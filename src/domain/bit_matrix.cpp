#include "manystar/core/bit_matrix.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace manystar {
namespace {

using Word = BitMatrix::Word;

/// Swaps ever smaller off-diagonal squares of a 64 x 64 block.
void transpose(std::array<Word, 64>& block) {
  Word mask = 0xffffffff;
  for (unsigned half = 32; half != 0; half /= 2, mask ^= mask << half) {
    for (unsigned i = 0; i < 64; i = (i + half + 1) & ~half) {
      const Word differing = ((block[i] >> half) ^ block[i + half]) & mask;
      block[i] ^= differing << half;
      block[i + half] ^= differing;
    }
  }
}

}  // namespace

BitMatrix::BitMatrix(int width, int height)
    : width_(width),
      height_(height),
      words_per_row_(width / 64 + 1),
      words_(static_cast<std::size_t>(words_per_row_ * (height + 2) + 2)) {}

void BitMatrix::fill(int left, int top, int columns, int rows, bool value) {
  const int right = std::min(left + columns, width_);
  for (int y = std::max(top, 0); y < std::min(top + rows, height_); ++y) {
    for (int x = std::max(left, 0); x < right; x = (x | 63) + 1) {
      const Word mask = (~Word{0} >> (64 - std::min(right - x, 64))) << (x & 63);
      Word& word = row(y)[x >> 6];
      word = value ? word | mask : word & ~mask;
    }
  }
}

std::size_t BitMatrix::count() const {
  std::size_t total = 0;
  for (const Word word : words_) total += static_cast<std::size_t>(std::popcount(word));
  return total;
}

BitMatrix BitMatrix::copy() const {
  BitMatrix result(width_, height_);
  std::copy(words_.begin(), words_.end(), result.words_.begin());
  return result;
}

BitMatrix BitMatrix::transposed() const {
  BitMatrix result(height_, width_);
  for (int top = 0; top < height_; top += 64) {
    for (int left = 0; left < width_; left += 64) {
      std::array<Word, 64> block{};
      for (int i = 0; i < std::min(64, height_ - top); ++i) block[i] = row(top + i)[left / 64];
      transpose(block);
      for (int i = 0; i < std::min(64, width_ - left); ++i) {
        result.row(left + i)[top / 64] = block[i];
      }
    }
  }
  return result;
}

}  // namespace manystar
