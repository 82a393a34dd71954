#pragma once

#include <algorithm>

#include "kernels/tile_rounds.hpp"
#include "runtime/device_array.hpp"
#include "solvers/resident_domain.hpp"
#include "tiles/tiled_problem.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// The map and the teams' labels, which stay on the device between calls, and the launches' shape.
template <class Costs>
class TilesWorkspace {
 public:
  TilesWorkspace(tiles::TiledGrid<Costs> host_grid, const Options& options)
      : device(options.kernel), grid(host_grid), window_(options.queues) {
    grid.domain = tables_.adopt(grid.domain);
  }

  /// Makes room for `jobs` searches, as far as they fit. Each gets a block if enough of them can
  /// run at once to fill the device better than one search does; otherwise they take turns on all
  /// of it.
  template <template <class, class> class Kernel>
  void plan(std::size_t jobs) {
    const unsigned resident = device.template resident_blocks<Kernel<Costs, GridTeam>>(shape_);
    if (window_ > resident)
      throw InputError("--queues is at most " + std::to_string(resident) + " on this device");
    const unsigned window = window_.value_or(std::min(fitted_window(), resident));
    const std::size_t wanted = std::min<std::size_t>(
        {jobs, device.template resident_blocks<Kernel<Costs, BlockTeam>>(shape_),
         8 * device.multiprocessors()});
    const bool may_split = window == 1 || (!window_ && wanted > window / 2);
    reserve(may_split ? wanted : 1);
    shape_.cooperative = window > 1 && !(may_split && teams_ > window / 2);
    shape_.blocks = shape_.cooperative ? window : static_cast<unsigned>(std::min(teams_, wanted));
  }

  std::size_t teams() const { return shape_.cooperative ? 1 : shape_.blocks; }

  /// Starts the kernel on the grid and the bank, and then `arguments`.
  template <template <class, class> class Kernel, class... Arguments>
  void launch(const Arguments&... arguments) {
    if (shape_.cooperative) {
      device.launch(Kernel<Costs, GridTeam>{grid, bank(), arguments...}, shape_);
    } else {
      device.launch(Kernel<Costs, BlockTeam>{grid, bank(), arguments...}, shape_);
    }
  }

  /// The same for a plan of one job, whose blocks are then one team, however few they are.
  template <class Kernel, class... Arguments>
  void launch_as_one_team(const Arguments&... arguments) {
    device.launch(Kernel{grid, bank(), arguments...},
                  {shape_.blocks, shape_.threads, shape_.shared_bytes, true});
  }

  Device device;
  tiles::TiledGrid<Costs> grid;

 private:
  TileBank bank() const {
    return {{g_.span(), first_written_.span()}, keys_.span(), bounds_.span()};
  }

  /// A frontier is about as many tiles as the map is across. Blocks own tiles at random, so it
  /// takes a few times as many blocks before a tile seldom waits for its own.
  unsigned fitted_window() const {
    return std::min(static_cast<unsigned>((grid.width + grid.height) / tiles::side + 1),
                    grid.tile_count());
  }

  void reserve(std::size_t wanted) {
    if (wanted <= wanted_) return;
    wanted_ = teams_ = 0;
    g_ = {};
    const std::size_t tile_count = grid.tile_count();
    const std::size_t teams =
        count_that_fits_on(device, wanted, tile_count * (tiles::tile_cells + 4) * sizeof(Cost));
    g_.resize(teams * tile_count * tiles::tile_cells);
    first_written_.resize(teams * tile_count);
    keys_.resize(teams * tile_count * 3);
    bounds_.resize(teams);
    teams_ = teams;
    wanted_ = wanted;
  }

  std::optional<unsigned> window_;
  ResidentTables tables_;
  LaunchShape shape_ = {1, tiles::side, SharedTile::bytes};
  std::size_t wanted_ = 0;
  std::size_t teams_ = 0;
  DeviceArray<Cost> g_;
  DeviceArray<std::uint32_t> first_written_;
  DeviceArray<Cost> keys_;
  DeviceArray<Cost> bounds_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
