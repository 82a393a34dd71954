// The best-first loop, with the domain, the ranking and the open list as policies.
#pragma once

#include <array>
#include <span>
#include <utility>

#include "manystar/core/labels.hpp"
#include "manystar/core/problem.hpp"

namespace manystar {

template <class P, class Queue>
class BestFirstSearch final : public Search {
 public:
  explicit BestFirstSearch(const P& problem)
      : problem_(problem), labels_(problem.domain.slot_count()), open_(problem.queue_setup()) {}

  static std::size_t bytes(const P& problem) {
    return Labels<Link>::bytes(problem.domain.slot_count()) +
           Queue::bytes_a_slot * problem.domain.slot_count();
  }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    const Outcome outcome =
        observer != nullptr ? search<true>(task, observer) : search<false>(task, nullptr);
    if (outcome.status != Status::found) return outcome;
    return finish_at_goal(problem_.domain, labels_, task, outcome, outcome.cost, trail);
  }

 private:
  using Link = typename P::Link;

  template <bool observed>
  [[gnu::flatten]] Outcome search(Task task, Observer* observer) {
    const auto domain = problem_.domain;
    const auto ranking = problem_.ranking;
    Outcome outcome;
    labels_.forget_all();
    open_.clear();

    const auto reach = [&](Node from, Arc<Link> arc, Cost g) {
      const Cost h = ranking.estimate(arc.node, task.goal);
      if (!ranking.affordable(g, h)) return;
      if (labels_.is_closed(arc.slot)) {
        if (!ranking.reopens) return;
        ++outcome.reopened;
      }
      const OpenEntry entry = ranking.entry(task, arc.node, g, h);
      if constexpr (observed) {
        observer->on({reach_kind(labels_.is_reached(arc.slot)), arc.node, from, g, entry.f});
      }
      labels_.open(arc.slot, g, arc.link);
      open_.push(entry);
      ++outcome.generated;
    };

    reach(task.start, {task.start, domain.slot(task.start), 0, {}}, 0);
    while (!open_.empty()) {
      const OpenEntry best = open_.pop();
      const Node node = best.node();
      const std::size_t slot = domain.slot(node);
      if (labels_.is_closed(slot)) continue;
      const Cost g = labels_.g(slot);
      if (node == task.goal) return outcome.found(g);
      if (problem_.limit.is_reached(outcome.expanded)) return outcome.gave_up();
      ++outcome.expanded;
      labels_.close(slot);
      if constexpr (observed) observer->on(expansion_event(domain, labels_, task, best));
      // Whether an arc improves its head is unpredictable, so the winners are picked out first.
      std::array<Arc<Link>, 16> winners;
      std::size_t count = 0;
      const auto reach_winners = [&] {
        for (const Arc<Link>& arc : std::span(winners.data(), std::exchange(count, 0))) {
          reach(node, arc, g + arc.cost);
        }
      };
      domain.for_each_successor(node, [&](Arc<Link> arc) {
        winners[count] = arc;
        count += static_cast<std::size_t>(g + arc.cost < labels_.g(arc.slot));
        if (count == winners.size()) [[unlikely]]
          reach_winners();
      });
      reach_winners();
    }
    return outcome;
  }

  const P& problem_;
  Labels<Link> labels_;
  Queue open_;
};

}  // namespace manystar
