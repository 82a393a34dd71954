#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "manystar/core/buffer.hpp"
#include "manystar/core/cost_scale.hpp"

namespace manystar {

/// Between nodes numbered from 0. Whole weights are exact, and others are kept to 1e-6.
struct GraphArc {
  Node from;
  Node to;
  double weight = 1;
};

/// In millionths of a degree.
struct Coordinates {
  std::int32_t longitude;
  std::int32_t latitude;
};

/// Arcs in compressed sparse rows: those of node n are from `first[n]` to `first[n + 1]`.
struct Adjacency {
  Buffer<std::uint32_t> first;
  Buffer<Node> heads;
  Buffer<Cost> costs;
};

/// What the user knows of each node.
struct NodeData {
  /// Without `ids`, node n has the id `first_id + n`.
  std::int64_t first_id = 0;
  /// Ascending, one a node.
  std::vector<std::int64_t> ids{};
  /// One a node, or none.
  std::vector<Coordinates> coordinates{};
};

/// An immutable directed graph. It keeps the lightest of parallel arcs, and no self-loops.
class Graph {
 public:
  static constexpr std::uint64_t max_nodes = std::uint64_t{1} << 31;
  static constexpr std::uint64_t max_arcs = UINT32_MAX - 16;

  Graph(std::size_t node_count, std::span<const GraphArc> arcs, NodeData nodes = {});

  /// These throw `InputError` unless a graph may have this size, or an arc this weight.
  static void check_size(std::size_t node_count, std::size_t arc_count);
  static void check_weight(double weight);

  std::size_t node_count() const { return forward_.first.size() - 1; }
  std::size_t arc_count() const { return forward_.first[node_count()]; }
  const Adjacency& forward() const { return forward_; }
  /// With every arc turned round. It is built on first use.
  const Adjacency& backward() const;

  std::optional<Node> node_with_id(std::int64_t id) const;
  std::int64_t id(Node node) const {
    return nodes_.ids.empty() ? nodes_.first_id + node : nodes_.ids[node];
  }
  std::span<const Coordinates> coordinates() const { return nodes_.coordinates; }
  const CostScale& scale() const { return scale_; }

 private:
  struct Reversal {
    std::once_flag built;
    Adjacency arcs;
  };

  NodeData nodes_;
  CostScale scale_;
  Adjacency forward_;
  std::unique_ptr<Reversal> reversal_ = std::make_unique<Reversal>();
};

}  // namespace manystar
