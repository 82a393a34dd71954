#pragma once

#include <unordered_map>

#include "domain/components.hpp"

namespace manystar {

/// Tells which ends of queries cannot reach each other. On a large grid, labelling the components
/// takes far longer than a few queries do, so those are settled one by one until that has cost a
/// fraction as much.
class Connectivity {
 public:
  explicit Connectivity(const Map& map);

  /// Call before asking about these queries. Returns the seconds spent on labelling.
  double anticipate(std::span<const Query> queries);

  /// For free nodes. False only if there is no path. On a grid, true only if there is one.
  bool may_connect(Node from, Node to) const {
    return components_ ? components_->may_connect(from, to) : settled_.at(key_of(from, to));
  }

 private:
  static std::uint64_t key_of(Node from, Node to) { return std::uint64_t{from} << 32 | to; }
  /// False if the steps run out.
  bool settle(Node from, Node to);

  const Map& map_;
  std::optional<Components> components_;
  std::unordered_map<std::uint64_t, bool> settled_;
  std::size_t steps_left_ = 0;
};

}  // namespace manystar
