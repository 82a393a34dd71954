#pragma once

#include <memory>

#include "manystar/core/domain.hpp"
#include "manystar/core/ranking.hpp"

namespace manystar {

/// All that a search needs besides its query and its workspace.
template <Domain D, class Estimate>
struct Problem {
  using DomainType = D;
  using Link = typename D::Link;

  D domain;
  Ranking<Estimate> ranking;
  std::uint64_t max_expansions = ~std::uint64_t{0};
  /// Keeps alive what `domain` views.
  std::shared_ptr<const void> tables{};
};

}  // namespace manystar
