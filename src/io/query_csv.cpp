#include "io/query_csv.hpp"

#include <fmt/ranges.h>

#include <array>
#include <cmath>
#include <iterator>

#include "io/csv_reader.hpp"

namespace manystar {
namespace {

constexpr std::array<std::string_view, 4> cell_columns = {"sx", "sy", "gx", "gy"};

Optimum read_optimum(const CsvReader& table, std::size_t column) {
  const auto length = table.real_number(column);
  if (!length || std::isnan(*length)) return {};
  if (*length < 0) throw InputError("expected must be 0 or more, or inf where there is no path");
  return Optimum::published(*length);
}

}  // namespace

QuerySet read_query_csv(LineReader& lines, std::string_view first_line) {
  CsvReader table(lines, first_line, cell_columns);
  std::array<std::size_t, 4> columns{};
  for (std::size_t i = 0; i < columns.size(); ++i) columns[i] = *table.find_column(cell_columns[i]);
  const auto id = table.find_column("id");
  const auto expected = table.find_column("expected");

  QuerySet set;
  const auto number = [&](std::size_t i) { return table.whole_number(columns[i]); };
  while (table.next_row()) {
    set.queries.push_back({{number(0), number(1)}, {number(2), number(3)}});
    if (id) set.ids.emplace_back(table.text(*id));
    if (expected) set.optima.push_back(read_optimum(table, *expected));
  }
  return set;
}

void write_query_csv(std::span<const Query> queries, OutputFile& file) {
  std::string text = fmt::format("{}\n", fmt::join(cell_columns, ","));
  for (const auto& [start, goal] : queries) {
    fmt::format_to(std::back_inserter(text), "{},{},{},{}\n", start.x, start.y, goal.x, goal.y);
  }
  file.write(text);
}

}  // namespace manystar
