#include "runner/measure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/progress_line.hpp"
#include "manystar/error.hpp"
#include "system/parallel.hpp"

namespace manystar::experiments {
namespace {

template <class T>
std::vector<T> sampled(const std::vector<T>& items, std::optional<std::size_t> sample,
                       std::size_t repeat) {
  const std::size_t size = std::min(items.size(), sample.value_or(items.size()));
  std::vector<T> chosen(size * repeat);
  for (std::size_t i = 0; i < chosen.size(); ++i)
    chosen[i] = i < size ? items[i * items.size() / size] : chosen[i - size];
  return chosen;
}

double total_cost(const Results& results) {
  double total = 0;
  for (std::size_t i = 0; i < results.size(); ++i)
    total += results.status[i] == Status::found ? results.cost[i] : 0;
  return total;
}

std::vector<Point> goals_of(const std::vector<Query>& queries) {
  std::vector<Point> goals(queries.size());
  std::transform(queries.begin(), queries.end(), goals.begin(),
                 [](const Query& query) { return query.goal; });
  return goals;
}

std::vector<std::size_t> digests_of(const Map& map, const FieldOptions& options,
                                    std::span<const Point> goals) {
  std::vector<std::size_t> digests(goals.size());
  FieldSolver(map, options).each(goals, [&](const FieldTables& tables) {
    const std::string_view bytes(FieldTables::as<char>(tables.distances).data(),
                                 tables.distances.size());
    const std::size_t size = bytes.size() / tables.count;
    for_ranges(tables.count, 1, [&](std::size_t first, std::size_t last) {
      for (std::size_t i = first; i < last; ++i)
        digests[tables.first + i] = std::hash<std::string_view>()(bytes.substr(i * size, size));
    });
  });
  return digests;
}

Json verdict(const std::string& fault) {
  return fault.empty() ? Json{{"status", "ok"}} : Json{{"status", "wrong"}, {"reason", fault}};
}

}  // namespace

Instance::Instance(const Workload& workload)
    : workload_(workload),
      map_(workload.recipe ? generate_map(*workload.recipe)
                           : load_map(workload.map_file, workload.blocked)),
      queries_(read_queries(Moves::octile).queries),
      load_s_(loading_.seconds()) {}

QuerySet Instance::read_queries(Moves moves) const {
  if (!workload_.query_file.empty()) return load_queries(workload_.query_file, map_, moves);
  QuerySet set;
  set.queries = generate_queries(map_, workload_.count, workload_.seed);
  if (workload_.corners) set.queries.insert(set.queries.begin(), corner_to_corner(map_));
  return set;
}

const std::vector<Optimum>& Instance::optima(const Solver& solver) {
  const Moves moves = solver.options().moves;
  std::vector<Optimum>& optima =
      optima_[{moves, solver.guarantee().kind == Guarantee::Kind::fewest_moves}];
  if (optima.empty()) {
    const auto known =
        workload_.query_file.empty() ? std::vector<Optimum>() : read_queries(moves).optima;
    ProgressLine line(workload_.name + ", finding the optima", queries_.size());
    optima =
        find_optima(map_, {.moves = moves}, solver.guarantee(), queries_, known, line.counter());
  }
  return optima;
}

Json Instance::measure_routes(const Contender& contender, const std::string& activity) {
  if (contender.settings.contains("dtype") || contender.on_device)
    throw InputError("dtype and on-device are for fields");
  Solver solver(map_, contender.options);
  const std::vector<Query> queries = sampled(queries_, contender.sample, workload_.repeat);
  const Results results = solver.solve(queries, ProgressLine(activity, queries.size()).counter());
  const auto failures =
      check(solver, queries, results, sampled(optima(solver), contender.sample, workload_.repeat))
          .failures;

  Json row = verdict(failures.empty() ? ""
                                      : fmt::format("{} wrong, first query {}: {}", failures.size(),
                                                    failures[0].query, failures[0].cause));
  row.update(summarise(solver, results.totals));
  row["total_cost"] = total_cost(results);
  return row;
}

// The tables are made once more for the check, so that reading them is outside the timer.
Json Instance::measure_fields(const Contender& contender, const std::string& activity) {
  FieldOptions options = {
      .search = contender.options, .dtype = contender.dtype, .on_device = contender.on_device};
  const std::vector<Point> goals = sampled(goals_of(queries_), contender.sample, workload_.repeat);
  const Json summary = [&] {
    FieldSolver solver(map_, options);
    ProgressLine line(activity, goals.size());
    return summarise(solver, solver.each(goals, [&](const FieldTables& tables) {
      line.counter()->queries_done += tables.count;
    }));
  }();

  std::vector<std::size_t>& right = digests_[{options.search.moves, options.dtype}];
  if (right.empty())
    right = digests_of(map_, {{.solver = "dijkstra", .moves = options.search.moves}, options.dtype},
                       goals_of(queries_));
  options.on_device = false;
  Json row =
      verdict(digests_of(map_, options, goals) == sampled(right, contender.sample, workload_.repeat)
                  ? ""
                  : "a table differs from Dijkstra's");
  row.update(summary);
  return row;
}

Json Instance::measure(const Contender& contender, const std::string& activity) {
  Json row =
      workload_.fields ? measure_fields(contender, activity) : measure_routes(contender, activity);
  const double solve_s = row["solve_s"];
  row.update({{"load_s", load_s_},
              {"queries_per_s", row.value("queries", 0.0) / solve_s},
              {"expanded_per_s", row.value("expanded", 0.0) / solve_s}});
  if (contender.options.emulate_gpu) {
    for (const char* time : {"prepare_s", "solve_s", "queries_per_s", "expanded_per_s"})
      row[time] = nullptr;
  }
  return row;
}

}  // namespace manystar::experiments
