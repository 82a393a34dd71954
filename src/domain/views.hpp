// The domains that view a map's memory.
#pragma once

#include "manystar/core/graph_domain.hpp"
#include "manystar/core/grid_domain.hpp"
#include "manystar/map.hpp"

namespace manystar {

/// Where the 64 cells of word `i` of row `y` may move in direction `d`.
inline BitMatrix::Word legal_toward(const BitMatrix& free, std::ptrdiff_t i, int y, int d) {
  const int dx = direction_dx(d);
  const int to_y = y + direction_dy(d);
  return free.row(y)[i] & free.shifted(i, y, dx) & free.row(to_y)[i] & free.shifted(i, to_y, dx);
}

/// A byte a cell, with bit d set where direction d is legal.
Buffer<std::uint8_t> legal_moves(const Grid& grid, Moves moves);

/// The same for one cell.
std::uint8_t legal_moves_at(const BitMatrix& free, int x, int y, Moves moves);

template <class Costs>
GridDomain<Costs> grid_domain(const Grid& grid, Moves moves, const std::uint8_t* legal) {
  GridDomain<Costs> domain = {legal, grid.stride(), static_cast<std::size_t>(grid.height()), {}};
  if constexpr (std::is_same_v<Costs, UniformCosts>) {
    domain.costs = {diagonal_cost(moves)};
  } else {
    domain.costs = WeightedCosts::of(grid.half_costs().data(), moves);
  }
  return domain;
}

inline GraphDomain graph_domain(const Adjacency& arcs) {
  return {arcs.first.data(), arcs.heads.data(), arcs.costs.data(), arcs.first.size() - 1};
}

/// The domain with every arc turned round. A grid is its own.
template <class Costs>
GridDomain<Costs> reversed(const GridDomain<Costs>& domain, const Map& /*map*/) {
  return domain;
}
inline GraphDomain reversed(const GraphDomain& /*domain*/, const Map& map) {
  return graph_domain(map.graph().backward());
}

}  // namespace manystar
