// Times one of the registry's solvers, and then checks it.
#include "batch/progress_line.hpp"
#include "manystar/error.hpp"
#include "runner/run.hpp"

namespace manystar::experiments {
namespace {

template <class T>
std::vector<T> warm_up_among(const std::vector<T>& items, const Run& run, unsigned threads) {
  return sampled(
      items, run.experiment.warm_up.value_or(std::max<std::size_t>(items.size() / 20, threads)));
}

std::vector<double> time_each(Solver& solver, std::span<const Query> queries) {
  std::vector<double> seconds;
  for (const Query& query : queries) seconds.push_back(solver.solve(query).totals.solve_s);
  return seconds;
}

Json time_routes(const Run& run, const std::vector<Optimum>& sample_optima,
                 const EndOfLimits& end_limits) {
  const Contender& contender = run.contender;
  if (contender.settings.contains("dtype") || contender.on_device)
    throw InputError("dtype and on-device are for fields");
  Solver solver(run.instance.map, contender.options);
  const std::vector<Query> queries = run.queries();
  // `auto` would choose for the warm-up's sake, and it tries a sample anyway.
  if (contender.options.solver != "auto" && !contender.options.emulate_gpu)
    solver.solve(warm_up_among(queries, run, solver.threads()));
  const Results results =
      solver.solve(queries, ProgressLine(run.activity(), queries.size()).counter());
  Json summary = summarise(solver, results.totals);
  summary["peak_memory_bytes"] = end_limits();

  const std::vector<Optimum> optima = run.repeated(sample_optima);
  const CheckReport report = check(solver, queries, results, optima);
  const bool optima_are_costs = solver.guarantee().kind != Guarantee::Kind::fewest_moves;
  const bool times_each = !run.per_query_file.empty() && !contender.options.emulate_gpu;
  Json row = run.judge(results, std::span(optima).first(optima_are_costs ? optima.size() : 0),
                       report, times_each ? time_each(solver, queries) : std::vector<double>());
  row.update(summary);
  return row;
}

// The tables are made once more for the check, so that reading them is outside the timer.
Json time_fields(const Run& run, const std::vector<std::uint64_t>& digests,
                 const EndOfLimits& end_limits) {
  FieldOptions options = {.search = run.contender.options,
                          .dtype = run.contender.dtype,
                          .on_device = run.contender.on_device};
  const std::vector<Query> queries = run.queries();
  Json summary = [&, goals = goals_of(queries)] {
    FieldSolver solver(run.instance.map, options);
    if (!options.search.emulate_gpu)
      solver.each(warm_up_among(goals, run, solver.threads()),
                  [](const FieldTables& /*tables*/) {});
    ProgressLine line(run.activity(), goals.size());
    return summarise(solver, solver.each(goals, [&](const FieldTables& tables) {
      line.counter()->queries_done += tables.count;
    }));
  }();
  summary["peak_memory_bytes"] = end_limits();

  options.on_device = false;
  Json row = field_digests(run.instance.map, options, queries) == run.repeated(digests)
                 ? Json{{"status", "ok"}}
                 : Json{{"status", "wrong"}, {"reason", "a table differs from Dijkstra's"}};
  row.update(summary);
  return row;
}

template <class Right>
Json isolated(const Run& run, Json (*time)(const Run&, const Right&, const EndOfLimits&),
              const Right& right) {
  return Json::parse(in_own_process(run.experiment.limits, [&](const EndOfLimits& end_limits) {
    return to_line(time(run, right, end_limits));
  }));
}

}  // namespace

Json measure_routes(const Run& run, Oracle& oracle) {
  return isolated(run, time_routes, oracle.optima(run.instance, run.contender));
}

Json measure_fields(const Run& run, Oracle& oracle) {
  return isolated(run, time_fields, oracle.digests(run.instance, run.contender));
}

}  // namespace manystar::experiments
