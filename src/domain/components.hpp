#pragma once

#include "domain/bit_rank.hpp"
#include "manystar/map.hpp"

namespace manystar {

/// The connected components of a map. They are the same under every move rule, because a diagonal
/// needs both side cells free. Runs of free cells are labelled, not cells, to save time and memory.
class Components {
 public:
  explicit Components(const Map& map);

  /// For a free node. Components are numbered from 0.
  std::uint32_t of(Node node) const { return component_of_run_[runs_.number(node)]; }

 private:
  BitRank runs_;
  Buffer<std::uint32_t> component_of_run_;
};

}  // namespace manystar
