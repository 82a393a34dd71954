#include <fmt/format.h>

#include "batch/progress_line.hpp"
#include "cli/commands.hpp"
#include "cli/summary_file.hpp"
#include "io/npy.hpp"
#include "system/stopwatch.hpp"

namespace manystar::cli {

ExitStatus matrix(const MatrixArguments& arguments) {
  protect_files({arguments.job.map, arguments.job.index, arguments.sources, arguments.targets},
                {arguments.output, arguments.summary});
  OutputFile output(arguments.output);
  SummaryFile summary(arguments.summary);

  const Stopwatch loading;
  const Map map = load_map(arguments.job.map, arguments.job.blocked);
  const std::vector<Point> sources = load_points(arguments.sources, map);
  const std::vector<Point> targets = load_points(arguments.targets, map);
  Options options = options_for(arguments.job, map);
  const double load_s = loading.seconds();

  options.paths = PathDetail::none;
  Solver solver(map, options);
  output.write(npy_header(npy_type<double>(), {sources.size(), targets.size()}));
  double write_s = 0;
  const Totals totals =
      solver.matrix(sources, targets,
                    [&, line = std::make_shared<ProgressLine>("measuring", sources.size(), "rows")](
                        std::size_t /*first*/, std::span<const double> rows) {
                      const Stopwatch writing;
                      output.write({reinterpret_cast<const char*>(rows.data()), rows.size_bytes()});
                      line->counter()->queries_done += rows.size() / targets.size();
                      write_s += writing.seconds();
                    });
  output.commit();

  summary.write(summarise(solver, totals), load_s, write_s);
  fmt::print(stderr, "{} ({}; {}): {} x {} costs{}\n", solver.options().solver,
             solver.guarantee().describe(), describe_place(solver), sources.size(), targets.size(),
             describe_times(solver, totals));
  return ran;
}

}  // namespace manystar::cli
