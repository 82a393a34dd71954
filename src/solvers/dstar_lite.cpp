// D* Lite's first search, as a solver. Its repairs are reached through `Replanner`.

#include "search/dstar_lite.hpp"

#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

template <class P>
class DStarLiteSearch final : public Search {
 public:
  explicit DStarLiteSearch(const P& problem)
      : problem_(problem), planner_(problem.domain, problem.ranking.estimate.geometric) {}

  static std::size_t bytes(const P& problem) { return Planner::bytes(problem.domain.slot_count()); }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    planner_.restart(task);
    const Outcome outcome = planner_.plan(problem_.limit, observer);
    if (outcome.status == Status::found && trail != nullptr) {
      planner_.append_path(*trail);
      std::reverse(trail->begin(), trail->end());
    }
    return outcome;
  }

 private:
  using Planner = DStarLite<decltype(P::domain.costs)>;

  const P& problem_;
  Planner planner_;
};

}  // namespace

SolverInfo dstar_lite_solver() {
  return {.name = "dstar-lite",
          .summary = "D* Lite, which can repair its search after a change",
          .domains = grid_domains(),
          .features = {Feature::max_expansions, Feature::trace},
          .objection = unless_weights_are_positive,
          .prepare = [](const Map& map, const Options& options) {
            return with_grid_problem(map, options, []<class P>(P problem) {
              return make_engine<DStarLiteSearch<P>>(std::move(problem));
            });
          }};
}

}  // namespace manystar
