#include "io/result_writer.hpp"

#include <fmt/compile.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "io/text.hpp"
#include "manystar/names.hpp"

namespace manystar {
namespace {

template <class Number>
void append_number(std::string& out, Number number) {
  std::array<char, 32> digits{};
  out.append(digits.data(), fmt::format_to(digits.data(), FMT_COMPILE("{}"), number));
}

void append_cost(std::string& out, const Results& results, std::size_t i) {
  results.map.has_whole_costs() ? append_number(out, results.exact_cost[i])
                                : append_number(out, results.cost[i]);
}

/// An apostrophe keeps a spreadsheet from running the text as a formula.
void append_csv_text(std::string& out, std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  const bool formula = first != std::string_view::npos &&
                       std::string_view("=+-@").find(text[first]) != std::string_view::npos &&
                       !(text.front() == '-' && to_number<std::int64_t>(text));
  const bool quote =
      text.find_first_of(",;\t\"\r\n") != std::string_view::npos || trim(text) != text;
  if (quote) out += '"';
  if (formula) out += '\'';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  if (quote) out += '"';
}

struct PathSyntax {
  std::string_view open;
  char between_coordinates;
  std::string_view close;
  char between_points;
};

template <const PathSyntax& syntax>
void append_path(std::string& out, const Map& map, std::span<const Node> path) {
  if (path.empty()) return;
  if (map.is_graph()) {
    for (const Node node : path) {
      append_number(out, map.graph().id(node));
      out += syntax.between_points;
    }
    return out.pop_back();
  }
  constexpr std::size_t longest_point = 16;
  const std::size_t begin = out.size();
  out.resize(begin + longest_point * path.size());
  char* at = &out[begin];
  for (const Node node : path) {
    at = std::copy(syntax.open.begin(), syntax.open.end(), at);
    at = std::to_chars(at, at + 5, static_cast<unsigned>(cell_x(node))).ptr;
    *at++ = syntax.between_coordinates;
    at = std::to_chars(at, at + 5, static_cast<unsigned>(cell_y(node))).ptr;
    at = std::copy(syntax.close.begin(), syntax.close.end(), at);
    *at++ = syntax.between_points;
  }
  out.resize(static_cast<std::size_t>(at - 1 - out.data()));
}

constexpr PathSyntax csv_path = {"", ' ', "", ';'};
constexpr PathSyntax json_path = {"[", ',', "]", ','};

struct RowRange {
  std::size_t first;
  std::size_t last;
};

void append_csv(std::string& out, const Results& results, std::size_t i, RowIds ids,
                bool with_paths) {
  if (ids.own.empty()) {
    append_number(out, ids.first_number + i);
  } else {
    append_csv_text(out, ids.own[i]);
  }
  (out += ',').append(name(results.status[i])) += ',';
  if (results.status[i] == Status::found) append_cost(out, results, i);
  out += ',';
  if (results.counts_expansions) append_number(out, results.expanded[i]);
  out += ',';
  if (with_paths) append_path<csv_path>(out, results.map, results.nodes(i));
  out += '\n';
}

void append_json(std::string& out, const Results& results, std::size_t i, RowIds ids,
                 bool with_paths) {
  out += R"({"id":)";
  if (ids.own.empty()) {
    append_number(out, ids.first_number + i);
  } else {
    out +=
        nlohmann::json(ids.own[i]).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
  out.append(R"(,"status":")").append(name(results.status[i])).append(R"(","cost":)");
  if (results.status[i] == Status::found) {
    append_cost(out, results, i);
  } else {
    out += "null";
  }
  out += R"(,"expanded":)";
  results.counts_expansions ? append_number(out, results.expanded[i]) : void(out += "null");
  out += R"(,"path":[)";
  if (with_paths) append_path<json_path>(out, results.map, results.nodes(i));
  out += "]}\n";
}

}  // namespace

void ResultWriter::write(const Results& results, RowIds ids, const TextSink& sink) const {
  const auto format_rows = [&](RowRange rows) {
    std::string text;
    for (std::size_t i = rows.first; i < rows.last; ++i) {
      (format == RowFormat::csv ? append_csv : append_json)(text, results, i, ids, with_paths);
    }
    return text;
  };
  // About 100 kB of text a piece.
  const std::size_t piece =
      1 + 10000 * results.size() / (4 * results.size() + results.path_nodes.size() + 1);
  if (results.size() <= piece) {
    sink(format_rows({0, results.size()}));
  } else {
    std::size_t next = 0;
    const auto next_rows = [&](tbb::flow_control& control) {
      if (next == results.size()) control.stop();
      const std::size_t first = std::exchange(next, std::min(next + piece, results.size()));
      return RowRange{first, next};
    };
    constexpr auto in_order = tbb::filter_mode::serial_in_order;
    tbb::parallel_pipeline(
        2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
        tbb::make_filter<void, RowRange>(in_order, next_rows) &
            tbb::make_filter<RowRange, std::string>(tbb::filter_mode::parallel, format_rows) &
            tbb::make_filter<std::string, void>(in_order,
                                                [&](const std::string& text) { sink(text); }));
  }
}

}  // namespace manystar
