// What the commands that route have in common: a map, queries and solver options.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "manystar/io.hpp"
#include "manystar/options.hpp"

namespace manystar::cli {

struct JobArguments {
  std::string map;
  std::string queries;
  std::string from;
  std::string to;
  Options options;

  bool has_queries() const { return !queries.empty() || !from.empty() || !to.empty(); }
};

struct Job {
  explicit Job(const JobArguments& arguments);

  Map map;
  QuerySet set;
};

/// Throws `InputError` if an output would replace an input or another output.
void protect_files(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

/// Calls `use(first, queries, results)` for one piece of the batch after another, sized so that the
/// paths held at a time stay near 256 MB. An empty batch is one piece.
template <class Use>
void solve_in_pieces(Solver& solver, std::span<const Query> queries, Progress* progress,
                     const Use& use) {
  constexpr std::size_t nodes_held = std::size_t{64} << 20;
  std::size_t size = std::size_t{8192} + std::size_t{256} * solver.threads();
  std::size_t first = 0;
  do {
    const auto piece = queries.subspan(first, std::min(size, queries.size() - first));
    const Results results = solver.solve(piece, progress);
    use(first, piece, results);
    first += piece.size();
    size = std::clamp<std::size_t>(piece.size() * nodes_held / (results.path_nodes.size() + 1),
                                   solver.threads(), std::size_t{1} << 20);
  } while (first < queries.size());
}

}  // namespace manystar::cli
