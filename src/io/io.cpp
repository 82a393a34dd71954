// Picks the reader or writer for a file.

#include "manystar/io.hpp"

#include <variant>

#include "io/first_line.hpp"
#include "io/graph_files.hpp"
#include "io/moving_ai.hpp"
#include "io/npy.hpp"
#include "io/query_csv.hpp"
#include "io/text.hpp"

namespace manystar {
namespace {

namespace fs = std::filesystem;

bool looks_like_dimacs(std::string_view line) {
  const std::string start = lower_case(trim(line).substr(0, 2));
  return (start[0] == 'c' || start[0] == 'p') && (start.size() == 1 || is_blank(start[1]));
}

/// The first line tells the text formats apart, so pipes and odd names work too.
std::variant<Grid, ArcList> read_text_map(LineReader& lines, const std::string& extension) {
  const std::string_view line = first_line_of(lines);
  if (extension == ".mtx" || lower_case(line.substr(0, 14)) == "%%matrixmarket")
    return read_matrix_market(lines, line);
  if (extension == ".gr" || looks_like_dimacs(line)) return read_dimacs_arcs(lines, line);
  if (extension == ".el" || extension == ".wel")
    return read_edge_list(lines, line, extension == ".el" ? 2 : 3);
  const bool is_list = extension != ".map" && trim(line).find_first_of("#%0123456789") == 0;
  if (is_list) return read_edge_list(lines, line, std::nullopt);
  return read_moving_ai_map(lines, line);
}

std::vector<Coordinates> coordinates_beside(const fs::path& graph_file, std::size_t node_count) {
  fs::path file = lower_case(graph_file.extension().string()) == ".gz"
                      ? fs::path(graph_file).replace_extension()
                      : graph_file;
  for (const char* extension : {".co", ".co.gz"}) {
    const fs::path candidate = fs::path(file).replace_extension(extension);
    if (!is_there(candidate)) continue;
    return LineReader::parse(candidate, [&](LineReader& lines) {
      return skip_title(lines), read_dimacs_coordinates(lines, node_count);
    });
  }
  return {};
}

template <class Make>
Map naming_the_file(const fs::path& file, const Make& make) {
  try {
    return Map(make());
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace

Map load_map(const fs::path& file, std::optional<double> blocked) {
  const std::string extension = format_extension(file);
  if (extension == ".npy")
    return naming_the_file(file, [&] { return read_npy_grid(file, blocked); });
  if (blocked)
    throw InputError(fmt::format("--blocked is for .npy arrays, and {} is not one", file.string()));
  auto content =
      LineReader::parse(file, [&](LineReader& lines) { return read_text_map(lines, extension); });
  if (Grid* grid = std::get_if<Grid>(&content)) return Map(std::move(*grid));
  ArcList& list = std::get<ArcList>(content);
  if (extension == ".gr") list.nodes.coordinates = coordinates_beside(file, list.node_count);
  return naming_the_file(file,
                         [&] { return Graph(list.node_count, list.arcs, std::move(list.nodes)); });
}

QuerySet load_queries(const fs::path& file, const Map& map, Moves moves) {
  QuerySet all;
  stream_queries(file, map, moves, SIZE_MAX, [&](QuerySet& set) { all = std::move(set); });
  return all;
}

void stream_queries(const fs::path& file, const Map& map, Moves moves, std::size_t chunk_size,
                    const std::function<void(QuerySet&)>& take) {
  bool keeps_optima = true;
  QuerySink sink = {{}, chunk_size, [&](QuerySet& set) {
                      if (!keeps_optima) set.optima.clear();
                      take(set);
                    }};
  LineReader::parse(file, [&](LineReader& lines) {
    const std::string_view line = first_line_of(lines);
    const std::string extension = format_extension(file);
    const bool is_scenario =
        extension == ".scen" || (extension != ".csv" && is_scenario_version(line));
    const bool is_dimacs =
        extension == ".p2p" || (extension != ".csv" && !is_scenario && looks_like_dimacs(line));
    if (map.is_graph() ? is_scenario : is_dimacs) {
      throw InputError(is_scenario ? "a scenario is for grids, but the map is a graph"
                                   : "a .p2p file is for graphs, but the map is a grid");
    }
    if (is_dimacs) return read_dimacs_queries(lines, line, sink);
    if (!is_scenario) return read_query_csv(lines, line, map, sink);
    // A scenario's lengths are always octile, over cells of weight 1.
    keeps_optima = moves == Moves::octile && !map.grid().is_weighted() && map.scale().length == 1;
    read_scenario(lines, line, map.grid(), sink);
  });
  sink.flush();
}

std::vector<Point> load_points(const fs::path& file, const Map& map) {
  return LineReader::parse(
      file, [&](LineReader& lines) { return read_point_csv(lines, first_line_of(lines), map); });
}

void save_map(const Map& map, const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  const bool has_weights = map.grid().is_weighted() || map.scale().length != 1;
  if (extension == ".gz") throw InputError("output is not compressed; leave .gz off its name");
  if (has_weights && extension != ".npy" && !extension.empty()) {
    throw InputError(fmt::format("a grid with weights is saved as .npy, not as {}", extension));
  }
  OutputFile output(file);
  (has_weights || extension == ".npy" ? write_npy_grid : write_moving_ai_map)(map.grid(), output);
  output.commit();
}

}  // namespace manystar
