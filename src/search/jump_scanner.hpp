#pragma once

#include <array>
#include <bit>

#include "domain/bit_rank.hpp"
#include "manystar/core/geometry.hpp"
#include "manystar/grid.hpp"

namespace manystar {

/// The position of the nearest set bit after, or before, `from`. The frame supplies one.
template <bool forward, class WordAt>
int nearest_bit(const WordAt& word_at, int from) {
  int i = (from + (forward ? 1 : -1)) >> 6;
  using Word = BitMatrix::Word;
  Word word = word_at(i) & (forward ? ~Word{0} << ((from + 1) & 63) : ~Word{0} >> (-from & 63));
  while (word == 0) word = word_at(forward ? ++i : --i);
  return 64 * i + (forward ? std::countr_zero(word) : 63 - std::countl_zero(word));
}

/// How many bits in a row are set next to a cell, in a straight direction. It may stop counting at
/// `enough`.
int run_of_set_bits(const BitMatrix& bits, const BitMatrix& transposed, Node cell, int d,
                    int enough);

std::size_t count_corners(const Grid& grid);

/// Whether corners are so dense that jumps are short, and so many that their tables leave the
/// cache.
bool is_cluttered(const Grid& grid);

/// Finds jump points a machine word at a time, over the map and its transpose. A jump point is a
/// cell that a straight move reaches just as an obstacle beside it ends: always a convex corner.
class JumpScanner {
 public:
  /// The grid must outlive the scanner.
  explicit JumpScanner(const Grid& grid);

  const BitRank& corners() const { return corners_; }
  const BitMatrix& free_cells() const { return free_; }

  /// How many straight moves toward `d` are possible from a cell. It may stop counting at `enough`.
  int free_run(Node cell, int d, int enough) const {
    return run_of_set_bits(free_, free_transposed_, cell, d, enough);
  }

  bool can_move(int x, int y, int d) const {
    const int to_x = x + direction_dx(d);
    const int to_y = y + direction_dy(d);
    return free_.test(to_x, to_y) & free_.test(x, to_y) & free_.test(to_x, y);
  }

  /// The directions to follow from a cell that a straight move toward `arrival` has reached, as a
  /// bit each: straight on, and around each obstacle that ends there. 0 if it is no jump point.
  unsigned onward_directions(Node cell, int arrival) const;

  /// Calls `visit(cell, arrival)` for each jump point first met by diagonal-first lines that leave
  /// `from` in the given directions. Where such a line turns is no jump point of its own.
  template <class Visit>
  void for_each_jump(Node from, unsigned directions, const Visit& visit) const {
    const int x = cell_x(from);
    const int y = cell_y(from);
    if ((directions & 1) != 0) jump<0>(x, y, visit);
    if ((directions & 2) != 0) jump<1>(x, y, visit);
    if ((directions & 4) != 0) jump<2>(x, y, visit);
    if ((directions & 8) != 0) jump<3>(x, y, visit);
    if ((directions & 16) != 0) sweep<4>(x, y, visit);
    if ((directions & 32) != 0) sweep<5>(x, y, visit);
    if ((directions & 64) != 0) sweep<6>(x, y, visit);
    if ((directions & 128) != 0) sweep<7>(x, y, visit);
  }

 private:
  using Word = BitMatrix::Word;

  template <int d, class Visit>
  void jump(int x, int y, const Visit& visit) const {
    constexpr bool horizontal = direction_dy(d) == 0;
    const Word* line = stops_[d].row(horizontal ? y : x);
    int& along = horizontal ? x : y;
    along = nearest_bit<d % 2 == 0>([line](int i) { return line[i]; }, along);
    if (free_.test(x, y)) visit(cell_node(x, y), d);
  }

  template <int d, class Visit>
  void sweep(int x, int y, const Visit& visit) const {
    while (can_move(x, y, d)) {
      x += direction_dx(d);
      y += direction_dy(d);
      jump<(direction_dx(d) > 0 ? 0 : 1)>(x, y, visit);
      jump<(direction_dy(d) > 0 ? 2 : 3)>(x, y, visit);
    }
  }

  const BitMatrix& free_;
  BitMatrix free_transposed_;
  /// Where a scan in each straight direction ends: at blocked cells and at jump points.
  std::array<BitMatrix, 4> stops_;
  BitRank corners_;
};

}  // namespace manystar
