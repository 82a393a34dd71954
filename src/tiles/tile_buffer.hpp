#pragma once

#include <array>

#include "tiles/tile.hpp"

namespace manystar::tiles {

/// One tile and its halo, in the cache. Sweeps run across rows in SIMD lanes, so for those to the
/// right and left it keeps a transposed copy.
class TileBuffer {
 public:
  static constexpr int pitch = side + 8;

  /// Indexed from the tile's first cell.
  class Plane {
   public:
    Plane() { cells_.fill(wall); }
    Cost* origin() { return cells_.data() + 2 * pitch + 8; }
    const Cost* origin() const { return cells_.data() + 2 * pitch + 8; }

   private:
    alignas(64) std::array<Cost, (side + 4) * pitch + 8> cells_{};
  };

  struct Planes {
    Plane gs;
    Plane straights;
    Plane diagonals;

    Cost g(int at) const { return gs.origin()[at]; }
    Cost straight(int at) const { return straights.origin()[at]; }
    Cost diagonal(int at) const { return diagonals.origin()[at]; }
  };

  void load_costs(const TiledGrid<UniformCosts>& grid, std::uint32_t tile);
  void load_costs(const TiledGrid<WeightedCosts>& grid, std::uint32_t tile);
  /// Null stands for a tile with no g yet. The halo's g is the caller's to fill in.
  void load_g(const Cost* stored);

  /// Returns the number of sweeps.
  unsigned settle(Cost diagonal_rest);

  /// Adds to the counts of cells. Other threads may be reading the rim.
  void store_g(Cost* stored, bool had_g, std::array<std::uint64_t, counter_count>& counts) const;

  Planes upright;

 private:
  Planes transposed_;
};

}  // namespace manystar::tiles
