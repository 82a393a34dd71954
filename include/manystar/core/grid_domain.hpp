#pragma once

#include "manystar/core/domain.hpp"
#include "manystar/core/geometry.hpp"

namespace manystar {

/// The move costs of a grid whose free cells all weigh the same.
struct UniformCosts {
  Cost diagonal;

  MANYSTAR_HOST_DEVICE Cost operator()(std::size_t /*from*/, std::size_t /*to*/,
                                       int direction) const {
    return is_diagonal(direction) ? diagonal : straight_cost;
  }
};

/// The move costs of a weighted grid: each cell pays its own rounded half of a move.
struct WeightedCosts {
  const float* half_costs;
  double diagonal_length;

  MANYSTAR_HOST_DEVICE static WeightedCosts of(const float* half_costs, Moves moves) {
    return {half_costs, moves == Moves::octile ? 1.4142135623730951 : moves == Moves::king ? 1 : 2};
  }
  MANYSTAR_HOST_DEVICE Cost half(float half_cost, bool diagonal) const {
    // Signed conversions are single instructions.
    return static_cast<Cost>(diagonal ? static_cast<std::int64_t>(half_cost * diagonal_length + 0.5)
                                      : static_cast<std::int64_t>(half_cost));
  }
  MANYSTAR_HOST_DEVICE Cost operator()(std::size_t from, std::size_t to, int direction) const {
    return half(half_costs[from], is_diagonal(direction)) +
           half(half_costs[to], is_diagonal(direction));
  }
};

/// A grid under one move rule.
template <class Costs>
struct GridDomain {
  /// The direction of the move that reached the cell.
  using Link = std::uint8_t;

  /// A byte a cell, with bit d set where direction d is legal.
  const std::uint8_t* legal;
  std::size_t stride;
  std::size_t rows;
  Costs costs;

  MANYSTAR_HOST_DEVICE std::size_t slot_count() const { return stride * rows; }
  MANYSTAR_HOST_DEVICE std::size_t slot(Node node) const { return slot_map()(node); }
  MANYSTAR_HOST_DEVICE SlotMap slot_map() const { return {stride}; }
  /// Added to a slot, with wrap-around, this gives the neighbour's.
  MANYSTAR_HOST_DEVICE std::size_t slot_step(int direction) const {
    return std::size_t(direction_dy(direction)) * stride + std::size_t(direction_dx(direction));
  }
  MANYSTAR_HOST_DEVICE Node parent(Node node, Link link) const {
    return node - direction_step(link);
  }
  MANYSTAR_HOST_DEVICE Cost cost_from_parent(Node node, Link link) const {
    return costs(slot(node) - slot_step(link), slot(node), link);
  }
  MANYSTAR_HOST_DEVICE Arc<Link> arc(Node node, std::size_t from, int direction) const {
    const std::size_t to = from + slot_step(direction);
    return {node + direction_step(direction), to, costs(from, to, direction), Link(direction)};
  }

  template <class Visit>
  void for_each_successor(Node node, Visit&& visit) const {
    const std::size_t from = slot(node);
    const unsigned directions = legal[from];
#ifndef __CUDACC__
#pragma GCC unroll 8
#endif
    for (int d = 0; d < direction_count; ++d) {
      if (((directions >> d) & 1) != 0) visit(arc(node, from, d));
    }
  }
};

using UniformGridDomain = GridDomain<UniformCosts>;
using WeightedGridDomain = GridDomain<WeightedCosts>;
static_assert(Domain<UniformGridDomain> && Domain<WeightedGridDomain>);

}  // namespace manystar
