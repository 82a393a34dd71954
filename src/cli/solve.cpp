#include <fmt/format.h>

#include "batch/progress_line.hpp"

#include "cli/commands.hpp"
#include "cli/summary_file.hpp"
#include "io/result_writer.hpp"
#include "io/text.hpp"
#include "io/trace_writer.hpp"
#include "manystar/names.hpp"
#include "manystar/registry.hpp"
#include "system/stopwatch.hpp"

namespace manystar::cli {
namespace {

constexpr std::array<std::string_view, 2> format_names = {"csv", "jsonl"};
constexpr std::size_t failures_shown = 10;

/// Checks a batch piece by piece.
class RunningCheck {
 public:
  explicit RunningCheck(const Solver& solver) : solver_(solver) {}

  /// `row` is the number of the piece's first query in the whole file.
  void add(const QuerySet& set, std::size_t first, std::size_t row, const Results& results) {
    const auto queries = std::span(set.queries).subspan(first, results.size());
    const auto known = set.optima.empty() ? std::span(set.optima)
                                          : std::span(set.optima).subspan(first, results.size());
    const auto optima = find_optima(solver_.map(), solver_.options(), solver_.guarantee(), queries,
                                    known, nullptr, &reference_);
    const CheckReport report = check(solver_, queries, results, optima);
    passed_ += report.passed;
    limit_reached_ += report.limit_reached;
    for (const auto& [query, cause] : report.failures) {
      if (++failed_ > failures_shown) continue;
      const std::string id =
          set.ids.empty() ? std::to_string(row + query) : in_quotes(set.ids[first + query]);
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
  std::optional<Solver> reference_;
  std::size_t passed_ = 0;
  std::size_t failed_ = 0;
  std::size_t limit_reached_ = 0;
  std::string causes_;
};

Totals trace(Solver& solver, const Query& query, OutputFile& file,
             const Solver::Consumer& consume) {
  TraceWriter writer(file, solver.map(), query);
  const Results results = solver.trace(query, writer);
  writer.finish(results.status[0] == Status::found);
  file.commit();
  consume(0, results);
  return results.totals;
}

void print_summary(const Solver& solver, const Totals& totals) {
  fmt::print(stderr, "{} ({}; {}): {} of {} found", solver.options().solver,
             solver.guarantee().describe(), describe_place(solver), totals.found, totals.queries);
  if (totals.expanded > 0) fmt::print(stderr, ", {} expanded", totals.expanded);
  if (totals.limit_reached > 0) fmt::print(stderr, ", {} reached a limit", totals.limit_reached);
  fmt::print(stderr, "{}\n", describe_times(solver, totals));
  if (totals.queries > 1 && !solver.reason().empty())
    fmt::print(stderr, "chosen because {}\n", solver.reason());
}

}  // namespace

ExitStatus solve(const SolveArguments& arguments) {
  if (!arguments.job.has_queries()) throw InputError("give a query file, or --from and --to");
  const auto format =
      static_cast<RowFormat>(position_among(format_names, arguments.format, "format"));
  protect_files({arguments.job.map, arguments.job.queries, arguments.job.index},
                {arguments.output, arguments.summary, arguments.trace});
  OutputFile output(arguments.output);
  SummaryFile summary_file(arguments.summary);

  const Stopwatch loading;
  const Job job(arguments.job);
  Options options = options_for(arguments.job, job.map);
  const double load_s = loading.seconds();

  const bool writes_paths = options.paths != PathDetail::none;
  const bool has_paths_to_check =
      arguments.check && (options.solver == "auto" || find_solver(options.solver).gives_paths);
  if (has_paths_to_check && !writes_paths) options.paths = PathDetail::waypoints;
  options.trace = !arguments.trace.empty();
  if (options.trace && job.query_count() != 1) throw InputError("--trace needs exactly one query");
  Solver solver(job.map, options);
  solver.expect(job.query_count());
  std::optional<RunningCheck> checking;
  if (arguments.check) checking.emplace(solver);
  std::optional<OutputFile> trace_file;
  if (options.trace) trace_file.emplace(arguments.trace);

  ResultWriter writer(output, format, writes_paths);
  Totals totals;
  double write_s = 0;
  job.for_each_chunk([&, line = std::make_shared<ProgressLine>("solving", job.query_count())](
                         const QuerySet& set) {
    const auto consume = [&](std::size_t first, const Results& results) {
      if (checking) checking->add(set, first, totals.queries + first, results);
      const Stopwatch writing;
      writer.write(results,
                   set.ids.empty() ? std::span(set.ids) : std::span(set.ids).subspan(first));
      write_s += writing.seconds();
    };
    totals += trace_file ? trace(solver, set.queries[0], *trace_file, consume)
                         : solver.stream(set.queries, consume, line->counter());
  });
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
