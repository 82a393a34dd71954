#include "index/pruned_search.hpp"

#include "search/long_arc.hpp"

#include <algorithm>

namespace manystar::hubs {

PrunedSearch::PrunedSearch(const GraphDomain& arcs)
    : states_(arcs.node_count),
      root_distances_(arcs.node_count, far),
      open_({arcs.node_count, {}, long_among(std::span(arcs.costs, arcs.first[arcs.node_count]))}) {
}

bool PrunedSearch::is_covered(const std::vector<HubEntry>& label, Cost distance) const {
  // The latest hubs are the nearest, and the likeliest to cover it.
  const Cost* const root = root_distances_.data();
  return std::any_of(label.rbegin(), label.rend(), [=](const HubEntry& entry) {
    return root[entry.hub] + entry.distance <= distance;
  });
}

Tree PrunedSearch::run(const Direction& direction, Node root, std::span<const std::uint32_t> ranks,
                       std::uint32_t rank) {
  const std::vector<HubEntry>& root_label = (*direction.root_labels)[root];
  for (const HubEntry& entry : root_label) root_distances_[entry.hub] = entry.distance;
  settled_.clear();
  open_.clear();
  reached_.assign(1, root);
  states_[root] = {0, 0, false};
  open_.push(OpenEntry::of(0, 0, root));
  while (!open_.empty()) {
    const OpenEntry best = open_.pop();
    const Node vertex = best.node();
    State& state = states_[vertex];
    if (best.f != state.distance || is_covered((*direction.far_labels)[vertex], best.f)) continue;
    const bool shadowed = state.shadowed || ranks[vertex] < rank;
    const auto place = static_cast<std::uint32_t>(settled_.size());
    if (!shadowed) settled_.push_back({vertex, state.parent, best.f});
    direction.arcs.for_each_successor(vertex, [&](Arc<Node> arc) {
      State& next = states_[arc.node];
      const Cost distance = best.f + arc.cost;
      if (distance > next.distance) return;
      if (distance == next.distance) return void(next.shadowed |= shadowed);
      if (next.distance == far) reached_.push_back(arc.node);
      next = {distance, place, shadowed};
      prefetch((*direction.far_labels)[arc.node].data() + (*direction.far_labels)[arc.node].size());
      open_.push(OpenEntry::of(distance, 0, arc.node));
    });
  }
  for (const Node vertex : reached_) states_[vertex].distance = far;
  for (const HubEntry& entry : root_label) root_distances_[entry.hub] = far;
  return in_depth_first_order();
}

Tree PrunedSearch::in_depth_first_order() {
  const std::size_t count = settled_.size();
  if (count <= 2) return settled_;
  sizes_.assign(count, 1);
  heaviest_.assign(count, 0);
  for (std::size_t i = count - 1; i > 0; --i) {
    const std::uint32_t parent = settled_[i].parent;
    sizes_[parent] += sizes_[i];
    if (heaviest_[parent] == 0 || sizes_[i] > sizes_[heaviest_[parent]])
      heaviest_[parent] = static_cast<std::uint32_t>(i);
  }
  // Lighter children fill their parent's range from its end, which `sizes_` then tracks.
  Tree tree(count);
  places_.assign(count, 0);
  tree[0] = settled_[0];
  for (std::size_t i = 1; i < count; ++i) {
    const std::uint32_t parent = settled_[i].parent;
    places_[i] = places_[parent] + (heaviest_[parent] == i ? 1 : sizes_[parent] -= sizes_[i]);
    tree[places_[i]] = {settled_[i].vertex, places_[parent], settled_[i].distance};
  }
  return tree;
}

}  // namespace manystar::hubs
