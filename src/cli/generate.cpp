#include "manystar/generate.hpp"

#include "batch/progress_line.hpp"
#include "cli/commands.hpp"
#include "io/moving_ai.hpp"
#include "io/query_csv.hpp"
#include "io/text.hpp"

namespace manystar::cli {
namespace {

void make_map(const GenerateArguments& arguments, std::uint64_t seed) {
  if (!arguments.map.empty() || !arguments.count.empty() || arguments.blocked) {
    throw InputError("MAP, --count and --blocked go with `generate queries` only");
  }
  if (arguments.size.empty()) throw InputError("a map needs --size WxH");
  const auto [width, height] = parse_size(arguments.size);
  MapRecipe recipe = {arguments.kind, width, height, seed};
  if (!arguments.density.empty())
    recipe.density = parse_number<double>(arguments.density, "--density");
  save_map(generate_map(recipe), arguments.output);
}

void make_queries(const GenerateArguments& arguments, std::uint64_t seed) {
  if (!arguments.size.empty() || !arguments.density.empty()) {
    throw InputError("--size and --density go with a kind of map, not with `generate queries`");
  }
  if (arguments.map.empty() || arguments.count.empty()) {
    throw InputError("`generate queries` needs MAP and --count N");
  }
  protect_files({arguments.map}, {arguments.output});
  OutputFile output(arguments.output);
  const Map map = load_map(arguments.map, arguments.blocked);
  const auto queries =
      generate_queries(map, parse_number<std::size_t>(arguments.count, "--count"), seed);
  if (format_extension(arguments.output) == ".scen") {
    if (map.is_graph()) throw InputError("a .scen file is for grids; write CSV for a graph");
    Solver solver(map, {.paths = PathDetail::none});
    const Results results =
        solver.solve(queries, ProgressLine("solving", queries.size()).counter());
    write_scenario(map.grid(), std::filesystem::path(arguments.map).filename().string(), queries,
                   results.cost, output);
  } else {
    write_query_csv(map, queries, output);
  }
  output.commit();
}

}  // namespace

ExitStatus generate(const GenerateArguments& arguments) {
  const auto seed = parse_number<std::uint64_t>(arguments.seed, "--seed");
  (arguments.kind == "queries" ? make_queries : make_map)(arguments, seed);
  return ran;
}

}  // namespace manystar::cli
