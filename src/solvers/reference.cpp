// Textbook A* (Hart, Nilsson and Raphael, 1968): flat arrays and a flat binary heap. An improved
// node is pushed again, and reopened if need be; its older entries are skipped when they surface.
// It takes no shortcuts, so it is both the oracle for the other solvers and their baseline.

#include "manystar/core/binary_heap.hpp"
#include "manystar/core/labels.hpp"
#include "search/problems.hpp"
#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

template <class P>
class ReferenceSearch final : public Search {
 public:
  explicit ReferenceSearch(const P& problem)
      : problem_(problem), labels_(problem.domain.slot_count()) {}

  static std::size_t bytes(const P& problem) {
    return Labels<Link>::bytes(problem.domain.slot_count());
  }

  [[gnu::flatten]] Outcome run(Task task, Trail* trail, Observer* observer) override {
    const auto domain = problem_.domain;
    const auto ranking = problem_.ranking;
    Outcome outcome;
    labels_.forget_all();
    open_.clear();

    const auto relax = [&](Node from, Arc<Link> arc, Cost g) {
      if (g >= labels_.g(arc.slot)) return;
      const Cost h = ranking.estimate(arc.node, task.goal);
      if (!ranking.affordable(g, h)) return;
      const OpenEntry entry = ranking.entry(task, arc.node, g, h);
      if (observer)
        observer->on({reach_kind(labels_.is_reached(arc.slot)), arc.node, from, g, entry.f});
      outcome.reopened += labels_.is_closed(arc.slot);
      labels_.open(arc.slot, g, arc.link);
      open_.push(entry);
      ++outcome.generated;
    };

    relax(task.start, {task.start, domain.slot(task.start), 0, {}}, 0);
    while (!open_.empty()) {
      const OpenEntry best = open_.pop();
      const Node node = best.node();
      const std::size_t slot = domain.slot(node);
      if (labels_.is_closed(slot)) continue;
      const Cost g = labels_.g(slot);
      if (node == task.goal) return finish_at_goal(domain, labels_, task, outcome, g, trail);
      if (problem_.limit.is_reached(outcome.expanded)) return outcome.gave_up();
      ++outcome.expanded;
      labels_.close(slot);
      if (observer) observer->on(expansion_event(domain, labels_, task, best));
      domain.for_each_successor(node, [&](Arc<Link> arc) { relax(node, arc, g + arc.cost); });
    }
    return outcome;
  }

 private:
  using Link = typename P::Link;

  const P& problem_;
  Labels<Link> labels_;
  BinaryHeap open_;
};

}  // namespace

SolverInfo reference_solver() {
  return {.name = "reference",
          .summary = "Textbook A* with a flat binary heap",
          .domains = all_domains(),
          .features = astar_features(),
          .tests_components = false,
          .objection =
              [](const Map& /*map*/, const Options& options) {
                return options.open_list > OpenList::binary
                           ? "its open list is always the binary heap"
                           : "";
              },
          .prepare = engine_on_any_map<ReferenceSearch>};
}

}  // namespace manystar
