// What a search needs to know about a map. A domain is a small, trivially copyable view of memory
// that someone else owns, so the same one goes to CPU loops and to kernels.
#pragma once

#include <concepts>

#include "manystar/types.hpp"

namespace manystar {

/// One move. `slot` indexes per-node arrays; `link` is the least that leads back to the parent.
template <class Link>
struct Arc {
  Node node;
  std::size_t slot;
  Cost cost;
  Link link;
};

/// From a node to its slot, for tables that are kept apart from the domain. The default suits
/// graphs, whose nodes are their own slots.
struct SlotMap {
  std::size_t stride = std::size_t{1} << 16;
  MANYSTAR_HOST_DEVICE std::size_t operator()(Node node) const {
    return (node >> 16) * stride + (node & 0xffff);
  }
};

template <class D>
concept Domain = requires(const D& domain, Node node, typename D::Link link,
                          void (*visit)(Arc<typename D::Link>)) {
  { domain.slot_count() } -> std::same_as<std::size_t>;
  { domain.slot(node) } -> std::same_as<std::size_t>;
  { domain.slot_map() } -> std::same_as<SlotMap>;
  { domain.parent(node, link) } -> std::same_as<Node>;
  { domain.cost_from_parent(node, link) } -> std::same_as<Cost>;
  domain.for_each_successor(node, visit);
};

}  // namespace manystar
