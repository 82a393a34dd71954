#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/grid_distance.hpp"

namespace manystar {

/// An open list ordered by g plus the distance from a centre that moves.
///
/// The distance is the greatest of eight linear functions, one for each sector around the centre.
/// Each sector has a heap, whose order does not depend on the centre at all. An entry that the
/// centre has left in the wrong sector is still a lower bound, and is moved only if it surfaces.
class SectorQueue {
 public:
  /// `metric` must not be the Euclidean.
  explicit SectorQueue(GridDistance metric) {
    for (unsigned sector = 0; sector < sectors; ++sector) {
      const Cost along_x = (sector & 4) != 0 ? metric.per_shorter : metric.per_longer;
      const Cost along_y = (sector & 4) != 0 ? metric.per_longer : metric.per_shorter;
      slopes_[sector] = {along_x, along_y,
                         ((sector & 1) != 0 ? 0xffffU : 0) | ((sector & 2) != 0 ? 0xffff0000U : 0)};
    }
  }

  struct Best {
    unsigned sector;
    OpenEntry entry;

    bool exists() const { return sector < sectors; }
  };

  void clear() {
    for (BinaryHeap& heap : heaps_) heap.clear();
  }

  std::size_t size() const {
    std::size_t total = 0;
    for (const BinaryHeap& heap : heaps_) total += heap.size();
    return total;
  }

  void centre_on(Node centre) {
    centre_ = centre;
    for (unsigned sector = 0; sector < sectors; ++sector)
      centre_heights_[sector] = height(sector, centre);
  }

  void push(Node node, Cost g, std::uint32_t tie) {
    const unsigned sector = sector_of(node);
    heaps_[sector].push(OpenEntry::of(g + height(sector, node), tie, node));
  }

  Best best() const {
    Best best = {sectors, OpenEntry::of(no_cost - 1, 0, 0)};
    for (unsigned sector = 0; sector < sectors; ++sector) {
      if (heaps_[sector].empty()) continue;
      OpenEntry entry = heaps_[sector].top();
      entry.f -= std::min(entry.f, centre_heights_[sector]);
      if (entry < best.entry) best = {sector, entry};
    }
    return best;
  }

  /// Removes the entry, and returns the g that it was pushed with.
  Cost pop(const Best& best) {
    return heaps_[best.sector].pop().f - height(best.sector, best.entry.node());
  }

  /// Whether an entry's f is the true one, and no mere bound.
  bool is_exact(const Best& best, Cost g) const {
    const unsigned sector = sector_of(best.entry.node());
    return best.entry.f == g + height(sector, best.entry.node()) - centre_heights_[sector];
  }

 private:
  static constexpr unsigned sectors = 8;

  struct Slope {
    Cost along_x;
    Cost along_y;
    /// Mirrors a cell, so that heights rise the other way without becoming negative.
    Node mirror;
  };

  Cost height(unsigned sector, Node node) const {
    const Slope& slope = slopes_[sector];
    return slope.along_x * static_cast<Cost>(cell_x(node ^ slope.mirror)) +
           slope.along_y * static_cast<Cost>(cell_y(node ^ slope.mirror));
  }

  unsigned sector_of(Node node) const {
    const int dx = cell_x(node) - cell_x(centre_);
    const int dy = cell_y(node) - cell_y(centre_);
    return unsigned{dx < 0} + 2 * unsigned{dy < 0} + 4 * unsigned{std::abs(dy) > std::abs(dx)};
  }

  std::array<Slope, sectors> slopes_{};
  std::array<BinaryHeap, sectors> heaps_;
  std::array<Cost, sectors> centre_heights_{};
  Node centre_ = 0;
};

}  // namespace manystar
