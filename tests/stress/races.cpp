// Many threads on one map, one index and one solver, for ThreadSanitizer to watch.
// Usage: manystar_races [THREADS], for the threads within each solver.
#include <fmt/format.h>
#include <tbb/global_control.h>

#include <thread>

#include "io/text.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

std::size_t wrong_answers(const Map& map, unsigned threads) {
  const std::vector<Query> queries = arbitrary_queries(map, 200, 1);
  const std::vector<Optimum> optima = find_optima(map, {.threads = threads}, {}, queries);
  const std::vector<Point> places = {generate_queries(map, 1, 1)[0].start,
                                     generate_queries(map, 1, 2)[0].goal};
  std::optional<Index> index;
  if (map.kind() != DomainKind::weighted_grid) index = Index::build(map, {.threads = threads});
  Solver shared(map, {.solver = "astar", .threads = threads});
  std::atomic<std::size_t> wrong = 0;
  const auto use_everything = [&] {
    wrong += check(shared, queries, shared.solve(queries), optima).failures.size();
    for (const SolverInfo& info : solvers()) {
      Options options = {.solver = info.name, .threads = threads};
      if (info.has(Feature::index)) options.index = index;
      if (info.unavailable || info.default_max_expansions || !info.guarantee.is_optimal() ||
          !info.refusal(map, options).empty())
        continue;
      Solver solver(map, options);
      wrong += check(solver, queries, solver.solve(queries), optima).failures.size();
      wrong += solver.solve(queries.back()).exact_cost[0] != optima.back().cost ? 1 : 0;
      solver.matrix(places, places, [](std::size_t /*first*/, std::span<const double> /*rows*/) {});
    }
    FieldSolver(map, {{.threads = threads}}).each(places, [](const FieldTables& /*tables*/) {});
  };
  std::vector<std::jthread> users(6);
  for (std::jthread& user : users) user = std::jthread(use_everything);
  users.clear();
  return wrong;
}

}  // namespace
}  // namespace manystar::test

int main(int argc, char** argv) try {
  using namespace manystar;
  const unsigned threads = argc > 1 ? parse_number<unsigned>(argv[1], "THREADS") : 1;
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, threads);
  std::size_t wrong = 0;
  for (const Map& map :
       {generate_map({"rectangles", 150, 100}), generate_map({"terrain", 150, 100}),
        test::random_graph(2000, test::Weights::whole, 1)})
    wrong += test::wrong_answers(map, threads);
  fmt::print("{} wrong answers\n", wrong);
  return wrong == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
