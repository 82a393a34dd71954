#include "index/grid_links.hpp"

#include <array>

#include "domain/views.hpp"
#include "manystar/error.hpp"
#include "system/parallel.hpp"

namespace manystar::hubs {
namespace {

/// The straight directions that turn off each sweep. A cell's own links come from the first only,
/// so that its sweeps cover each direction once.
constexpr std::array<std::array<int, 2>, direction_count> turns = {
    {{}, {}, {0, 1}, {1, 0}, {0, 2}, {1, 3}, {2, 1}, {3, 0}}};

/// Returns the lists of one direction, and fills `starts` with places in them.
template <int d>
std::vector<std::uint32_t> list_sweeps(const JumpScanner& scanner, std::uint32_t* starts) {
  const BitMatrix& free = scanner.free_cells();
  std::vector<std::uint32_t> lists;
  const auto add = [&](Node cell, int /*arrival*/) {
    lists.push_back(scanner.corners().number(cell));
  };
  for (int top = 0; top < free.height(); ++top) {
    const auto beginnings = [&](std::ptrdiff_t i) {
      return free.row(top)[i] & ~legal_toward(free, i, top, d ^ 1);
    };
    for_each_bit(free.words_per_row(), beginnings, [&](int x) {
      for (int y = top;; x += direction_dx(d), y += direction_dy(d)) {
        scanner.for_each_jump(cell_node(x, y), 1U << turns[d][1], add);
        starts[std::size_t(y) * std::size_t(free.width()) + std::size_t(x)] =
            static_cast<std::uint32_t>(lists.size());
        scanner.for_each_jump(cell_node(x, y), 1U << turns[d][0], add);
        if (!scanner.can_move(x, y, d))
          return lists.push_back(top_bit | static_cast<std::uint32_t>(y));
      }
    });
  }
  return lists;
}

std::vector<BitMatrix::Word> words_of(const BitMatrix& bits) {
  return {bits.row(0), bits.row(bits.height())};
}

}  // namespace

void link_cells(const JumpScanner& scanner, bool four, OwnedIndex& index) {
  const BitMatrix& free = scanner.free_cells();
  const std::size_t cells = std::size_t(free.width()) * std::size_t(free.height());
  const auto sweeps = static_cast<std::size_t>(CanonicalLine::sweep_count(four));
  constexpr std::array listers = {list_sweeps<2>, list_sweeps<3>, list_sweeps<4>,
                                  list_sweeps<5>, list_sweeps<6>, list_sweeps<7>};
  Buffer<std::uint32_t> starts(sweeps * cells);
  std::vector<std::vector<std::uint32_t>> parts(sweeps);
  for_ranges(sweeps, 1, [&](std::size_t sweep, std::size_t last) {
    for (; sweep < last; ++sweep)
      parts[sweep] =
          listers[CanonicalLine::first_sweep(four) - 2 + sweep](scanner, &starts[sweep * cells]);
  });

  std::size_t total = 0;
  for (const auto& part : parts) total += part.size();
  if (total >= top_bit) throw ResourceError("the map is too large for an index");
  Buffer<std::uint32_t> lists(total);
  for (std::size_t sweep = 0, before = 0; sweep < sweeps; before += parts[sweep++].size()) {
    std::copy(parts[sweep].begin(), parts[sweep].end(), lists.begin() + before);
    for (std::uint32_t& start : std::span(&starts[sweep * cells], cells))
      start += static_cast<std::uint32_t>(before);
  }

  std::vector<Corner> corners;
  for (int y = 0; y < free.height(); ++y) {
    for_each_bit_in_row(scanner.corners().bits(), y, [&](int x) {
      starts[std::size_t(y) * std::size_t(free.width()) + std::size_t(x)] =
          top_bit | static_cast<std::uint32_t>(corners.size());
      Corner& corner = corners.emplace_back(Corner{cell_node(x, y), {}});
      for (int d = 0; d < 4; ++d)
        corner.runs[d] =
            static_cast<std::uint16_t>(scanner.free_run(corner.cell, d, max_grid_side));
    });
  }
  index.grid = {free.width(),
                free.height(),
                four ? 1 : 0,
                index.keep(std::move(corners)),
                index.keep(std::move(starts)),
                index.keep(std::move(lists)),
                index.keep(words_of(free)),
                index.keep(words_of(free.transposed()))};
}

}  // namespace manystar::hubs
