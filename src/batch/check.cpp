#include "manystar/check.hpp"

#include <algorithm>
#include <mutex>

#include "manystar/error.hpp"
#include "system/parallel.hpp"
#include "verify/verifier.hpp"

namespace manystar {

std::vector<Optimum> find_optima(const Map& map, const Options& options,
                                 std::span<const Query> queries, std::span<const Optimum> known,
                                 Progress* progress) {
  std::vector<Optimum> optima(known.begin(), known.end());
  optima.resize(queries.size());
  const auto is_unknown = [](const Optimum& o) { return o.source == Optimum::Source::unknown; };
  std::vector<Query> open;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (is_unknown(optima[i])) open.push_back(queries[i]);
  }
  if (progress != nullptr) progress->queries_done += queries.size() - open.size();
  if (open.empty()) return optima;

  Solver reference(map, {.solver = "reference",
                         .moves = options.moves,
                         .threads = options.threads,
                         .paths = PathDetail::none});
  const Results results = reference.solve(open, progress);
  const Cost* cost = results.exact_cost.data();
  for (Optimum& optimum : optima) {
    if (is_unknown(optimum)) optimum = Optimum::exact(*cost++);
  }
  return optima;
}

CheckReport check(const Solver& solver, std::span<const Query> queries, const Results& results,
                  std::span<const Optimum> optima) {
  if (results.size() != queries.size() || optima.size() != queries.size()) {
    throw InputError("a check needs one result and one optimum a query");
  }
  const Guarantee guarantee = solver.guarantee();
  CheckReport report;
  std::mutex mutex;
  const auto check_range = [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) {
      const Answer answer = {results.status[i], results.exact_cost[i], results.nodes(i)};
      std::string fault =
          find_fault(solver.map(), solver.options(), guarantee, queries[i], answer, optima[i]);
      if (fault.empty() && answer.status != Status::limit_reached) continue;
      const std::scoped_lock lock(mutex);
      if (fault.empty()) {
        ++report.limit_reached;
      } else {
        report.failures.push_back({i, std::move(fault)});
      }
    }
  };
  ThreadLimit(solver.threads()).run([&] { for_ranges(queries.size(), 64, check_range); });
  std::sort(report.failures.begin(), report.failures.end(),
            [](const auto& a, const auto& b) { return a.query < b.query; });
  report.passed = queries.size() - report.limit_reached - report.failures.size();
  return report;
}

CheckReport check(const Solver& solver, std::span<const Query> queries, const Results& results) {
  return check(solver, queries, results, find_optima(solver.map(), solver.options(), queries));
}

}  // namespace manystar
