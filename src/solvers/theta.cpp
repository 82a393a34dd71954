// Theta* (Nash, Daniel, Koenig and Felner, 2007): A* in which a cell may take its parent's parent
// as its own if it sees it, so that paths run at any angle. They are not the shortest such paths,
// but each cell still gets at least what its best octile move offers, so A*'s argument bounds the
// cost by the octile optimum.

#include <cmath>

#include "manystar/core/labels.hpp"
#include "search/line_of_sight.hpp"
#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

struct ThetaProblem {
  GridProblem<UniformCosts> base;
  LineOfSight sees;
};

/// Diagonals cost exactly what they do on the grid.
Cost line_cost(Node from, Node to) {
  const auto [longer, shorter] = separation(from, to);
  if (longer == shorter) return static_cast<Cost>(longer) * octile_diagonal_cost;
  const double length = std::sqrt(double(longer) * longer + double(shorter) * shorter);
  return static_cast<Cost>(std::llrint(length * static_cast<double>(straight_cost)));
}

bool goes_straight_on(Node a, Node b, Node c) {
  const std::int64_t x1 = cell_x(b) - cell_x(a);
  const std::int64_t y1 = cell_y(b) - cell_y(a);
  const std::int64_t x2 = cell_x(c) - cell_x(b);
  const std::int64_t y2 = cell_y(c) - cell_y(b);
  return x1 * y2 == y1 * x2;
}

class ThetaSearch final : public Search {
 public:
  explicit ThetaSearch(const ThetaProblem& problem)
      : problem_(problem), labels_(problem.base.domain.slot_count()) {}

  static std::size_t bytes(const ThetaProblem& problem) {
    return Labels<Node>::bytes(problem.base.domain.slot_count());
  }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    const UniformGridDomain domain = problem_.base.domain;
    constexpr GridDistance euclidean = {straight_cost, 0, true};
    Outcome outcome;
    const auto reach = [&](Node node, std::size_t slot, Node parent, Cost g) {
      const Cost h = euclidean(node, task.goal);
      if (observer != nullptr)
        observer->on({reach_kind(labels_.is_reached(slot)), node, parent, g, g + h});
      ++outcome.generated;
      labels_.open(slot, g, parent);
      open_.push(OpenEntry::of(g + h, ordered_in_32_bits(static_cast<std::int64_t>(h)), node));
    };

    labels_.forget_all();
    open_.clear();
    reach(task.start, domain.slot(task.start), task.start, 0);
    while (!open_.empty()) {
      const OpenEntry best = open_.pop();
      const Node node = best.node();
      const std::size_t slot = domain.slot(node);
      if (labels_.is_closed(slot)) continue;
      if (node == task.goal)
        return outcome.found(follow(task, trail != nullptr ? *trail : scratch_));
      if (problem_.base.limit.is_reached(outcome.expanded)) return outcome.gave_up();
      ++outcome.expanded;
      labels_.close(slot);
      const Cost g = labels_.g(slot);
      const Node parent = labels_.link(slot);
      const Cost parent_g = labels_.g(domain.slot(parent));
      if (observer != nullptr)
        observer->on({SearchEvent::Kind::expanding, node, parent, g, best.f});
      domain.for_each_successor(node, [&](auto arc) {
        const bool has_this_parent =
            labels_.is_reached(arc.slot) && labels_.link(arc.slot) == parent;
        if (labels_.is_closed(arc.slot) || has_this_parent) return;
        const Cost old_g = labels_.g(arc.slot);
        const Cost direct_g = parent_g + line_cost(parent, arc.node);
        if (direct_g < old_g && problem_.sees(parent, arc.node)) {
          reach(arc.node, arc.slot, parent, direct_g);
        } else if (g + arc.cost < old_g) {
          reach(arc.node, arc.slot, node, g + arc.cost);
        }
      });
    }
    return outcome;
  }

 private:
  /// Keeps only the true turns, and returns the cost of the lines between them.
  Cost follow(Task task, Trail& trail) const {
    trail.assign(1, task.goal);
    while (trail.back() != task.start) {
      const Node parent = labels_.link(problem_.base.domain.slot(trail.back()));
      if (trail.size() > 1 && goes_straight_on(trail[trail.size() - 2], trail.back(), parent))
        trail.pop_back();
      trail.push_back(parent);
    }
    Cost cost = 0;
    for (std::size_t i = 1; i < trail.size(); ++i) cost += line_cost(trail[i - 1], trail[i]);
    return cost;
  }

  const ThetaProblem& problem_;
  Labels<Node> labels_;
  BinaryHeap open_;
  Trail scratch_;
};

}  // namespace

SolverInfo theta_solver() {
  return {
      .name = "theta",
      .summary = "Theta*: paths at any angle",
      .domains = {DomainKind::uniform_grid},
      .moves = {Moves::octile},
      .guarantee = {Guarantee::Kind::any_angle},
      .features = {Feature::max_expansions, Feature::trace},
      .objection =
          [](const Map& /*map*/, const Options& options) {
            return options.paths == PathDetail::cells
                       ? "its paths do not go from cell to cell; use --paths waypoints"
                       : "";
          },
      .prepare =
          [](const Map& map, const Options& options) {
            return make_engine<ThetaSearch>(ThetaProblem{grid_problem<UniformCosts>(map, options),
                                                         LineOfSight(map.grid().free_cells())});
          }};
}

}  // namespace manystar
