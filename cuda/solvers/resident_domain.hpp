#pragma once

#include "manystar/core/estimator.hpp"
#include "manystar/core/graph_domain.hpp"
#include "manystar/core/grid_domain.hpp"
#include "manystar/core/ranking.hpp"
#include "runtime/device_array.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// Holds copies of a domain's and a heuristic's tables in device memory.
class ResidentTables {
 public:
  /// These return the same view, of the copy.
  template <class Costs>
  GridDomain<Costs> adopt(GridDomain<Costs> domain) {
    domain.legal = copy_of(domain.legal, domain.slot_count());
    if constexpr (std::is_same_v<Costs, WeightedCosts>) {
      domain.costs.half_costs = copy_of(domain.costs.half_costs, domain.slot_count());
    }
    return domain;
  }

  template <class T>
  std::span<const T> adopt(std::span<const T> table) {
    return {copy_of(table.data(), table.size()), table.size()};
  }

  GraphDomain adopt(GraphDomain domain) {
    const std::size_t arcs = domain.first[domain.node_count];
    return {copy_of(domain.first, domain.node_count + 1), copy_of(domain.heads, arcs),
            copy_of(domain.costs, arcs), domain.node_count};
  }

  template <class Geometric, int lanes>
  Ranking<Estimator<Geometric, lanes>> adopt(Ranking<Estimator<Geometric, lanes>> ranking,
                                             std::size_t slots) {
    auto& estimate = ranking.estimate;
    estimate.landmarks.rows = copy_of(estimate.landmarks.rows, lanes * slots);
    if constexpr (std::is_same_v<Geometric, GraphDistance>) {
      estimate.geometric.positions = copy_of(estimate.geometric.positions, slots);
    }
    return ranking;
  }

 private:
  template <class T>
  const T* copy_of(const T* table, std::size_t size) {
    if (table == nullptr) return nullptr;
    return reinterpret_cast<const T*>(
        tables_.emplace_back(std::as_bytes(std::span(table, size))).begin());
  }

  std::vector<DeviceArray<std::byte>> tables_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
