// Bidirectional A* with balanced potentials (Ikeda et al., 1994; Goldberg and Harrelson, "Computing
// the shortest path: A* search meets graph theory", SODA 2005).
//
// With p(v) = (h(v, goal) - h(start, v)) / 2, the forward search orders by g + p and the backward
// one by g - p. Both are then Dijkstra's algorithm on one graph, whose arcs cost c - p(u) + p(v),
// which a consistent h keeps at 0 or more. The search stops when the two least keys add up to the
// best path so far, and not where the two sides first meet.
//
// Proof. The two keys of a node on a shortest path add up to that path's cost. If it is cheaper
// than the best, each of its nodes has a key below one side's least, so that side has closed it,
// the start forwards and the goal backwards. Some arc of it thus leads from a node closed forwards
// to one closed backwards, and whichever was closed later saw the path across that arc.
//
// Keys are doubled here, to keep them whole.

#include <algorithm>

#include "manystar/core/labels.hpp"
#include "search/bucket_queue.hpp"
#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

template <class P>
struct TwoWayProblem : P {
  decltype(P::domain) backward;
};

template <class P>
class BidirectionalSearch final : public Search {
 public:
  explicit BidirectionalSearch(const TwoWayProblem<P>& problem)
      : problem_(problem),
        forward_(problem, problem.domain),
        backward_(problem, problem.backward) {}

  static std::size_t bytes(const P& problem) {
    return 2 * Labels<Link>::bytes(problem.domain.slot_count());
  }

  [[gnu::flatten]] Outcome run(Task task, Trail* trail, Observer* observer) override {
    task_ = task;
    observer_ = observer;
    best_ = std::min(problem_.ranking.max_cost, max_cost_bound) + 1;
    meeting_.reset();
    start<true>(forward_, task.start);
    start<false>(backward_, task.goal);

    Outcome outcome = {.generated = 2};
    while (forward_.has_next && backward_.has_next &&
           forward_.next.f / 2 + backward_.next.f / 2 < best_) {
      if (problem_.limit.is_reached(outcome.expanded)) return outcome.gave_up();
      ++outcome.expanded;
      // Growing the side with the smaller frontier does the least work.
      outcome.generated += forward_.waiting <= backward_.waiting
                               ? expand<true>(forward_, backward_)
                               : expand<false>(backward_, forward_);
    }
    if (!meeting_) return outcome;
    if (trail != nullptr) {
      walk_links(backward_.domain, backward_.labels, {task.goal, *meeting_}, trail);
      std::reverse(trail->begin(), trail->end());
      trail->pop_back();
      walk_links(forward_.domain, forward_.labels, {task.start, *meeting_}, trail);
    }
    return outcome.found(best_);
  }

 private:
  using Link = typename P::Link;

  struct Side {
    Side(const P& problem, decltype(P::domain) searched)
        : domain(searched),
          labels(searched.slot_count()),
          open({searched.slot_count(), {}, 2 * problem.long_arc}) {}

    decltype(P::domain) domain;
    Labels<Link> labels;
    BucketQueue open;
    Node origin = 0;
    /// The least open entry, taken from the queue in advance.
    OpenEntry next{};
    bool has_next = false;
    std::size_t waiting = 0;
  };

  template <bool forwards>
  OpenEntry entry(Node node, Cost g) const {
    const Cost to_goal = problem_.ranking.estimate(node, task_.goal);
    const Cost from_start = problem_.ranking.estimate(task_.start, node);
    const Cost ahead = forwards ? to_goal : from_start;
    const Cost behind = forwards ? from_start : to_goal;
    return OpenEntry::of(2 * g + ahead - behind,
                         ordered_in_32_bits(static_cast<std::int64_t>(ahead)), node);
  }

  template <bool forwards>
  void start(Side& side, Node origin) {
    side.labels.forget_all();
    side.open.clear();
    side.labels.open(side.domain.slot(origin), 0, {});
    side.origin = origin;
    side.next = entry<forwards>(origin, 0);
    side.has_next = true;
    side.waiting = 0;
  }

  /// Returns the number of nodes that it has queued.
  template <bool forwards>
  std::size_t expand(Side& side, const Side& other) {
    const std::size_t waiting_before = side.waiting;
    const Node node = side.next.node();
    const Cost g = side.labels.g(side.domain.slot(node));
    side.labels.close(side.domain.slot(node));
    if (observer_ != nullptr) {
      observer_->on(expansion_event(side.domain, side.labels, {side.origin, other.origin},
                                    OpenEntry::of(side.next.f / 2, 0, node)));
    }
    side.domain.for_each_successor(node, [&](Arc<Link> arc) {
      const Cost next_g = g + arc.cost;
      if (next_g >= side.labels.g(arc.slot)) return;
      const OpenEntry next = entry<forwards>(arc.node, next_g);
      if (observer_ != nullptr)
        observer_->on(
            {reach_kind(side.labels.is_reached(arc.slot)), arc.node, node, next_g, next.f / 2});
      side.labels.open(arc.slot, next_g, arc.link);
      side.open.push(next);
      ++side.waiting;
      if (other.labels.is_reached(arc.slot) && next_g + other.labels.g(arc.slot) < best_) {
        best_ = next_g + other.labels.g(arc.slot);
        meeting_ = arc.node;
      }
    });
    const std::size_t queued = side.waiting - waiting_before;
    for (side.has_next = false; !side.has_next && side.waiting > 0; --side.waiting) {
      side.next = side.open.pop();
      side.has_next = !side.labels.is_closed(side.domain.slot(side.next.node()));
    }
    return queued;
  }

  const TwoWayProblem<P>& problem_;
  Side forward_;
  Side backward_;
  Task task_{};
  Observer* observer_ = nullptr;
  /// Only cheaper paths are of interest.
  Cost best_ = 0;
  std::optional<Node> meeting_;
};

}  // namespace

SolverInfo bidirectional_solver() {
  return {
      .name = "bidirectional",
      .summary = "A* from both ends",
      .domains = all_domains(),
      .features = {Feature::heuristic, Feature::max_expansions, Feature::max_cost, Feature::trace},
      .objection = unless_admissible,
      .prepare = [](const Map& map, const Options& options) {
        return with_problem(map, options, [&]<class P>(const P& problem) {
          return make_engine<BidirectionalSearch<P>>(
              TwoWayProblem<P>{problem, reversed(problem.domain, map)});
        });
      }};
}

}  // namespace manystar
