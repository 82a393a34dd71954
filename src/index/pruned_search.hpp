#pragma once

#include <span>
#include <vector>

#include "index/view.hpp"
#include "search/bucket_queue.hpp"

namespace manystar::hubs {

/// The labels while they grow, one a vertex.
using GrowingLabels = std::vector<std::vector<HubEntry>>;

/// A tree of shortest paths in depth-first order, largest subtrees first.
struct TreeEntry {
  Node vertex;
  std::uint32_t parent;
  Cost distance;
};
using Tree = std::vector<TreeEntry>;

/// One direction of labelling: searches follow `arcs`, and add to `far_labels`.
struct Direction {
  GraphDomain arcs;
  const GrowingLabels* root_labels;
  GrowingLabels* far_labels;
};

/// Dijkstra's algorithm that goes no further where the labels so far already give the distance
/// (Akiba, Iwata and Yoshida, 2013). What it keeps are the pairs that no hub covers yet.
class PrunedSearch {
 public:
  explicit PrunedSearch(const GraphDomain& arcs);

  /// Paths through a vertex whose rank is below `rank` are left out too. Those are hubs that are
  /// being searched from at the same time.
  Tree run(const Direction& direction, Node root, std::span<const std::uint32_t> ranks,
           std::uint32_t rank);

 private:
  struct State {
    Cost distance = far;
    std::uint32_t parent = 0;
    /// Whether a shortest path to it passes a better hub.
    bool shadowed = false;
  };

  bool is_covered(const std::vector<HubEntry>& label, Cost distance) const;
  Tree in_depth_first_order();

  std::vector<State> states_;
  /// The root's distance to each hub.
  std::vector<Cost> root_distances_;
  std::vector<Node> reached_;
  BucketQueue open_;
  Tree settled_;
  std::vector<std::uint32_t> sizes_;
  std::vector<std::uint32_t> heaviest_;
  std::vector<std::uint32_t> places_;
};

}  // namespace manystar::hubs
