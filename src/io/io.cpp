// Picks the reader or writer for a file.

#include "manystar/io.hpp"

#include "io/moving_ai.hpp"
#include "io/query_csv.hpp"

namespace manystar {

Map load_map(const std::filesystem::path& file) {
  return Map(LineReader::parse(file, read_moving_ai_map));
}

QuerySet load_queries(const std::filesystem::path& file, const Map& map, Moves moves) {
  return LineReader::parse(file, [&](LineReader& lines) {
    const auto first_line = lines.next_filled();
    if (!first_line) throw InputError("the file is empty");
    const std::string extension = format_extension(file);
    if (extension != ".scen" && (extension == ".csv" || !is_scenario_version(*first_line))) {
      return read_query_csv(lines, *first_line);
    }
    QuerySet set = read_scenario(lines, *first_line, map.grid());
    // A scenario's lengths are always octile.
    if (moves != Moves::octile) set.optima.clear();
    return set;
  });
}

void save_map(const Map& map, const std::filesystem::path& file) {
  OutputFile output(file);
  write_moving_ai_map(map.grid(), output);
  output.commit();
}

}  // namespace manystar
