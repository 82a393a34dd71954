// Breadth-first search: the path of the fewest moves, whatever they cost. The cost that it reports
// is that path's true cost.

#include "field/engines.hpp"
#include "manystar/core/labels.hpp"
#include "search/problems.hpp"
#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

template <class P>
class BreadthFirstSearch final : public Search {
 public:
  explicit BreadthFirstSearch(const P& problem)
      : problem_(problem),
        marks_(problem.domain.slot_count()),
        queue_(problem.domain.slot_count() + 1) {}

  static std::size_t bytes(const P& problem) {
    return problem.domain.slot_count() * (sizeof(Mark) + sizeof(Node));
  }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    const auto domain = problem_.domain;
    Mark* const marks = marks_.data();
    Node* const queue = queue_.data();
    const Mark& goal = marks[domain.slot(task.goal)];
    Outcome outcome;
    std::size_t reached = 1;
    queue[0] = task.start;
    marks[domain.slot(task.start)].reached = true;
    for (; outcome.expanded < reached && !goal.reached &&
           !problem_.limit.is_reached(outcome.expanded);
         ++outcome.expanded) {
      const Node node = queue[outcome.expanded];
      const std::size_t before = reached;
      domain.for_each_successor(node, [&](Arc<Link> arc) {
        if (marks[arc.slot].reached) return;
        marks[arc.slot] = {arc.link, true};
        queue[reached++] = arc.node;
      });
      if (observer != nullptr)
        report(*observer, outcome.expanded, {queue + before, queue + reached});
    }

    outcome.generated = reached;
    if (goal.reached) {
      outcome = outcome.found(walk_links(domain, *this, task, trail));
    } else if (outcome.expanded < reached) {
      outcome = outcome.gave_up();
    }
    for (const Node node : std::span(queue, reached)) marks[domain.slot(node)].reached = false;
    return outcome;
  }

  auto link(std::size_t slot) const { return marks_[slot].link; }

 private:
  using Link = typename P::Link;

  struct Mark {
    Link link;
    bool reached;
  };

  /// `place` is the expanded node's in the queue.
  void report(Observer& observer, std::size_t place, std::span<const Node> children) {
    const auto& domain = problem_.domain;
    if (place == 0) observed_costs_.assign(1, 0);
    const Node node = queue_[place];
    const Cost g = observed_costs_[place];
    observer.on({SearchEvent::Kind::expanding, node,
                 place == 0 ? node : domain.parent(node, link(domain.slot(node))), g, g});
    for (const Node child : children) {
      const Cost child_g = observed_costs_.emplace_back(
          g + domain.cost_from_parent(child, link(domain.slot(child))));
      observer.on({SearchEvent::Kind::generating, child, node, child_g, child_g});
    }
  }

  const P& problem_;
  Buffer<Mark> marks_;
  Buffer<Node> queue_;
  /// Beside the queue, and only for an observer.
  std::vector<Cost> observed_costs_;
};

}  // namespace

SolverInfo bfs_solver() {
  return {.name = "bfs",
          .summary = "Breadth-first search",
          .domains = all_domains(),
          .guarantee = {Guarantee::Kind::fewest_moves},
          .features = {Feature::max_expansions, Feature::trace},
          .prepare = engine_on_any_map<BreadthFirstSearch>,
          .prepare_fields = breadth_first_field_engine};
}

}  // namespace manystar
