// Seeded queries over random maps, options and thread counts. Every solver that promises the
// optimum must give the reference's exact cost, and every path is walked.
#include <fmt/format.h>

#include <map>

#include "generate/random.hpp"
#include "io/text.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

template <class Enum>
Enum any(Random& random) {
  return static_cast<Enum>(random.below(names_of(Enum{}).size()));
}

Map any_map(Random& random, std::uint64_t seed) {
  const auto side = [&] {
    return 1 + static_cast<int>(random.below(random.below(5) == 0 ? 140 : 40));
  };
  const int width = side();
  const int height = side();
  switch (random.below(6)) {
    case 0: return random_graph(2 + random.below(400), static_cast<Weights>(random.below(4)), seed);
    case 1:
      return random_weighted_grid(width, height, 0.01, random.below(2) == 0 ? 0.02 : 100, seed);
    case 2:
      return generate_map(
          {"random", width, height, seed, static_cast<double>(random.below(45)) / 100});
    default:
      return generate_map(
          {std::string(map_kinds()[random.below(map_kinds().size())]), width, height, seed});
  }
}

Options any_options(Random& random, const SolverInfo& solver, Moves moves) {
  Options options = {.solver = solver.name,
                     .moves = moves,
                     .plain = random.below(4) == 0,
                     .threads = 1 + random.below(4)};
  const auto varies = [&](Feature feature) { return solver.has(feature) && random.below(3) == 0; };
  const bool needs_path = solver.guarantee.kind == Guarantee::Kind::fewest_moves;
  options.paths = !solver.gives_paths ? PathDetail::none
                  : needs_path        ? PathDetail::cells
                                      : any<PathDetail>(random);
  if (varies(Feature::heuristic)) options.heuristic = any<Heuristic>(random);
  if (varies(Feature::weight)) options.weight = static_cast<double>(random.below(7)) / 4;
  if (varies(Feature::tie_break)) options.tie_break = any<TieBreak>(random);
  if (varies(Feature::open_list)) options.open_list = any<OpenList>(random);
  if (varies(Feature::queues)) options.queues = 1 + random.below(64);
  if (varies(Feature::cluster_size)) options.cluster_size = 2 + random.below(20);
  if (solver.default_max_expansions) options.max_expansions = 5000;
  options.emulate_gpu = solver.has(Feature::emulate_gpu) && !solver.unavailable(false).empty();
  options.kernel.schedule_seed = random.below(1000);
  return options;
}

struct Count {
  std::size_t optimal = 0;
  std::size_t other = 0;
  std::size_t wrong = 0;
};

/// Returns the number of queries that the reference has answered.
std::size_t soak_one_map(std::uint64_t seed, std::map<std::string, Count>& counts) {
  Random random(seed);
  const Map map = any_map(random, seed);
  const Moves moves = map.is_graph() ? Moves::octile : any<Moves>(random);
  std::vector<Query> queries = arbitrary_queries(map, 250, seed);
  // Common goals bring in the shared searches.
  for (std::size_t i = 0; seed % 4 == 0 && i < queries.size(); ++i)
    queries[i].goal = queries[i % 5].goal;
  const std::vector<Optimum> optima = find_optima(map, {.moves = moves}, {}, queries);

  std::vector<SolverInfo> all = solvers();
  all.push_back({.name = "auto", .summary = "", .domains = {}});
  for (const SolverInfo& info : all) {
    const Options options = any_options(random, info, moves);
    if (info.name != "auto" && !info.refusal(map, options).empty()) continue;
    if (info.unavailable && !info.unavailable(options.emulate_gpu).empty()) continue;
    Solver solver(map, options);
    // Emulation is slow.
    const auto asked = std::span(queries).first(options.emulate_gpu ? 2 : queries.size());
    const Results results = solver.solve(asked);
    const CheckReport report =
        solver.guarantee().kind == Guarantee::Kind::fewest_moves
            ? check(solver, asked, results)
            : check(solver, asked, results, std::span(optima).first(asked.size()));
    Count& count = counts[info.name];
    (solver.guarantee().is_optimal() ? count.optimal : count.other) += report.passed;
    count.wrong += report.failures.size();
    for (const auto& [query, cause] : report.failures)
      fmt::print("seed {}, {}, query {}: {}\n", seed, info.name, query, cause);
  }
  return queries.size();
}

int soak(std::size_t wanted, std::uint64_t first_seed) {
  std::map<std::string, Count> counts;
  std::size_t queries = 0;
  std::uint64_t seed = first_seed;
  try {
    for (; queries < wanted; ++seed) queries += soak_one_map(seed, counts);
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("seed {}: {}", seed, error.what()));
  }
  Count total;
  fmt::print("{:14}{:>20}{:>20}{:>8}\n", "solver", "equal to reference", "within guarantee",
             "wrong");
  for (const auto& [name, count] : counts) {
    fmt::print("{:14}{:20}{:20}{:8}\n", name, count.optimal, count.other, count.wrong);
    total = {total.optimal + count.optimal, total.other + count.other, total.wrong + count.wrong};
  }
  fmt::print("{:14}{:20}{:20}{:8}\n{} queries on {} maps\n", "all", total.optimal, total.other,
             total.wrong, queries, seed - first_seed);
  return total.wrong == 0 ? 0 : 1;
}

}  // namespace
}  // namespace manystar::test

int main(int argc, char** argv) try {
  using manystar::parse_number;
  return manystar::test::soak(argc > 1 ? parse_number<std::size_t>(argv[1], "QUERIES") : 1000000,
                              argc > 2 ? parse_number<std::uint64_t>(argv[2], "SEED") : 1);
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
