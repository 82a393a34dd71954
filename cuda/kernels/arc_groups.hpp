// A node's arcs, in groups of as many as a thread can send in a round. A cell has one group.
#pragma once

#include "kernels/queue_bank.hpp"
#include "manystar/core/graph_domain.hpp"
#include "manystar/core/grid_domain.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

template <class D>
class ArcGroup;

template <class Costs>
class ArcGroup<GridDomain<Costs>> {
 public:
  MANYSTAR_DEVICE ArcGroup(const GridDomain<Costs>& domain, Node node, unsigned /*group*/)
      : domain_(domain), node_(node), slot_(domain.slot(node)) {}

  /// A bit for each lane that has an arc.
  MANYSTAR_DEVICE unsigned lanes() const { return domain_.legal[slot_]; }
  MANYSTAR_DEVICE static bool is_last() { return true; }
  /// The link is what the label keeps in its three bits.
  MANYSTAR_DEVICE Arc<std::uint8_t> arc(unsigned lane) const {
    return domain_.arc(node_, slot_, static_cast<int>(lane));
  }

 private:
  const GridDomain<Costs>& domain_;
  Node node_;
  std::size_t slot_;
};

/// A parent does not fit in a label, so on graphs the link only says "not yet on the way back".
inline constexpr std::uint8_t unvisited_link = 1;

template <>
class ArcGroup<GraphDomain> {
 public:
  MANYSTAR_DEVICE ArcGroup(const GraphDomain& domain, Node node, unsigned group)
      : domain_(domain),
        first_(domain.first[node] + group * fan_out),
        left_(domain.first[node + 1] - first_) {}

  MANYSTAR_DEVICE unsigned lanes() const { return (1U << (is_last() ? left_ : fan_out)) - 1; }
  MANYSTAR_DEVICE bool is_last() const { return left_ <= fan_out; }
  MANYSTAR_DEVICE Arc<std::uint8_t> arc(unsigned lane) const {
    const Node head = domain_.heads[first_ + lane];
    return {head, head, domain_.costs[first_ + lane], unvisited_link};
  }

 private:
  const GraphDomain& domain_;
  std::uint32_t first_;
  std::uint32_t left_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
