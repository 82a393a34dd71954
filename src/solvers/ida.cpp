// IDA* on a map. It is a baseline for studies of memory: a map has many paths to each node, so A*
// is always faster.

#include "manystar/core/deepening.hpp"
#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

template <class P>
struct MapSpace {
  using State = Node;
  const P* problem;

  template <class Visit>
  void for_each_successor(Node node, const Visit& visit) const {
    problem->domain.for_each_successor(node, [&](auto arc) { visit(arc.node, arc.cost); });
  }
  Cost estimate(Node node, Node goal) const { return problem->ranking.estimate(node, goal); }
  /// A map that fits the table has no collisions.
  std::size_t hash(Node node) const { return problem->domain.slot(node); }
};

template <class P>
class IdaSearch final : public Search {
 public:
  explicit IdaSearch(const P& problem)
      : problem_(problem),
        search_({&problem}, std::min(problem.domain.slot_count(), max_ida_table)) {}

  static std::size_t bytes(const P& /*problem*/) { return 24 * max_ida_table; }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    const auto report = [observer](Node node, Node parent, Cost g, Cost f) {
      if (observer != nullptr) observer->on({SearchEvent::Kind::expanding, node, parent, g, f});
    };
    const Outcome outcome =
        search_.run(task.start, task.goal, problem_.ranking.max_cost, problem_.limit, report);
    if (outcome.status == Status::found && trail != nullptr)
      trail->assign(search_.path().rbegin(), search_.path().rend());
    return outcome;
  }

 private:
  const P& problem_;
  DeepeningSearch<MapSpace<P>> search_;
};

}  // namespace

SolverInfo ida_solver() {
  return {.name = "ida",
          .summary = "Iterative-deepening A*, in little memory",
          .domains = all_domains(),
          .features = {Feature::heuristic, Feature::custom_heuristic, Feature::max_expansions,
                       Feature::max_cost, Feature::trace},
          .default_max_expansions = default_ida_expansions,
          .objection = unless_admissible,
          .prepare = engine_on_any_map<IdaSearch>};
}

}  // namespace manystar
