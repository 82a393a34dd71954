#include "index/corner_graph.hpp"

#include "domain/adjacency.hpp"
#include "index/view.hpp"
#include "system/parallel.hpp"

namespace manystar::hubs {
namespace {

BitMatrix without(const BitMatrix& cells, const BitMatrix& others) {
  BitMatrix rest = cells.copy();
  for (int y = 0; y < rest.height(); ++y) {
    for (std::ptrdiff_t i = 0; i < rest.words_per_row(); ++i) rest.row(y)[i] &= ~others.row(y)[i];
  }
  return rest;
}

}  // namespace

CornerFinder::CornerFinder(const JumpScanner& scanner, bool four)
    : scanner_(scanner),
      four_(four),
      plain_(without(scanner.free_cells(), scanner.corners().bits())),
      plain_transposed_(plain_.transposed()) {}

int CornerFinder::clearance(Node cell, int d) const {
  return run_of_set_bits(plain_, plain_transposed_, cell, d, max_grid_side);
}

bool CornerFinder::is_corner(Node cell, int d, int steps) const {
  return scanner_.corners().bits().test(cell_x(cell) + steps * direction_dx(d),
                                        cell_y(cell) + steps * direction_dy(d));
}

// Each line that turns off the sweep may go no farther than those before it did.
void CornerFinder::sweep(Node cell, int d, int straight, std::vector<Node>& found) const {
  int most =
      clearance(cell, straight) - int{is_corner(cell, straight, clearance(cell, straight) + 1)};
  while (most >= 0 && scanner_.can_move(cell_x(cell), cell_y(cell), d) && !is_corner(cell, d, 1)) {
    cell += direction_step(d);
    int free = clearance(cell, straight);
    if (free <= most && is_corner(cell, straight, free + 1)) {
      found.push_back(cell + direction_step(straight) * static_cast<Node>(free + 1));
      --free;
    }
    most = std::min(most, free);
  }
}

void CornerFinder::find(Node cell, std::vector<Node>& found) const {
  found.clear();
  for (int d = 0; d < directions_under(four_ ? Moves::four : Moves::octile); ++d) {
    Node next = cell;
    while (scanner_.can_move(cell_x(next), cell_y(next), d)) {
      next += direction_step(d) *
              static_cast<Node>(is_diagonal(d) ? 1 : std::max(clearance(next, d), 1));
      if (!is_corner(next, 0, 0)) continue;
      found.push_back(next);
      break;
    }
    if (d < CanonicalLine::first_sweep(four_)) continue;
    sweep(cell, d, four_ || direction_dx(d) > 0 ? 0 : 1, found);
    sweep(cell, d, four_ ? 1 : direction_dy(d) > 0 ? 2 : 3, found);
  }
}

Adjacency CornerFinder::graph() const {
  const BitRank& corners = scanner_.corners();
  std::vector<ArcPart> rows(static_cast<std::size_t>(plain_.height()));
  for_ranges(plain_.height(), 16, [&](int top, int bottom) {
    std::vector<Node> found;
    for (int y = top; y < bottom; ++y) {
      for_each_bit_in_row(corners.bits(), y, [&](int x) {
        find(cell_node(x, y), found);
        for (const Node to : found)
          rows[y].push_back({corners.number(x, y), corners.number(to),
                             open_distance(cell_node(x, y), to, four_)});
      });
    }
  });
  return assemble(corners.count(), rows);
}

}  // namespace manystar::hubs
