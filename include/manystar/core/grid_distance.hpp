#pragma once

#include <cmath>

#include "manystar/core/geometry.hpp"

namespace manystar {

/// Every geometric heuristic on a grid. All but the Euclidean are linear in the separation.
struct GridDistance {
  Cost per_longer = straight_cost;
  Cost per_shorter = octile_diagonal_cost - straight_cost;
  bool euclidean = false;

  MANYSTAR_HOST_DEVICE Cost operator()(Node from, Node to) const {
    const Separation apart = separation(from, to);
    const auto longer = static_cast<Cost>(apart.longer);
    const auto shorter = static_cast<Cost>(apart.shorter);
    if (!euclidean) return longer * per_longer + shorter * per_shorter;
    const auto squared = static_cast<double>(longer * longer + shorter * shorter);
    return static_cast<Cost>(std::sqrt(squared) * static_cast<double>(per_longer));
  }
};

}  // namespace manystar
