// Runs an outside program by the protocol of the Grid-based Path Planning Competition. It times its
// own queries, and gives their lengths but not their paths.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstring>

#include "io/csv_reader.hpp"
#include "io/moving_ai.hpp"
#include "io/query_csv.hpp"
#include "io/text.hpp"
#include "runner/run.hpp"
#include "system/stopwatch.hpp"
#include "verify/verifier.hpp"

namespace manystar::experiments {
namespace {

namespace fs = std::filesystem;

struct Inputs {
  std::string map;
  std::string queries;
};

/// Entries read only Moving AI files. Other maps go as they are, to programs that know them.
Inputs inputs_of(const Run& run) {
  const Map& map = run.instance.map;
  if (map.is_graph()) return {fs::absolute(run.instance.workload.map_file), "queries.csv"};
  if (map.grid().is_weighted() || map.scale().length != 1) return {"grid.npy", "queries.csv"};
  return {"grid.map", "grid.map.scen"};
}

void write_inputs(const Run& run, const Inputs& inputs, std::span<const Query> queries,
                  std::span<const Optimum> optima) {
  const Map& map = run.instance.map;
  if (run.instance.workload.fields) throw InputError("an outside program makes no fields");
  std::vector<double> lengths;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    for (const Point end : {queries[i].start, queries[i].goal}) {
      if (const auto node = map.node_at(end); !node || !map.is_free(*node))
        throw InputError(fmt::format("query {} has a blocked end, or one outside the map", i));
    }
    const double length = length_of(map, optima[i]);
    lengths.push_back(std::isfinite(length) ? length : 0);
  }
  fs::create_directories(run.scratch / "index_data");
  if (!map.is_graph()) save_map(map, run.scratch / inputs.map);
  OutputFile file(run.scratch / inputs.queries);
  inputs.queries.ends_with(".csv") ? write_query_csv(map, queries, file)
                                   : write_scenario(map.grid(), inputs.map, queries, lengths, file);
  file.commit();
}

/// Returns its wall time.
double execute(const Run& run, const Limits& limits, const char* mode, const std::string& map,
               const std::string& queries) {
  const Stopwatch watch;
  in_own_process(limits, [&](const EndOfLimits& /*end*/) -> std::string {
    const fs::path& program = run.contender.peer->program;
    fs::current_path(run.scratch);
    const int nothing = open("/dev/null", O_RDWR);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(nothing, stream);
    execl(program.c_str(), program.c_str(), mode, map.c_str(), queries.c_str(), nullptr);
    throw ResourceError(fmt::format("cannot run {}: {}", program.string(), std::strerror(errno)));
  });
  return watch.seconds();
}

/// Fills in statuses and costs, and returns each query's seconds.
std::vector<double> read_answers(LineReader& lines, std::span<const Query> queries,
                                 Results& results) {
  constexpr std::array<std::string_view, 3> columns = {"path_size", "path_length", "time_cost"};
  CsvReader table(lines, lines.next_filled().value_or(""), columns);
  const auto number = [&](std::size_t column) {
    const double value = table.real_number(*table.find_column(columns[column])).value_or(NAN);
    if (!(value >= 0)) throw InputError(fmt::format("{} must be 0 or more", columns[column]));
    return value;
  };
  results.status.reuse(queries.size());
  results.cost.reuse(queries.size());
  std::vector<double> seconds;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    if (!table.next_row())
      throw InputError(fmt::format("it answers {} of {} queries", i, queries.size()));
    const bool found = number(0) > 0 || queries[i].start == queries[i].goal;
    results.status[i] = found ? Status::found : Status::no_path;
    results.cost[i] = found ? number(1) : INFINITY;
    results.totals.found += found ? 1 : 0;
    results.totals.solve_s += seconds.emplace_back(number(2) * 1e-9);
  }
  return seconds;
}

Json judge_answers(const Run& run, std::span<const Query> queries,
                   std::span<const Optimum> optima) {
  Results results(run.instance.map);
  results.counts_expansions = false;
  std::vector<double> seconds;
  try {
    seconds = LineReader::parse(run.scratch / "result.csv", [&](LineReader& lines) {
      return read_answers(lines, queries, results);
    });
  } catch (const InputError& error) {
    return {{"status", "crashed"}, {"reason", error.what()}};
  }
  const Guarantee guarantee = {run.contender.peer->is_optimal ? Guarantee::Kind::bounded
                                                              : Guarantee::Kind::none};
  CheckReport report;
  for (std::size_t i = 0; i < queries.size(); ++i) {
    // Its lengths are rounded, so they get the tolerance of published ones.
    std::string fault =
        find_fault(results.map, {.paths = PathDetail::none}, guarantee, queries[i],
                   {results.status[i], results.map.cost_within(results.cost[i]), {}},
                   Optimum::published(length_of(results.map, optima[i])));
    if (!fault.empty()) report.failures.push_back({i, std::move(fault)});
  }
  Json row = run.judge(results, optima, report, seconds);
  row.update({{"solver", "gppc"},
              {"guarantee", guarantee.describe()},
              {"device", "cpu"},
              {"threads", 1},
              {"queries", queries.size()},
              {"found", results.totals.found},
              {"solve_s", results.totals.solve_s}});
  return row;
}

}  // namespace

Json measure_peer(const Run& run, Oracle& oracle) {
  if (!run.contender.peer->absence.empty())
    throw RunFailure("unavailable", run.contender.peer->absence);
  const std::vector<Query> queries = run.queries();
  const std::vector<Optimum> optima = run.repeated(oracle.optima(run.instance, run.contender));
  const Inputs inputs = inputs_of(run);
  in_own_process({}, [&](const EndOfLimits& /*end*/) {
    return write_inputs(run, inputs, queries, optima), "";
  });

  const Limits& limits = run.experiment.limits;
  const double prepare_s = execute(run, limits, "-pre", inputs.map, "none");
  execute(run, limits, "-run", inputs.map, inputs.queries);
  Json row = Json::parse(in_own_process({}, [&](const EndOfLimits& /*end*/) {
    return to_line(judge_answers(run, queries, optima));
  }));
  if (row.contains("solve_s")) row["prepare_s"] = prepare_s;
  return row;
}

}  // namespace manystar::experiments
