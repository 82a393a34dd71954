#include "batch/progress_line.hpp"
#include "cli/commands.hpp"
#include "draw/picture.hpp"
#include "io/output_file.hpp"
#include "manystar/error.hpp"
#include "manystar/registry.hpp"

namespace manystar::cli {
namespace {

/// A GPU's events have to be held in memory, and tiles have no expanded cells to show.
bool shows_its_search(const SolverInfo& solver) {
  return solver.has(Feature::trace) && solver.counts_expansions &&
         !solver.has(Feature::emulate_gpu);
}

void draw_queries(const Job& job, Options options, Picture& picture) {
  const bool is_single = job.query_count() == 1;
  options.paths = PathDetail::waypoints;
  options.trace = is_single && !options.index &&
                  (options.solver == "auto" || shows_its_search(find_solver(options.solver)));
  Solver solver(job.map, options);
  solver.expect(job.query_count());
  const auto add_paths = [&](std::size_t /*first*/, const Results& results) {
    for (std::size_t i = 0; i < results.size(); ++i) picture.add_path(results.nodes(i));
  };
  ProgressLine line("solving", job.query_count());
  job.for_each_chunk([&](const QuerySet& set) {
    if (is_single) picture.mark_ends(set.queries.front());
    options.trace ? add_paths(0, solver.trace(set.queries.front(), picture))
                  : void(solver.stream(set.queries, add_paths, line.counter()));
  });
}

}  // namespace

ExitStatus draw(const DrawArguments& arguments) {
  protect_files({arguments.job.map, arguments.job.queries, arguments.job.index},
                {arguments.output});
  OutputFile output(arguments.output);
  const Job job(arguments.job);
  if (job.map.is_graph()) throw InputError("only grids can be drawn");
  Picture picture(job.map);
  if (arguments.job.has_queries()) draw_queries(job, options_for(arguments.job, job.map), picture);
  output.write(picture.to_png());
  output.commit();
  return ran;
}

}  // namespace manystar::cli
