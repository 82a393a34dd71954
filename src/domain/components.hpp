#pragma once

#include <optional>
#include <span>
#include <vector>

#include "domain/bit_rank.hpp"
#include "manystar/map.hpp"

namespace manystar {

/// The strongly connected components of a map. On a grid they are the same under every move rule,
/// because a diagonal needs both side cells free; runs of free cells are labelled, to save memory.
class Components {
 public:
  explicit Components(const Map& map);

  /// For a free node. Components are numbered from 0.
  std::uint32_t of(Node node) const { return component_[runs_ ? runs_->number(node) : node]; }

  /// False only if there is no path. On a grid, true only if there is one.
  bool may_connect(Node from, Node to) const {
    return runs_ ? of(from) == of(to) : of(from) >= of(to) && island_[from] == island_[to];
  }

 private:
  void label_grid(const BitMatrix& free);
  void label_graph(const Adjacency& arcs);

  std::optional<BitRank> runs_;
  /// For each run or node. No arc leads to a higher number.
  Buffer<std::uint32_t> component_;
  /// For each node of a graph, its component when directions are ignored.
  Buffer<std::uint32_t> island_;
};

/// The free nodes of a map, in groups whose members all reach each other.
class ReachableGroups {
 public:
  explicit ReachableGroups(const Map& map);

  std::size_t size() const { return starts_.size() - 1; }
  std::span<const Node> operator[](std::size_t group) const {
    return {nodes_.data() + starts_[group], nodes_.data() + starts_[group + 1]};
  }
  /// Empty if no node is free.
  std::span<const Node> largest() const;

 private:
  std::vector<std::size_t> starts_ = {0};
  Buffer<Node> nodes_;
};

}  // namespace manystar
