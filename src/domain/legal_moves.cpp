#include "domain/views.hpp"

#include <array>
#include <cstring>

#include "system/parallel.hpp"

namespace manystar {
namespace {

using Word = BitMatrix::Word;

/// Transposes the 8 x 8 bytes of eight words, and then the 8 x 8 bits of each word, so that a word
/// a direction becomes a byte a cell.
void directions_to_cells(std::array<Word, 8>& words) {
  Word mask = 0xffffffff;
  for (unsigned half = 4; half != 0; half /= 2, mask ^= mask << (8 * half)) {
    for (unsigned i = 0; i < 8; i = (i + half + 1) & ~half) {
      const Word differing = ((words[i] >> (8 * half)) ^ words[i + half]) & mask;
      words[i] ^= differing << (8 * half);
      words[i + half] ^= differing;
    }
  }
  for (Word& word : words) {
    const auto swap_bits = [&word](Word which, int distance) {
      const Word differing = (word ^ (word >> distance)) & which;
      word ^= differing ^ (differing << distance);
    };
    swap_bits(0x00aa00aa00aa00aa, 7);
    swap_bits(0x0000cccc0000cccc, 14);
    swap_bits(0x00000000f0f0f0f0, 28);
  }
}

}  // namespace

std::uint8_t legal_moves_at(const BitMatrix& free, int x, int y, Moves moves) {
  unsigned legal = 0;
  for (int d = 0; d < directions_under(moves); ++d)
    legal |= ((legal_toward(free, x / 64, y, d) >> (x % 64)) & 1) << d;
  return static_cast<std::uint8_t>(legal);
}

Buffer<std::uint8_t> legal_moves(const Grid& grid, Moves moves) {
  const std::size_t stride = grid.stride();
  Buffer<std::uint8_t> legal(stride * static_cast<std::size_t>(grid.height()));
  const auto width = static_cast<std::size_t>(grid.width());
  const int directions = directions_under(moves);
  for_ranges(grid.height(), (1U << 20) / width, [&](int top, int bottom) {
    for (int y = top; y < bottom; ++y) {
      for (std::size_t x = 0; x < width; x += 64) {
        std::array<Word, 8> words{};
        for (int d = 0; d < directions; ++d) {
          words[d] = legal_toward(grid.free_cells(), static_cast<std::ptrdiff_t>(x / 64), y, d);
        }
        directions_to_cells(words);
        std::memcpy(&legal[y * stride + x], words.data(), std::min<std::size_t>(64, width - x));
      }
    }
  });
  return legal;
}

}  // namespace manystar
