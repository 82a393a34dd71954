#pragma once

#include <optional>
#include <vector>

#include "index/view.hpp"
#include "manystar/core/labels.hpp"

namespace manystar::hubs {

/// One thread's queries on an index. The cost is the least of: the canonical line between the ends;
/// a link of the start that the goal sees; and a link of each end, through a hub that they share.
class LabelSearch final : public Search {
 public:
  LabelSearch(const IndexView& index, Cost max_cost);

  static std::size_t bytes(const IndexView& index) {
    return index.facts.vertex_count * (index.facts.is_complete != 0 ? 8 : 24);
  }

  Outcome run(Task task, Trail* trail, Observer* observer) override;

 private:
  struct Link {
    Node vertex;
    Cost cost;
    std::span<const HubEntry> label;
  };

  Reach gather_links(Node end, const LabelSet& labels, std::vector<Link>& links) const;
  void scatter_start();
  /// The least cost to a vertex through the start's hubs; at least `far` if there is none.
  Cost through_hubs(std::span<const HubEntry> label) const;
  /// Looks for a path cheaper than `best` that no hub covers. Returns the goal's link on it.
  const Link* search_uncovered(Node goal, Cost& best);

  void trail_through_hub(const Link& goal_link, Cost cost_to_link, Trail& trail) const;
  void trail_of_search(Node last, Trail& trail) const;
  /// Turns the corners of a path, from the goal's side, into a whole trail.
  void add_lines(Task task, Trail& trail);

  const IndexView& index_;
  Cost max_cost_;
  Cost span_;
  /// The start's distance to each hub, plus `floor_`. Each query has a lower floor than the last,
  /// so that old values lose every comparison and need no clearing.
  std::vector<Cost> hub_costs_;
  Cost floor_ = 0;
  std::vector<Link> starts_;
  std::vector<Link> goals_;
  Trail corners_;
  std::optional<Labels<Node>> labels_;
  BinaryHeap open_;
};

}  // namespace manystar::hubs
