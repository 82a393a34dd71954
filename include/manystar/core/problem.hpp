#pragma once

#include <memory>

#include "manystar/core/domain.hpp"
#include "manystar/core/expansion_limit.hpp"
#include "manystar/core/ranking.hpp"

namespace manystar {

/// All that a search needs besides its query and its workspace.
template <Domain D, class Estimate, class Rank = Ranking<Estimate>>
struct Problem {
  using Link = typename D::Link;

  D domain;
  Rank ranking;
  ExpansionLimit limit{};
  /// A cost that few arcs exceed.
  Cost long_arc = 1;
  /// Keeps alive what the domain and the heuristic view.
  std::shared_ptr<const void> tables{};

  QueueSetup queue_setup() const { return {domain.slot_count(), domain.slot_map(), long_arc}; }
};

}  // namespace manystar
