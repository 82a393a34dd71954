// D* Lite (Koenig and Likhachev, 2002): an A* from the goal toward the agent that keeps its labels,
// and after a change repairs only those that bear on the agent's path. Among equal f, labels that
// must rise go first, and then the highest g; the paper's lowest g would flood open ground.
// A `SectorQueue` takes the place of the paper's key modifier, which has every queued key go stale
// as the agent moves. Every move must cost more than nothing.
#pragma once

#include <algorithm>
#include <array>

#include "manystar/core/buffer.hpp"
#include "manystar/core/expansion_limit.hpp"
#include "manystar/core/grid_distance.hpp"
#include "manystar/core/grid_domain.hpp"
#include "manystar/engine.hpp"
#include "search/sector_queue.hpp"

namespace manystar {

template <class Costs>
class DStarLite {
 public:
  /// What the domain views may change, if `touch` then hears of it.
  DStarLite(const GridDomain<Costs>& domain, GridDistance estimate)
      : domain_(domain), estimate_(estimate), labels_(domain.slot_count()), open_(estimate) {}

  static std::size_t bytes(std::size_t slots) {
    return slots * (sizeof(Label) + sizeof(std::uint32_t));
  }

  void restart(Task task) {
    if (labelled_.size() == labels_.size()) std::fill(labels_.begin(), labels_.end(), Label{});
    for (const std::uint32_t slot : labelled_) labels_[slot] = {};
    labelled_.clear();
    open_.clear();
    move_to(task.start);
    goal_ = task.goal;
    set_rhs(goal_, domain_.slot(goal_), 0);
  }

  void move_to(Node cell) {
    agent_ = cell;
    open_.centre_on(cell);
  }

  /// Call for every cell whose moves, or their costs, have changed.
  void touch(Node cell) {
    // Entries that never surface would pile up over a long life.
    if (open_.size() > 8 * labels_.size()) restart({agent_, goal_});
    review(cell);
  }

  Outcome plan(const ExpansionLimit& limit, Observer* observer) {
    Outcome outcome;
    const Label& agent = labels_[domain_.slot(agent_)];
    for (auto best = open_.best(); best.exists() && !is_settled(agent, best.entry);
         best = open_.best()) {
      const Node node = best.entry.node();
      const std::size_t slot = domain_.slot(node);
      const Label& label = labels_[slot];
      const Cost g = open_.pop(best);
      // Every change of a label queues it, so an entry that no longer fits it can go.
      if (label.g() == label.rhs() || g != label.least() || best.entry.tie() != tie(label))
        continue;
      if (!open_.is_exact(best, g)) {
        queue(node, label);
        continue;
      }
      if (limit.is_reached(outcome.expanded)) {
        queue(node, label);
        outcome.generated = std::exchange(generated_, 0);
        return outcome.gave_up();
      }
      ++outcome.expanded;
      observer != nullptr ? expand_observed(node, slot, *observer) : expand(node, slot);
    }
    outcome.generated = std::exchange(generated_, 0);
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
    Cost least() const { return std::min(g(), rhs()); }
  };

  static std::uint32_t tie(const Label& label) {
    return label.g() < label.rhs() ? 0
                                   : ~ordered_in_32_bits(static_cast<std::int64_t>(label.rhs()));
  }

  void queue(Node node, const Label& label) {
    ++generated_;
    open_.push(node, label.least(), tie(label));
  }

  /// Nothing queued could give the agent a cheaper path, or take away the one that it has.
  static bool is_settled(const Label& agent, OpenEntry best) {
    if (agent.rhs() == no_cost || agent.g() < agent.rhs()) return false;
    return !(best < OpenEntry::of(agent.rhs(), 1, 0));
  }

  void set_rhs(Node node, std::size_t slot, Cost rhs) {
    Label& label = labels_[slot];
    if (rhs == label.rhs()) return;
    if (rhs != no_cost && label.rhs() == no_cost && labelled_.size() < labels_.size()) {
      labelled_.push_back(static_cast<std::uint32_t>(slot));
    }
    label.inverted_rhs = ~rhs;
    if (label.g() != rhs) queue(node, label);
  }

  void review(Node cell) {
    if (cell != goal_) set_rhs(cell, domain_.slot(cell), best_move(cell).second);
  }

  void expand(Node node, std::size_t slot) {
    labels_[slot].rhs() < labels_[slot].g() ? lower(node, slot) : raise(node, slot);
  }

  /// Finds what was queued by comparing labels, so that `queue` need not ask for an observer.
  [[gnu::noinline]] void expand_observed(Node node, std::size_t slot, Observer& observer) {
    const auto report = [&](SearchEvent::Kind kind, Node cell) {
      const Cost g = labels_[domain_.slot(cell)].least();
      observer.on({kind, cell, cell == goal_ ? cell : best_move(cell).first, g,
                   g + estimate_(cell, agent_)});
    };
    report(SearchEvent::Kind::expanding, node);
    std::array<Label, direction_count> before{};
    domain_.for_each_successor(node, [&](auto arc) { before[arc.link] = labels_[arc.slot]; });
    expand(node, slot);
    if (labels_[slot].g() != labels_[slot].rhs()) report(SearchEvent::Kind::updating, node);
    domain_.for_each_successor(node, [&](auto arc) {
      const Label& now = labels_[arc.slot];
      if (now.rhs() != before[arc.link].rhs() && now.rhs() != now.g())
        report(reach_kind(before[arc.link].least() != no_cost), arc.node);
    });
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
    if (labels_[slot].rhs() != no_cost) queue(node, labels_[slot]);
    domain_.for_each_successor(node, [&](auto arc) {
      if (labels_[arc.slot].rhs() == old_g + arc.cost) review(arc.node);
    });
  }

  GridDomain<Costs> domain_;
  GridDistance estimate_;
  Buffer<Label> labels_;
  /// The slots to reset at a restart. Once it is as long as the map, it stands for all.
  std::vector<std::uint32_t> labelled_;
  SectorQueue open_;
  std::uint64_t generated_ = 0;
  Node agent_ = 0;
  Node goal_ = 0;
};

}  // namespace manystar
