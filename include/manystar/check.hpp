#pragma once

#include <span>
#include <string>
#include <vector>

#include "manystar/solver.hpp"

namespace manystar {

/// What the optimal cost of a query is known to be. The default is "not known".
struct Optimum {
  enum class Source : std::uint8_t { unknown, published, exact };

  /// A rounded length from a file; infinite where there is no path.
  static Optimum published(double length) { return {Source::published, length, no_cost}; }
  /// `no_cost` where there is no path.
  static Optimum exact(Cost cost) { return {Source::exact, 0, cost}; }

  Source source = Source::unknown;
  double length = 0;
  Cost cost = no_cost;
};

struct CheckReport {
  struct Failure {
    std::size_t query;
    std::string cause;
  };

  std::size_t passed = 0;
  std::size_t limit_reached = 0;
  /// In input order.
  std::vector<Failure> failures;
};

/// Returns `known` (which may be empty) with each unknown optimum filled in by `reference`. For a
/// guarantee of the fewest moves, the optima are numbers of moves, and `known` is no help.
/// Calls that differ only in their queries may share a `reference`, which starts empty.
std::vector<Optimum> find_optima(const Map& map, const Options& options, const Guarantee& guarantee,
                                 std::span<const Query> queries,
                                 std::span<const Optimum> known = {}, Progress* progress = nullptr,
                                 std::optional<Solver>* reference = nullptr);

/// Walks every path, and holds each status and cost to the solver's guarantee.
CheckReport check(const Solver& solver, std::span<const Query> queries, const Results& results,
                  std::span<const Optimum> optima);

/// The same, with the optima from `reference`.
CheckReport check(const Solver& solver, std::span<const Query> queries, const Results& results);

}  // namespace manystar
