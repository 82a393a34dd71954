#include "index/label_search.hpp"

#include <algorithm>

namespace manystar::hubs {
namespace {

/// Leaves room to add a label's distance.
constexpr Cost ceiling = 3 * far;

/// Appends the vertices from a tree's node to its hub. Returns how many lie at no distance from it.
std::size_t climb(const LabelSet& labels, const HubEntry& entry, Trail& trail) {
  std::size_t at_hub = 0;
  for (std::uint32_t place = labels.places[&entry - labels.entries.data()];;) {
    const TreeNode node = labels.trees[place];
    trail.push_back(node.node);
    at_hub += node.up >> 31;
    if (std::exchange(place, node.up & ~top_bit) == (node.up & ~top_bit)) return at_hub;
  }
}

}  // namespace

LabelSearch::LabelSearch(const IndexView& index, Cost max_cost)
    : index_(index),
      max_cost_(max_cost),
      span_(index.span()),
      hub_costs_(index.facts.vertex_count) {
  if (index.facts.is_complete == 0) labels_.emplace(index.facts.vertex_count);
}

Reach LabelSearch::gather_links(Node end, const LabelSet& labels, std::vector<Link>& links) const {
  links.clear();
  return index_.for_each_link(end, [&](Node vertex, Cost cost) {
    const std::span<const HubEntry> label =
        links.emplace_back(Link{vertex, cost, labels.of(vertex)}).label;
    for (std::size_t i = 0; i < 20; i += 5) prefetch(label.data() + std::min(i, label.size()));
  });
}

void LabelSearch::scatter_start() {
  if (floor_ < span_) std::fill(hub_costs_.begin(), hub_costs_.end(), floor_ = ceiling);
  floor_ -= span_;
  Cost* const costs = hub_costs_.data();
  for (const Link& link : starts_) {
    const Cost base = floor_ + link.cost;
    for (const HubEntry& entry : link.label)
      costs[entry.hub] = std::min(costs[entry.hub], base + entry.distance);
  }
}

Cost LabelSearch::through_hubs(std::span<const HubEntry> label) const {
  const Cost* const costs = hub_costs_.data();
  Cost least = no_cost;
  for (const HubEntry& entry : label) least = std::min(least, costs[entry.hub] + entry.distance);
  return least - floor_ < span_ ? least - floor_ : far;
}

Outcome LabelSearch::run(Task task, Trail* trail, Observer* /*observer*/) {
  const GridLinks& grid = index_.grid;
  const Reach start_reach = gather_links(task.start, index_.to_hubs, starts_);
  if (index_.is_grid() && grid.sees(task.start, start_reach, task.goal)) {
    if (trail != nullptr)
      *trail = {task.goal, CanonicalLine(task.start, task.goal, grid.four != 0).turn, task.start};
    const Cost cost = grid.distance(task.start, task.goal);
    return cost <= max_cost_ ? Outcome{}.found(cost) : Outcome{};
  }
  const Reach goal_reach = gather_links(task.goal, index_.goal_labels(), goals_);

  Cost best = far;
  const Link* seen = nullptr;
  for (const Link& link : index_.is_grid() ? std::span(starts_) : std::span<Link>()) {
    const Corner& corner = grid.corners[link.vertex];
    if (!grid.sees(task.goal, goal_reach, corner)) continue;
    const Cost cost = link.cost + grid.distance(corner.cell, task.goal);
    if (cost < best) best = cost, seen = &link;
  }
  scatter_start();
  const Link* by_hub = nullptr;
  for (const Link& link : goals_) {
    const Cost cost = through_hubs(link.label) + link.cost;
    by_hub = cost < best ? &link : by_hub;
    best = std::min(best, cost);
  }
  const Link* by_search = labels_ ? search_uncovered(task.goal, best) : nullptr;
  if (best == far || best > max_cost_) return {};
  if (trail == nullptr) return Outcome{}.found(best);

  if (by_search != nullptr) {
    trail_of_search(by_search->vertex, *trail);
  } else if (by_hub != nullptr) {
    trail_through_hub(*by_hub, best - by_hub->cost, *trail);
  } else {
    trail->push_back(grid.corners[seen->vertex].cell);
  }
  if (index_.is_grid()) add_lines(task, *trail);
  return Outcome{}.found(best);
}

// Every part of a path that no hub covers is not covered either, so A* may stop wherever one is.
const LabelSearch::Link* LabelSearch::search_uncovered(Node goal, Cost& best) {
  Labels<Node>& labels = *labels_;
  labels.forget_all();
  open_.clear();
  const auto reach = [&](Node vertex, Cost g, Node parent) {
    if (g >= labels.g(vertex)) return;
    labels.open(vertex, g, parent);
    open_.push(OpenEntry::of(
        g + (index_.is_grid() ? index_.grid.distance(index_.grid.corners[vertex].cell, goal) : 0),
        0, vertex));
  };
  for (const Link& link : starts_) reach(link.vertex, link.cost, link.vertex);
  while (!open_.empty() && open_.top().f < best) {
    const Node vertex = open_.pop().node();
    if (labels.is_closed(vertex)) continue;
    labels.close(vertex);
    const Cost g = labels.g(vertex);
    if (through_hubs(index_.goal_labels().of(vertex)) <= g) continue;
    const auto link = std::find_if(goals_.begin(), goals_.end(),
                                   [=](const Link& other) { return other.vertex == vertex; });
    if (link != goals_.end()) return best = g + link->cost, &*link;
    index_.arcs().for_each_successor(vertex,
                                     [&](Arc<Node> arc) { reach(arc.node, g + arc.cost, vertex); });
  }
  return nullptr;
}

void LabelSearch::trail_of_search(Node last, Trail& trail) const {
  for (Node vertex = last;; vertex = labels_->link(vertex)) {
    trail.push_back(index_.is_grid() ? index_.grid.corners[vertex].cell : vertex);
    if (labels_->link(vertex) == vertex) return;
  }
}

void LabelSearch::trail_through_hub(const Link& goal_link, Cost cost_to_link, Trail& trail) const {
  const HubEntry& down =
      *std::find_if(goal_link.label.begin(), goal_link.label.end(), [&](const HubEntry& entry) {
        return hub_costs_[entry.hub] + entry.distance == floor_ + cost_to_link;
      });
  const HubEntry* up = nullptr;
  for (const Link* link = starts_.data(); up == nullptr; ++link) {
    const auto entry = std::find_if(link->label.begin(), link->label.end(),
                                    [&](const HubEntry& own) { return own.hub >= down.hub; });
    if (entry != link->label.end() && entry->hub == down.hub &&
        link->cost + entry->distance + down.distance == cost_to_link)
      up = &*entry;
  }
  prefetch(&index_.to_hubs.trees[index_.to_hubs.places[up - index_.to_hubs.entries.data()]]);
  const auto near_hub = static_cast<std::ptrdiff_t>(climb(index_.goal_labels(), down, trail));
  const auto half = std::ssize(trail);
  const auto near_on_way_up = static_cast<std::ptrdiff_t>(climb(index_.to_hubs, *up, trail));
  const auto middle = trail.begin() + half;
  std::reverse(middle, trail.end());
  // Over arcs that cost nothing, the halves may meet before the hub. They are joined where they do.
  const auto meeting =
      std::find_first_of(middle - near_hub, middle, middle, middle + near_on_way_up);
  trail.erase(meeting, std::find(middle, trail.end(), *meeting));
}

void LabelSearch::add_lines(Task task, Trail& trail) {
  const bool four = index_.grid.four != 0;
  std::swap(trail, corners_);
  trail.resize(2 * corners_.size() + 3);
  Node* out = trail.data();
  Node from = *out++ = task.goal;
  for (const Node corner : corners_) {
    *out++ = CanonicalLine(from, corner, four).turn;
    from = *out++ = corner;
  }
  *out++ = CanonicalLine(task.start, from, four).turn;
  *out = task.start;
}

}  // namespace manystar::hubs
