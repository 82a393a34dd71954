#include "runner/runner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/progress_line.hpp"
#include "manystar/manystar.hpp"
#include "runner/row_log.hpp"
#include "system/stopwatch.hpp"

namespace manystar::experiments {
namespace {

/// A workload in memory, with its optima under each move rule that has been asked for.
class Instance {
 public:
  explicit Instance(const Workload& workload)
      : workload_(workload),
        map_(workload.recipe ? generate_map(*workload.recipe)
                             : load_map(workload.map_file, workload.blocked)),
        queries_(read_queries(Moves::octile).queries),
        load_s_(loading_.seconds()) {}

  const Map& map() const { return map_; }
  const std::vector<Query>& queries() const { return queries_; }
  double load_s() const { return load_s_; }

  const std::vector<Optimum>& optima(const Solver& solver) {
    const Moves moves = solver.options().moves;
    const bool in_moves = solver.guarantee().kind == Guarantee::Kind::fewest_moves;
    std::vector<Optimum>& optima = optima_[{moves, in_moves}];
    if (optima.empty()) {
      const auto known =
          workload_.query_file.empty() ? std::vector<Optimum>() : read_queries(moves).optima;
      ProgressLine line(workload_.name + ", finding the optima", queries_.size());
      optima =
          find_optima(map_, {.moves = moves}, solver.guarantee(), queries_, known, line.counter());
    }
    return optima;
  }

 private:
  QuerySet read_queries(Moves moves) const {
    if (!workload_.query_file.empty()) return load_queries(workload_.query_file, map_, moves);
    QuerySet set;
    set.queries = generate_queries(map_, workload_.count, workload_.seed);
    if (workload_.corners) set.queries.insert(set.queries.begin(), corner_to_corner(map_));
    return set;
  }

  Stopwatch loading_;
  const Workload& workload_;
  Map map_;
  std::vector<Query> queries_;
  double load_s_;
  std::map<std::pair<Moves, bool>, std::vector<Optimum>> optima_;
};

template <class T>
std::vector<T> sampled(const std::vector<T>& items, std::optional<std::size_t> sample) {
  std::vector<T> chosen(std::min(items.size(), sample.value_or(items.size())));
  for (std::size_t i = 0; i < chosen.size(); ++i)
    chosen[i] = items[i * items.size() / chosen.size()];
  return chosen;
}

double total_cost(const Results& results) {
  double total = 0;
  for (std::size_t i = 0; i < results.size(); ++i)
    total += results.status[i] == Status::found ? results.cost[i] : 0;
  return total;
}

Json measure(Instance& instance, const Contender& contender, const std::string& activity) {
  Solver solver(instance.map(), contender.options);
  const std::vector<Query> queries = sampled(instance.queries(), contender.sample);
  const Results results = solver.solve(queries, ProgressLine(activity, queries.size()).counter());
  const CheckReport report =
      check(solver, queries, results, sampled(instance.optima(solver), contender.sample));

  Json row = {{"status", report.failures.empty() ? "ok" : "wrong"}};
  if (!report.failures.empty()) {
    const auto& [query, cause] = report.failures.front();
    row["reason"] =
        fmt::format("{} wrong, first query {}: {}", report.failures.size(), query, cause);
  }
  const Totals& totals = results.totals;
  row.update(summarise(solver, totals));
  row.update({{"total_cost", total_cost(results)},
              {"load_s", instance.load_s()},
              {"queries_per_s", static_cast<double>(totals.queries) / totals.solve_s},
              {"expanded_per_s", static_cast<double>(totals.expanded) / totals.solve_s}});
  if (contender.options.emulate_gpu) {
    for (const char* time : {"prepare_s", "solve_s", "queries_per_s", "expanded_per_s"})
      row[time] = nullptr;
  }
  return row;
}

Json attempt(Instance& instance, const Contender& contender, const std::string& activity) {
  try {
    return measure(instance, contender, activity);
  } catch (const InputError& error) {
    return {{"status", "refused"}, {"reason", error.what()}};
  } catch (const ResourceError& error) {
    return {{"status", "unavailable"}, {"reason", error.what()}};
  }
}

}  // namespace

std::vector<Json> run_experiment(const Experiment& experiment,
                                 const std::filesystem::path& folder) {
  RowLog log(folder, experiment.fingerprint);
  for (const Workload& workload : experiment.workloads) {
    std::optional<Instance> instance;
    // Solvers take turns, so that a machine's drift touches them all alike.
    for (unsigned repetition = 0; repetition < experiment.repetitions; ++repetition) {
      for (const Contender& contender : experiment.contenders) {
        Json row = {{"map", workload.name}, {"name", contender.name}, {"repetition", repetition}};
        if (log.has(row)) continue;
        if (!instance) instance.emplace(workload);
        row.update({{"experiment", experiment.name},
                    {"version", MANYSTAR_VERSION},
                    {"options", contender.settings}});
        row.update(
            attempt(*instance, contender, fmt::format("{}, {}", workload.name, contender.name)));
        log.append(row);
      }
    }
  }
  return log.rows();
}

}  // namespace manystar::experiments
