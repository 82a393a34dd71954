#include "io/query_csv.hpp"

#include <fmt/compile.h>
#include <fmt/ranges.h>

#include <array>
#include <cmath>
#include <iterator>

#include "io/csv_reader.hpp"

namespace manystar {
namespace {

constexpr std::array<std::string_view, 4> cell_columns = {"sx", "sy", "gx", "gy"};
constexpr std::array<std::string_view, 2> node_columns = {"source", "target"};

std::span<const std::string_view> columns_for(const Map& map) {
  if (map.is_graph()) return node_columns;
  return cell_columns;
}

Optimum read_optimum(const CsvReader& table, std::size_t column, const Map& map) {
  const auto length = table.real_number(column);
  if (!length || std::isnan(*length)) return {};
  if (*length < 0) throw InputError("expected must be 0 or more, or inf where there is no path");
  // Whole costs are not rounded in print, so they get no tolerance.
  if (map.has_whole_costs() && *length < 0x1p53 && *length == std::trunc(*length))
    return Optimum::exact(static_cast<Cost>(*length));
  return Optimum::published(*length);
}

}  // namespace

void read_query_csv(LineReader& lines, std::string_view first_line, const Map& map,
                    QuerySink& sink) {
  CsvReader table(lines, first_line, columns_for(map));
  std::vector<std::size_t> columns;
  for (const std::string_view name : columns_for(map)) columns.push_back(*table.find_column(name));
  const auto id = table.find_column("id");
  const auto expected = table.find_column("expected");

  const auto number = [&](std::size_t i) { return table.whole_number(columns[i]); };
  while (table.next_row()) {
    QuerySet& set = sink.next_row();
    set.queries.push_back(map.is_graph() ? Query{{number(0)}, {number(1)}}
                                         : Query{{number(0), number(1)}, {number(2), number(3)}});
    if (id) set.ids.emplace_back(table.text(*id));
    if (expected) set.optima.push_back(read_optimum(table, *expected, map));
  }
}

std::vector<Point> read_point_csv(LineReader& lines, std::string_view first_line, const Map& map) {
  const auto names = map.is_graph() ? std::vector<std::string_view>{"node"}
                                    : std::vector<std::string_view>{"x", "y"};
  CsvReader table(lines, first_line, names);
  const std::size_t x = *table.find_column(names.front());
  const std::size_t y = *table.find_column(names.back());
  std::vector<Point> points;
  while (table.next_row()) {
    points.push_back({table.whole_number(x), map.is_graph() ? 0 : table.whole_number(y)});
    if (!map.node_at(points.back())) throw InputError("the point is outside the map");
  }
  return points;
}

void write_query_csv(const Map& map, std::span<const Query> queries, OutputFile& file) {
  std::string text = fmt::format("{}\n", fmt::join(columns_for(map), ","));
  for (const auto& [start, goal] : queries) {
    if (map.is_graph()) {
      text += fmt::format(FMT_COMPILE("{},{}\n"), start.x, goal.x);
    } else {
      text += fmt::format(FMT_COMPILE("{},{},{},{}\n"), start.x, start.y, goal.x, goal.y);
    }
    if (text.size() > (1U << 20)) file.write(std::exchange(text, {}));
  }
  file.write(text);
}

}  // namespace manystar
