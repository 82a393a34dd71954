#include <fmt/format.h>

#include "batch/progress_line.hpp"

#include "cli/commands.hpp"
#include "cli/summary_file.hpp"
#include "io/result_writer.hpp"
#include "io/text.hpp"
#include "io/trace_writer.hpp"
#include "manystar/names.hpp"
#include "system/stopwatch.hpp"

namespace manystar::cli {
namespace {

constexpr std::array<std::string_view, 2> format_names = {"csv", "jsonl"};
constexpr std::size_t failures_shown = 10;

/// Checks a batch piece by piece.
class RunningCheck {
 public:
  RunningCheck(const Solver& solver, const QuerySet& set) : solver_(solver), set_(set) {
    ProgressLine line("running the reference", set.queries.size());
    optima_ = find_optima(solver.map(), solver.options(), solver.guarantee(), set.queries,
                          set.optima, line.counter());
  }

  void add(std::size_t first, const Results& results) {
    const auto queries = std::span(set_.queries).subspan(first, results.size());
    const CheckReport report =
        check(solver_, queries, results, std::span(optima_).subspan(first, queries.size()));
    passed_ += report.passed;
    limit_reached_ += report.limit_reached;
    for (const auto& [query, cause] : report.failures) {
      if (++failed_ > failures_shown) continue;
      const std::string id =
          set_.ids.empty() ? std::to_string(first + query) : in_quotes(set_.ids[first + query]);
      causes_ += fmt::format("check failed for query {}: {}\n", id, cause);
    }
  }

  bool has_failed() const { return failed_ > 0; }
  Json summary() const {
    return {{"passed", passed_}, {"failed", failed_}, {"limit_reached", limit_reached_}};
  }
  void print() const {
    const std::string apart =
        limit_reached_ > 0 ? fmt::format(", {} reached a limit", limit_reached_) : "";
    fmt::print(stderr, "{}check: {} passed, {} failed{}\n", causes_, passed_, failed_, apart);
  }

 private:
  const Solver& solver_;
  const QuerySet& set_;
  std::vector<Optimum> optima_;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  std::size_t limit_reached_ = 0;
  std::string causes_;
};

Results trace(Solver& solver, const Query& query, const std::string& path) {
  OutputFile file(path);
  TraceWriter writer(file, solver.map(), query);
  Results results = solver.trace(query, writer);
  writer.finish(results.status[0] == Status::found);
  file.commit();
  return results;
}

void print_summary(const Solver& solver, const Totals& totals) {
  fmt::print(stderr, "{} ({}; {}): {} of {} found", solver.options().solver,
             solver.guarantee().describe(), describe_place(solver), totals.found, totals.queries);
  if (totals.expanded > 0) fmt::print(stderr, ", {} expanded", totals.expanded);
  if (totals.limit_reached > 0) fmt::print(stderr, ", {} reached a limit", totals.limit_reached);
  fmt::print(stderr, "{}\n", describe_times(solver, totals));
}

}  // namespace

ExitStatus solve(const SolveArguments& arguments) {
  if (!arguments.job.has_queries()) throw InputError("give a query file, or --from and --to");
  const auto format =
      static_cast<RowFormat>(position_among(format_names, arguments.format, "format"));
  protect_files({arguments.job.map, arguments.job.queries},
                {arguments.output, arguments.summary, arguments.trace});
  OutputFile output(arguments.output);
  SummaryFile summary_file(arguments.summary);

  const Stopwatch loading;
  const Job job(arguments.job);
  const double load_s = loading.seconds();

  Options options = arguments.job.options;
  const bool writes_paths = options.paths != PathDetail::none;
  if (arguments.check && !writes_paths) options.paths = PathDetail::waypoints;
  options.trace = !arguments.trace.empty();
  if (options.trace && job.set.queries.size() != 1)
    throw InputError("--trace needs exactly one query");
  Solver solver(job.map, options);
  const std::optional<Results> traced =
      options.trace ? std::optional(trace(solver, job.set.queries[0], arguments.trace))
                    : std::nullopt;
  std::optional<RunningCheck> checking;
  if (arguments.check) checking.emplace(solver, job.set);

  ResultWriter writer(output, format, job.set.ids, writes_paths);
  double write_s = 0;
  const auto consume = [&](std::size_t first, const Results& results) {
    if (checking) checking->add(first, results);
    const Stopwatch writing;
    writer.write(results);
    write_s += writing.seconds();
  };
  if (traced) consume(0, *traced);
  const Totals totals =
      traced ? traced->totals
             : solver.stream(job.set.queries, consume,
                             ProgressLine("solving", job.set.queries.size()).counter());
  const Stopwatch committing;
  output.commit();
  write_s += committing.seconds();

  Json summary = summarise(solver, totals);
  if (checking) summary["check"] = checking->summary();
  summary_file.write(summary, load_s, write_s);
  print_summary(solver, totals);
  if (checking) checking->print();
  return checking && checking->has_failed() ? check_failed : ran;
}

}  // namespace manystar::cli
