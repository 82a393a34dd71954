#pragma once

#include <algorithm>
#include <cmath>
#include <optional>

#include "kernels/many_queues.hpp"
#include "manystar/error.hpp"
#include "runtime/device_array.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// The labels and queues of a number of teams. They stay on the device between batches.
class QueuesWorkspace {
 public:
  QueuesWorkspace(const Device& device, std::size_t slots, Cost cost_bound,
                  const KernelSettings& settings)
      : device_(device),
        slots_(slots),
        storey_(PackedLabels::storey(std::min(cost_bound, PackedLabels::max_cost_bound))),
        settings_(settings) {}

  unsigned teams() const { return teams_; }

  /// Makes room for as many of `wanted` teams as fit.
  void reserve(unsigned wanted, unsigned queues) {
    if (queues == queues_ && wanted <= wanted_) return;
    if (queues != queues_) capacity_ = first_capacity(queues);
    queues_ = queues;
    allocate(wanted);
  }

  void double_queues() {
    capacity_ *= 2;
    allocate(wanted_);
  }

  QueuesMemory memory() const {
    return {{queues_, capacity_, heaps_.span(), mail_.span(), sent_.span()},
            labels_.span(),
            floors_left_.span(),
            floor_count(),
            storey_};
  }

 private:
  std::uint64_t floor_count() const {
    const std::uint64_t most = PackedLabels::cleared / storey_;
    return settings_.searches_per_clearing == 0 ? most
                                                : std::min(most, settings_.searches_per_clearing);
  }

  /// A frontier is some multiple of the map's side, and stale entries multiply it.
  unsigned first_capacity(unsigned queues) const {
    if (settings_.queue_capacity != 0) return static_cast<unsigned>(settings_.queue_capacity);
    return 128 + static_cast<unsigned>(64 * std::sqrt(static_cast<double>(slots_))) / queues;
  }

  void allocate(unsigned wanted) {
    wanted_ = teams_ = 0;
    labels_ = {};
    heaps_ = {};
    mail_ = {};
    const std::size_t team_bytes =
        slots_ * sizeof(PackedLabels::Word) +
        std::size_t{queues_} * (capacity_ + 2 * fan_out + 1) * sizeof(OpenEntry);
    const std::size_t teams = count_that_fits_on(device_, wanted, team_bytes);
    labels_.assign(teams * slots_, PackedLabels::cleared);
    floors_left_.assign(teams, floor_count());
    heaps_.resize(teams * queues_ * capacity_);
    mail_.resize(teams * queues_ * 2 * fan_out);
    sent_.resize(teams * queues_ * 2);
    teams_ = static_cast<unsigned>(teams);
    wanted_ = wanted;
  }

  const Device& device_;
  std::size_t slots_;
  PackedLabels::Word storey_;
  KernelSettings settings_;
  unsigned wanted_ = 0;
  unsigned teams_ = 0;
  unsigned queues_ = 0;
  unsigned capacity_ = 0;
  DeviceArray<PackedLabels::Word> labels_;
  DeviceArray<std::uint64_t> floors_left_;
  DeviceArray<OpenEntry> heaps_;
  DeviceArray<OpenEntry> mail_;
  DeviceArray<std::uint8_t> sent_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
