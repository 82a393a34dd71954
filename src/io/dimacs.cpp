// The formats of the 9th DIMACS challenge: `.gr`, `.co` and `.p2p`.

#include <fmt/ranges.h>

#include "io/graph_files.hpp"
#include "io/number_rows.hpp"

namespace manystar {
namespace {

/// The lines of a file, less its comments, each held against the form that it must have.
class DimacsLines {
 public:
  explicit DimacsLines(LineReader& lines) : lines_(lines) {}

  /// In `form`, words in capitals stand for values.
  bool next(std::string_view form, std::optional<std::string_view> line) {
    if (!next_words(lines_, line, "cC", words_)) return false;
    split_words(form, form_);
    bool fits = words_.size() == form_.size();
    for (std::size_t i = 0; fits && i < form_.size(); ++i)
      fits = form_[i].front() < 'a' || lower_case(words_[i]) == form_[i];
    if (!fits)
      throw InputError(fmt::format("expected '{}', but found {}", form,
                                   in_quotes(fmt::to_string(fmt::join(words_, " ")))));
    return true;
  }
  bool next(std::string_view form) { return next(form, lines_.next_filled()); }

  void header(std::string_view form, std::optional<std::string_view> line) {
    if (!next(form, line))
      throw InputError(fmt::format("the file ends before the line '{}'", form));
  }

  std::string_view operator[](std::size_t i) const { return words_[i]; }
  std::int64_t whole(std::size_t i) const { return parse_whole_number(words_[i], form_[i]); }

 private:
  LineReader& lines_;
  std::vector<std::string_view> words_;
  std::vector<std::string_view> form_;
};

}  // namespace

ArcList read_dimacs_arcs(LineReader& lines, std::string_view first_line) {
  DimacsLines rows(lines);
  rows.header("p sp NODES ARCS", first_line);
  const auto size = parse_graph_size(lines, rows[2], rows[3]);
  ArcList list = {.node_count = size.first, .nodes = {.first_id = 1}};
  reserve_arcs(list, size.second);
  RowCount count(size.second, "arcs");
  const auto add = [&](std::int64_t from, std::int64_t to, double weight) {
    count.add();
    list.arcs.push_back(
        {node_from_one(from, list.node_count), node_from_one(to, list.node_count), weight});
  };
  for (;;) {
    take_plain_rows(lines, "a ", 3,
                    [&](const auto& row) { add(row[0], row[1], static_cast<double>(row[2])); });
    if (!rows.next("a FROM TO WEIGHT")) break;
    add(rows.whole(1), rows.whole(2), parse_weight(rows[3]));
  }
  count.finish();
  return list;
}

std::vector<Coordinates> read_dimacs_coordinates(LineReader& lines, std::size_t node_count) {
  DimacsLines rows(lines);
  rows.header("p aux sp co NODES", lines.next_filled());
  if (rows.whole(4) != static_cast<std::int64_t>(node_count)) {
    throw InputError(fmt::format("it has {} nodes, but the graph has {}", rows[4], node_count));
  }
  std::vector<Coordinates> coordinates(node_count);
  std::vector<bool> seen(node_count);
  RowCount count(node_count, "nodes");
  while (rows.next("v NODE X Y")) {
    const Node node = node_from_one(rows.whole(1), node_count);
    if (seen[node]) throw InputError(fmt::format("node {} is given twice", rows[1]));
    seen[node] = true;
    count.add();
    const std::int64_t x = rows.whole(2);
    const std::int64_t y = rows.whole(3);
    if (std::min(x, y) < INT32_MIN || std::max(x, y) > INT32_MAX)
      throw InputError("X and Y must be millionths of a degree");
    coordinates[node] = {static_cast<std::int32_t>(x), static_cast<std::int32_t>(y)};
  }
  count.finish();
  return coordinates;
}

void read_dimacs_queries(LineReader& lines, std::string_view first_line, QuerySink& sink) {
  DimacsLines rows(lines);
  rows.header("p aux sp p2p COUNT", first_line);
  RowCount count(parse_number<std::size_t>(rows[4], "the number of queries"), "queries");
  while (rows.next("q SOURCE TARGET")) {
    count.add();
    sink.next_row().queries.push_back({{rows.whole(1)}, {rows.whole(2)}});
  }
  count.finish();
}

}  // namespace manystar
