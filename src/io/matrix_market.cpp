#include "io/graph_files.hpp"
#include "io/number_rows.hpp"

namespace manystar {
namespace {

struct Banner {
  bool has_weights;
  bool symmetric;
};

Banner read_banner(std::string_view line) {
  const std::string banner = lower_case(line);
  std::vector<std::string_view> words;
  split_words(banner, words);
  const bool fits = words.size() == 5 && words[1] == "matrix" && words[2] == "coordinate" &&
                    (words[3] == "real" || words[3] == "integer" || words[3] == "pattern") &&
                    (words[4] == "general" || words[4] == "symmetric");
  if (!fits)
    throw InputError(
        "a graph must be '%%MatrixMarket matrix coordinate real|integer|pattern "
        "general|symmetric'");
  return {words[3] != "pattern", words[4] == "symmetric"};
}

}  // namespace

ArcList read_matrix_market(LineReader& lines, std::string_view first_line) {
  const Banner banner = read_banner(first_line);
  std::vector<std::string_view> words;
  if (!next_words(lines, lines.next_filled(), "%", words) || words.size() != 3)
    throw InputError("expected 'ROWS COLUMNS ENTRIES'");
  const auto size = parse_graph_size(lines, words[0], words[2]);
  if (parse_number<std::size_t>(words[1], "the number of columns") != size.first) {
    throw InputError(
        fmt::format("a graph's matrix must be square, but is {} x {}", words[0], words[1]));
  }
  ArcList list = {.node_count = size.first, .nodes = {.first_id = 1}};
  reserve_arcs(list, banner.symmetric ? 2 * size.second : size.second);
  RowCount count(size.second, "entries");
  const auto add = [&](std::int64_t row, std::int64_t column, double weight) {
    count.add();
    const GraphArc arc = {node_from_one(row, list.node_count),
                          node_from_one(column, list.node_count), weight};
    list.arcs.push_back(arc);
    if (banner.symmetric) list.arcs.push_back({arc.to, arc.from, weight});
  };
  const std::size_t fields = banner.has_weights ? 3 : 2;
  for (;;) {
    take_plain_rows(lines, "", fields, [&](const auto& row) {
      add(row[0], row[1], fields == 3 ? static_cast<double>(row[2]) : 1);
    });
    if (!next_words(lines, lines.next_filled(), "%", words)) break;
    if (words.size() != fields)
      throw InputError(fmt::format("expected {} fields, but found {}", fields, words.size()));
    add(parse_whole_number(words[0], "the row"), parse_whole_number(words[1], "the column"),
        fields == 3 ? parse_weight(words[2]) : 1);
  }
  count.finish();
  return list;
}

}  // namespace manystar
