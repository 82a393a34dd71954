#include "manystar/field.hpp"

#include <fmt/format.h>

#include "batch/progress_line.hpp"

#include "cli/commands.hpp"
#include "cli/summary_file.hpp"
#include "field/format.hpp"
#include "io/npy.hpp"
#include "io/text.hpp"
#include "manystar/names.hpp"
#include "system/stopwatch.hpp"

namespace manystar::cli {
namespace {

FieldOptions options_of(const FieldArguments& arguments) {
  return {.search = arguments.job.options,
          .dtype = from_name<FieldType>(arguments.dtype, "dtype"),
          .flow = !arguments.flow.empty(),
          .max_bytes = parse_megabytes(arguments.max_memory)};
}

void write_bytes(OutputFile& file, std::span<const std::byte> bytes) {
  file.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
}

}  // namespace

ExitStatus field(const FieldArguments& arguments) {
  const FieldOptions options = options_of(arguments);
  protect_files({arguments.job.map, arguments.goals},
                {arguments.output, arguments.flow, arguments.summary});
  OutputFile distances(arguments.output);
  std::optional<OutputFile> flow;
  if (options.flow) flow.emplace(arguments.flow);
  SummaryFile summary(arguments.summary);

  const Stopwatch loading;
  const Map map = load_map(arguments.job.map, arguments.job.blocked);
  const std::vector<Point> goals = load_points(arguments.goals, map);
  const double load_s = loading.seconds();

  FieldSolver solver(map, options);
  const std::size_t tables = arguments.nearest ? 1 : goals.size();
  distances.write(npy_header(with_element(options.dtype, []<class T>(T) { return npy_type<T>(); }),
                             field_shape(map, tables)));
  if (flow)
    flow->write(npy_header(map.is_graph() ? npy_type<std::int32_t>() : npy_type<std::int8_t>(),
                           field_shape(map, tables)));

  const Stopwatch working;
  Totals totals;
  {
    ProgressLine line("measuring", tables, "fields");
    const auto write = [&](const FieldTables& piece) {
      write_bytes(distances, piece.distances);
      if (flow) write_bytes(*flow, piece.flow);
      line.counter()->queries_done += piece.count;
    };
    totals = arguments.nearest ? solver.nearest(goals, write) : solver.each(goals, write);
  }
  if (flow) flow->commit();
  distances.commit();

  summary.write(summarise(solver, totals), load_s, working.seconds() - totals.solve_s);
  fmt::print(stderr, "{} ({}): {} field{}", solver.options().solver, describe_place(solver), tables,
             tables == 1 ? "" : "s");
  if (totals.found < totals.queries)
    fmt::print(stderr, ", {} of the goals blocked", totals.queries - totals.found);
  fmt::print(stderr, "{}\n", describe_times(solver, totals));
  return ran;
}

}  // namespace manystar::cli
