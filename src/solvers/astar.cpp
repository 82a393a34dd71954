// The tuned A*. Where moves raise f by a few fixed steps, as on uniform grids with the default
// options, it needs neither a heap nor g, and follows canonical successors only. Everything else
// goes through the general best-first loop.

#include "manystar/core/best_first.hpp"
#include "search/problems.hpp"
#include "search/shared_engine.hpp"
#include "search/step_search.hpp"
#include "solvers/built_in.hpp"

namespace manystar {

SolverInfo astar_solver() {
  return {.name = "astar",
          .summary = "The tuned A*",
          .domains = all_domains(),
          .features = astar_features(),
          .prepare = [](const Map& map, const Options& options) {
            if (suits_step_search(map, options)) return step_search_engine(map, options);
            return with_problem(map, options, []<class P>(P problem) {
              return make_engine<BestFirstSearch<P, BinaryHeap>>(std::move(problem));
            });
          }};
}

}  // namespace manystar
