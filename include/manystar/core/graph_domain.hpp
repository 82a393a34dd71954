#pragma once

#include "manystar/core/domain.hpp"

namespace manystar {

/// A directed graph with no parallel arcs.
struct GraphDomain {
  /// The parent itself.
  using Link = Node;

  const std::uint32_t* first;
  const Node* heads;
  const Cost* costs;
  std::size_t node_count;

  MANYSTAR_HOST_DEVICE std::size_t slot_count() const { return node_count; }
  MANYSTAR_HOST_DEVICE static std::size_t slot(Node node) { return node; }
  MANYSTAR_HOST_DEVICE static SlotMap slot_map() { return {}; }
  MANYSTAR_HOST_DEVICE static Node parent(Node /*node*/, Link link) { return link; }
  MANYSTAR_HOST_DEVICE Cost cost_from_parent(Node node, Link link) const {
    std::uint32_t i = first[link];
    while (heads[i] != node) ++i;
    return costs[i];
  }

  template <class Visit>
  void for_each_successor(Node node, Visit&& visit) const {
    for (std::uint32_t i = first[node], end = first[node + 1]; i < end; ++i) {
      visit(Arc<Link>{heads[i], heads[i], costs[i], node});
    }
  }
};

static_assert(Domain<GraphDomain>);

}  // namespace manystar
