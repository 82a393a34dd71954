// D* Lite (Koenig and Likhachev, 2002): an A* from the goal toward the agent that keeps its labels,
// and after a change repairs only those that bear on the agent's path. Among equal f, labels that
// must rise go first, and then the highest g; the paper's lowest g would flood open ground.
// Every move must cost more than nothing.
#pragma once

#include <algorithm>

#include "manystar/core/cost_scale.hpp"
#include "manystar/core/grid_distance.hpp"
#include "manystar/core/grid_domain.hpp"
#include "manystar/engine.hpp"
#include "search/indexed_heap.hpp"

namespace manystar {

template <class Costs>
class DStarLite {
 public:
  /// What the domain views may change, if `touch` then hears of it.
  DStarLite(const GridDomain<Costs>& domain, GridDistance estimate)
      : domain_(domain),
        estimate_(estimate),
        labels_(domain.slot_count()),
        open_({domain.slot_count(), domain.slot_map()}) {}

  static std::size_t bytes(std::size_t slots) {
    return slots * (sizeof(Label) + IndexedHeap::bytes_a_slot + sizeof(std::uint32_t));
  }

  void restart(Task task) {
    if (labelled_.size() == labels_.size()) std::fill(labels_.begin(), labels_.end(), Label{});
    for (const std::uint32_t slot : labelled_) labels_[slot] = {};
    labelled_.clear();
    open_.clear();
    agent_ = task.start;
    goal_ = task.goal;
    drift_ = 0;
    set_rhs(goal_, domain_.slot(goal_), 0);
  }

  void move_to(Node cell) {
    // Queued keys stay lower bounds if all later ones are raised by how far the agent has come.
    drift_ += estimate_(agent_, cell);
    agent_ = cell;
    if (drift_ > max_cost_bound) restart({agent_, goal_});
  }

  /// Call for every cell whose moves, or their costs, have changed.
  void touch(Node cell) {
    if (cell != goal_) set_rhs(cell, domain_.slot(cell), best_move(cell).second);
  }

  Outcome plan(std::uint64_t max_expansions, Observer* observer) {
    Outcome outcome;
    const Label& agent = labels_[domain_.slot(agent_)];
    while (!open_.empty() && !is_settled(agent)) {
      const OpenEntry queued = open_.pop();
      const Node node = queued.node();
      const std::size_t slot = domain_.slot(node);
      if (labels_[slot].g() == labels_[slot].rhs()) continue;
      const OpenEntry current = entry(node, labels_[slot]);
      if (queued < current || outcome.expanded == max_expansions) {
        open_.push(current);
        if (queued < current) continue;
        return outcome.gave_up();
      }
      ++outcome.expanded;
      if (observer != nullptr) {
        const Cost g = std::min(labels_[slot].g(), labels_[slot].rhs());
        observer->on({SearchEvent::Kind::expanding, node,
                      node == goal_ ? node : best_move(node).first, g, current.f - drift_});
      }
      labels_[slot].rhs() < labels_[slot].g() ? lower(node, slot) : raise(node, slot);
    }
    return agent.rhs() == no_cost ? outcome : outcome.found(agent.rhs());
  }

  /// The neighbour on the way to the goal and the cost by it, or the cell itself and `no_cost`.
  std::pair<Node, Cost> best_move(Node cell) const {
    std::pair<Node, Cost> best = {cell, no_cost};
    domain_.for_each_successor(cell, [&](auto arc) {
      const Cost g = labels_[arc.slot].g();
      if (g != no_cost && g + arc.cost < best.second) best = {arc.node, g + arc.cost};
    });
    return best;
  }

  /// After a plan that found a path: its cells, from the agent to the goal.
  void append_path(std::vector<Node>& cells) const {
    for (Node cell = agent_; cell != goal_; cell = best_move(cell).first) cells.push_back(cell);
    cells.push_back(goal_);
  }

 private:
  /// g is the cost to the goal that neighbours have been told, and rhs the one that they offer.
  /// Both are stored inverted, so that zeroed memory means "no path".
  struct Label {
    Cost inverted_g = 0;
    Cost inverted_rhs = 0;
    Cost g() const { return ~inverted_g; }
    Cost rhs() const { return ~inverted_rhs; }
  };

  OpenEntry entry(Node node, const Label& label) const {
    const Cost g = std::min(label.g(), label.rhs());
    const std::uint32_t tie =
        label.g() < label.rhs() ? 0 : ~ordered_in_32_bits(static_cast<std::int64_t>(g));
    return OpenEntry::of(g + estimate_(agent_, node) + drift_, tie, node);
  }

  /// Nothing queued could give the agent a cheaper path, or take away the one that it has.
  bool is_settled(const Label& agent) const {
    if (agent.rhs() == no_cost || agent.g() < agent.rhs()) return false;
    return !(open_.top() < OpenEntry::of(agent.rhs() + drift_, 1, 0));
  }

  void set_rhs(Node node, std::size_t slot, Cost rhs) {
    Label& label = labels_[slot];
    if (rhs != no_cost && label.rhs() == no_cost && labelled_.size() < labels_.size()) {
      labelled_.push_back(static_cast<std::uint32_t>(slot));
    }
    label.inverted_rhs = ~rhs;
    if (label.g() != rhs) open_.push(entry(node, label));
  }

  void lower(Node node, std::size_t slot) {
    const Cost g = labels_[slot].rhs();
    labels_[slot].inverted_g = ~g;
    domain_.for_each_successor(node, [&](auto arc) {
      if (g + arc.cost < labels_[arc.slot].rhs()) set_rhs(arc.node, arc.slot, g + arc.cost);
    });
  }

  void raise(Node node, std::size_t slot) {
    const Cost old_g = labels_[slot].g();
    labels_[slot].inverted_g = 0;
    if (labels_[slot].rhs() != no_cost) open_.push(entry(node, labels_[slot]));
    domain_.for_each_successor(node, [&](auto arc) {
      if (labels_[arc.slot].rhs() == old_g + arc.cost) touch(arc.node);
    });
  }

  GridDomain<Costs> domain_;
  GridDistance estimate_;
  Buffer<Label> labels_;
  /// The slots to reset at a restart. Once it is as long as the map, it stands for all.
  std::vector<std::uint32_t> labelled_;
  IndexedHeap open_;
  Node agent_ = 0;
  Node goal_ = 0;
  Cost drift_ = 0;
};

}  // namespace manystar
