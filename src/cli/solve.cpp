#include <fmt/format.h>

#include <thread>

#include "batch/progress_line.hpp"
#include "cli/commands.hpp"
#include "cli/launcher.hpp"
#include "cli/spread.hpp"
#include "cli/summary_file.hpp"
#include "domain/hashes.hpp"
#include "io/input_file.hpp"
#include "io/trace_writer.hpp"
#include "manystar/error.hpp"
#include "manystar/names.hpp"
#include "manystar/registry.hpp"
#include "system/stopwatch.hpp"

namespace manystar::cli {
namespace {

constexpr std::array<std::string_view, 2> format_names = {"csv", "jsonl"};

Totals trace(Solver& solver, const Query& query, OutputFile& file,
             const Solver::Consumer& consume) {
  TraceWriter writer(file, solver.map(), query);
  const Results results = solver.trace(query, writer);
  writer.finish(results.status[0] == Status::found);
  file.commit();
  consume(0, results);
  return results.totals;
}

void print_summary(const Solver& solver, const Totals& totals, const Ranks* ranks) {
  fmt::print(stderr, "{} ({}; {}{}): {} of {} found", solver.options().solver,
             solver.guarantee().describe(), describe_place(solver),
             ranks != nullptr ? fmt::format(" on each of {} ranks", ranks->count) : "",
             totals.found, totals.queries);
  if (totals.expanded > 0) fmt::print(stderr, ", {} expanded", totals.expanded);
  if (totals.limit_reached > 0) fmt::print(stderr, ", {} reached a limit", totals.limit_reached);
  fmt::print(stderr, "{}\n", describe_times(solver, totals));
  if (totals.queries > 1 && !solver.reason().empty())
    fmt::print(stderr, "chosen because {}\n", solver.reason());
}

/// Prints it too.
Json summarise_check(const Tally& tally) {
  const std::size_t apart = tally.totals.queries - tally.passed - tally.failed;
  for (const std::string& cause : tally.causes) fmt::print(stderr, "{}\n", cause);
  fmt::print(stderr, "check: {} passed, {} failed{}\n", tally.passed, tally.failed,
             apart > 0 ? fmt::format(", {} reached a limit", apart) : "");
  return {{"passed", tally.passed}, {"failed", tally.failed}, {"limit_reached", apart}};
}

void require_one_job(Ranks& ranks, const SolveArguments& arguments) {
  require_agreement(ranks, arguments.command_line, "arguments");
  if (!arguments.trace.empty()) throw InputError("--trace is for one process");
  for (const std::string& input : {arguments.job.map, arguments.job.queries}) {
    if (is_there(input) && std::filesystem::is_other(input))
      throw InputError(fmt::format("every rank reads {}, so it must be a regular file", input));
  }
}

/// `ranks` is null in a process that is alone.
ExitStatus solve_as(Ranks* ranks, const SolveArguments& arguments) {
  if (!arguments.job.has_queries()) throw InputError("give a query file, or --from and --to");
  const auto format =
      static_cast<RowFormat>(position_among(format_names, arguments.format, "format"));
  protect_files({arguments.job.map, arguments.job.queries, arguments.job.index},
                {arguments.output, arguments.summary, arguments.trace});
  if (ranks != nullptr) require_one_job(*ranks, arguments);
  const bool speaks = ranks == nullptr || ranks->own == 0;
  OutputFile output(speaks ? arguments.output : "/dev/null");
  SummaryFile summary_file(speaks ? arguments.summary : "");

  const Stopwatch loading;
  const Job job(arguments.job);
  Options options = options_for(arguments.job, job.map);
  const double load_s = loading.seconds();
  if (ranks != nullptr) {
    require_agreement(*ranks, fmt::format("{} {}", hash_of(job.map), job.query_count()), "files");
    share_computer(*ranks, options);
  }

  const ResultWriter writer = {format, options.paths != PathDetail::none};
  const bool has_paths_to_check =
      arguments.check && (options.solver == "auto" || find_solver(options.solver).gives_paths);
  if (has_paths_to_check && !writer.with_paths) options.paths = PathDetail::waypoints;
  options.trace = !arguments.trace.empty();
  if (options.trace && job.query_count() != 1) throw InputError("--trace needs exactly one query");
  Solver solver(job.map, options);
  solver.expect(job.query_count());
  std::optional<OutputFile> trace_file;
  if (options.trace) trace_file.emplace(arguments.trace);

  output.write(writer.header());
  const TextSink sink = [&](std::string_view text) { output.write(text); };
  RowMaker rows(solver, writer, arguments.check);
  Tally tally;
  std::size_t row = 0;
  job.for_each_chunk([&, line = std::make_shared<ProgressLine>("solving", job.query_count())](
                         const QuerySet& set) {
    const Chunk chunk = {set, std::exchange(row, row + set.queries.size())};
    if (ranks != nullptr) return void(tally += spread(*ranks, solver, rows, chunk, sink));
    const auto consume = [&](std::size_t first, const Results& results) {
      rows.add(chunk, first, results, sink, tally);
    };
    tally.totals += trace_file ? trace(solver, set.queries[0], *trace_file, consume)
                               : solver.stream(set.queries, consume, line->counter());
  });
  if (!speaks) return ran;
  const Stopwatch committing;
  output.commit();
  tally.write_s += committing.seconds();

  Json summary = summarise(solver, tally.totals);
  if (ranks != nullptr) summary["ranks"] = ranks->count;
  print_summary(solver, tally.totals, ranks);
  if (arguments.check) summary["check"] = summarise_check(tally);
  summary_file.write(summary, load_s, tally.write_s);
  return tally.failed > 0 ? check_failed : ran;
}

}  // namespace

ExitStatus solve(const SolveArguments& arguments) {
  const std::unique_ptr<Ranks> ranks = arguments.alone ? nullptr : join_ranks();
  try {
    return solve_as(ranks.get(), arguments);
  } catch (...) {
    if (!ranks) throw;
    // Most errors strike every rank, and rank 0's message is enough.
    if (ranks->own != 0) std::this_thread::sleep_for(std::chrono::milliseconds(500));
    ranks->abort(report_current_error());
    throw;
  }
}

}  // namespace manystar::cli
