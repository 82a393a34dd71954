#include <algorithm>
#include <utility>

#include "io/graph_files.hpp"
#include "io/number_rows.hpp"

namespace manystar {
namespace {

/// Only in the order in which they are read, since any other would turn the arcs round.
bool names_columns(const std::vector<std::string_view>& words) {
  const std::string ends =
      words.size() < 2 ? "" : lower_case(words[0]) + ' ' + lower_case(words[1]);
  return ends == "from to" || ends == "source target" || ends == "src dst" || ends == "u v";
}

/// Numbers the ids that occur, in order. `ends` holds two an arc.
void number_nodes(const std::vector<std::int64_t>& ends, ArcList& list) {
  std::vector<std::int64_t>& ids = list.nodes.ids;
  const auto [lowest, highest] = std::minmax_element(ends.begin(), ends.end());
  const auto offset = [low = static_cast<std::uint64_t>(*lowest)](std::int64_t id) {
    return static_cast<std::uint64_t>(id) - low;
  };
  const auto renumber = [&](const auto& node_of) {
    for (std::size_t i = 0; i < list.arcs.size(); ++i) {
      list.arcs[i].from = node_of(ends[2 * i]);
      list.arcs[i].to = node_of(ends[2 * i + 1]);
    }
  };
  if (offset(*highest) < 2 * ends.size()) {
    // Ids with few gaps are looked up in a table, which is several times faster than sorting.
    std::vector<Node> node_at(offset(*highest) + 1);
    for (const std::int64_t id : ends) node_at[offset(id)] = 1;
    for (std::size_t i = 0; i < node_at.size(); ++i) {
      if (std::exchange(node_at[i], static_cast<Node>(ids.size())) != 0)
        ids.push_back(*lowest + static_cast<std::int64_t>(i));
    }
    renumber([&](std::int64_t id) { return node_at[offset(id)]; });
  } else {
    ids = ends;
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    ids.shrink_to_fit();
    renumber([&](std::int64_t id) {
      return static_cast<Node>(std::lower_bound(ids.begin(), ids.end(), id) - ids.begin());
    });
  }
  list.node_count = ids.size();
}

}  // namespace

ArcList read_edge_list(LineReader& lines, std::string_view first_line,
                       std::optional<std::size_t> columns) {
  std::vector<std::string_view> words;
  bool has_row = next_words(lines, first_line, "#%", words);
  if (has_row && names_columns(words))
    has_row = next_words(lines, lines.next_filled(), "#%", words);
  if (!has_row) throw InputError("the edge list has no arcs");
  if (!to_whole_number(words[0])) {
    throw InputError(fmt::format("{} is no node's number; if the line is a title, begin it with #",
                                 in_quotes(words[0])));
  }
  const std::size_t fields = columns.value_or(words.size() >= 3 ? 3 : 2);
  ArcList list;
  std::vector<std::int64_t> ends;
  const auto add = [&](std::int64_t from, std::int64_t to, double weight) {
    if (list.arcs.size() == list.arcs.capacity()) reserve_arcs(list, 2 * list.arcs.size() + 1024);
    ends.insert(ends.end(), {from, to});
    list.arcs.push_back({0, 0, weight});
  };
  do {
    if (words.size() != fields) {
      throw InputError(fmt::format(
          "expected '{}', but found {} fields; an .el file has no weights, and a .wel file has",
          fields == 3 ? "FROM TO WEIGHT" : "FROM TO", words.size()));
    }
    add(parse_whole_number(words[0], "FROM"), parse_whole_number(words[1], "TO"),
        fields == 3 ? parse_weight(words[2]) : 1);
    take_plain_rows(lines, "", fields, [&](const auto& row) {
      add(row[0], row[1], fields == 3 ? static_cast<double>(row[2]) : 1);
    });
  } while (next_words(lines, lines.next_filled(), "#%", words));
  number_nodes(ends, list);
  return list;
}

}  // namespace manystar
