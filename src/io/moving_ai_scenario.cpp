#include <algorithm>
#include <cmath>
#include <iterator>

#include "io/moving_ai.hpp"
#include "io/text.hpp"

namespace manystar {
namespace {

void check_size(std::span<const std::string_view> words, const Grid& grid) {
  const std::int64_t width = parse_whole_number(words[0], "the width");
  const std::int64_t height = parse_whole_number(words[1], "the height");
  if (width != grid.width() || height != grid.height()) {
    throw InputError(fmt::format("the query is for a {} x {} map, but the map is {} x {}", width,
                                 height, grid.width(), grid.height()));
  }
}

void add_query(std::span<const std::string_view> words, QuerySet& set) {
  const Query query = {{parse_whole_number(words[0], "sx"), parse_whole_number(words[1], "sy")},
                       {parse_whole_number(words[2], "gx"), parse_whole_number(words[3], "gy")}};
  const auto length = parse_real_number(words[4], "the length");
  if (!(length >= 0))
    throw InputError("the length must be 0 or more, but is " + in_quotes(words[4]));
  set.queries.push_back(query);
  set.optima.push_back(
      Optimum::published(length == 0 && query.start != query.goal ? INFINITY : length));
}

}  // namespace

bool is_scenario_version(std::string_view line) {
  std::vector<std::string_view> words;
  if (!lower_case(trim(line).substr(0, 7)).starts_with("version")) return false;
  split_row(line, words);
  return words.size() == 2 && lower_case(words[0]) == "version" &&
         words[1].find_first_not_of("0123456789.") == std::string_view::npos;
}

void read_scenario(LineReader& lines, std::string_view first_line, const Grid& grid,
                   QuerySink& sink) {
  std::vector<std::string_view> words;
  split_row(first_line, words);
  const bool versioned = is_scenario_version(first_line);
  if (versioned && to_number<double>(words[1]) != 1) {
    throw InputError("the scenario's version must be 1, but is " + in_quotes(words[1]));
  }
  // Old files have no version line, and no width or height.
  const std::size_t numbers = versioned || words.size() >= 9 ? 7 : 5;
  std::string first_map;
  for (auto line = versioned ? lines.next_filled() : first_line; line; line = lines.next_filled()) {
    split_row(*line, words);
    if (words.empty()) continue;
    if (words.size() < numbers + 2) {
      throw InputError(fmt::format("expected {} fields, but found {}", numbers + 2, words.size()));
    }
    // Counting from the end lets the map's name hold spaces.
    const std::span fields = std::span(words).last(numbers);
    const std::string_view map_name(words[1].begin(), words[words.size() - numbers - 1].end());
    if (first_map.empty()) first_map = map_name;
    if (map_name != first_map) {
      throw InputError(fmt::format("the file names several maps: {} and {}", in_quotes(first_map),
                                   in_quotes(map_name)));
    }
    if (numbers == 7) check_size(fields, grid);
    add_query(fields.last(5), sink.next_row());
  }
}

void write_scenario(const Grid& grid, std::string_view map_name, std::span<const Query> queries,
                    std::span<const double> lengths, OutputFile& file) {
  std::string name(map_name);
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return c <= ' '; }, '_');
  std::string text = "version 1\n";
  for (std::size_t i = 0; i < queries.size(); ++i) {
    const auto [start, goal] = queries[i];
    fmt::format_to(std::back_inserter(text), "{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.8f}\n",
                   static_cast<std::int64_t>(lengths[i] / 4), name, grid.width(), grid.height(),
                   start.x, start.y, goal.x, goal.y, lengths[i]);
  }
  file.write(text);
}

}  // namespace manystar
