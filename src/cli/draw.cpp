#include "batch/progress_line.hpp"
#include "cli/commands.hpp"
#include "draw/picture.hpp"
#include "io/output_file.hpp"
#include "manystar/error.hpp"
#include "manystar/registry.hpp"

namespace manystar::cli {
namespace {

void draw_queries(const Job& job, Options options, Picture& picture) {
  const std::vector<Query>& queries = job.set.queries;
  options.paths = PathDetail::waypoints;
  options.trace = queries.size() == 1 &&
                  (options.solver == "auto" || find_solver(options.solver).has(Feature::trace));
  Solver solver(job.map, options);
  if (queries.size() == 1) picture.mark_ends(queries.front());
  if (options.trace) return picture.add_path(solver.trace(queries.front(), picture).nodes(0));
  const auto add_paths = [&](std::size_t /*first*/, const Results& results) {
    for (std::size_t i = 0; i < results.size(); ++i) picture.add_path(results.nodes(i));
  };
  solver.stream(queries, add_paths, ProgressLine("solving", queries.size()).counter());
}

}  // namespace

ExitStatus draw(const DrawArguments& arguments) {
  protect_files({arguments.job.map, arguments.job.queries}, {arguments.output});
  OutputFile output(arguments.output);
  const Job job(arguments.job);
  if (job.map.is_graph()) throw InputError("only grids can be drawn");
  Picture picture(job.map);
  if (arguments.job.has_queries()) draw_queries(job, arguments.job.options, picture);
  output.write(picture.to_png());
  output.commit();
  return ran;
}

}  // namespace manystar::cli
