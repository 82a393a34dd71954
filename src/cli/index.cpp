#include "manystar/index.hpp"

#include <fmt/format.h>

#include "batch/progress_line.hpp"
#include "cli/commands.hpp"
#include "io/output_file.hpp"
#include "io/text.hpp"
#include "system/stopwatch.hpp"

namespace manystar::cli {

ExitStatus index(const IndexArguments& arguments) {
  protect_files({arguments.job.map}, {arguments.output});
  // A name that cannot be written should fail before a long build.
  static_cast<void>(OutputFile(arguments.output));
  std::optional<std::size_t> max_bytes;
  if (!arguments.max_memory.empty()) max_bytes = parse_megabytes(arguments.max_memory);
  const Map map = load_map(arguments.job.map, arguments.job.blocked);
  const Stopwatch watch;
  const auto show = [line = show_indexing()](double share) { return line(share), true; };
  const Index built = *Index::build(
      map, {arguments.job.options.moves, arguments.job.options.threads, max_bytes, show});
  const double seconds = watch.seconds();
  built.save(arguments.output);
  fmt::print(stderr, "{:.1f} hubs a label, {:.1f} MB, built in {:.3g} s{}\n", built.label_size(),
             static_cast<double>(built.bytes()) / 1e6, seconds,
             built.is_complete()
                 ? ""
                 : "; the memory ran out first, so queries will finish with a search");
  return ran;
}

}  // namespace manystar::cli
