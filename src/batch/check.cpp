#include "manystar/check.hpp"

#include <algorithm>
#include <mutex>

#include "domain/views.hpp"
#include "manystar/error.hpp"
#include "system/parallel.hpp"
#include "verify/verifier.hpp"

namespace manystar {

namespace {

/// The same map with every move at a cost of `straight_cost`, or on a graph of 1, under `king`.
Map with_unit_costs(const Map& map) {
  if (!map.is_graph()) return Map(Grid(map.grid().free_cells().copy()));
  const Graph& graph = map.graph();
  std::vector<GraphArc> arcs;
  NodeData nodes;
  for (Node node = 0; node < graph.node_count(); ++node) {
    nodes.ids.push_back(graph.id(node));
    graph_domain(graph.forward()).for_each_successor(node, [&](auto arc) {
      arcs.push_back({node, arc.node});
    });
  }
  return Map(Graph(graph.node_count(), arcs, std::move(nodes)));
}

}  // namespace

std::vector<Optimum> find_optima(const Map& map, const Options& options, const Guarantee& guarantee,
                                 std::span<const Query> queries, std::span<const Optimum> known,
                                 Progress* progress, std::optional<Solver>* reference) {
  const bool in_moves = guarantee.kind == Guarantee::Kind::fewest_moves;
  std::vector<Optimum> optima(known.begin(), in_moves ? known.begin() : known.end());
  optima.resize(queries.size());
  const auto is_unknown = [](const Optimum& o) { return o.source == Optimum::Source::unknown; };
  std::vector<Query> open;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (is_unknown(optima[i])) open.push_back(queries[i]);
  }
  if (progress != nullptr) progress->queries_done += queries.size() - open.size();
  if (open.empty()) return optima;

  Options settings = {.solver = "reference",
                      .moves = options.moves,
                      .threads = options.threads,
                      .paths = PathDetail::none,
                      .checkpoint = options.checkpoint};
  if (in_moves && !map.is_graph() && options.moves == Moves::octile) settings.moves = Moves::king;
  const Cost unit = in_moves && !map.is_graph() ? straight_cost : 1;
  std::optional<Solver> own;
  std::optional<Solver>& solver = reference != nullptr ? *reference : own;
  if (!solver) solver.emplace(in_moves ? with_unit_costs(map) : map, settings);
  const Results results = solver->solve(open, progress);
  const Cost* cost = results.exact_cost.data();
  for (Optimum& optimum : optima) {
    if (!is_unknown(optimum)) continue;
    optimum = Optimum::exact(*cost == no_cost ? no_cost : *cost / unit);
    ++cost;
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
  return check(solver, queries, results,
               find_optima(solver.map(), solver.options(), solver.guarantee(), queries));
}

}  // namespace manystar
