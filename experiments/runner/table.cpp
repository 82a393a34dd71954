#include "runner/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace manystar::experiments {
namespace {

using Line = std::array<std::string, 9>;
constexpr std::size_t left_aligned_columns = 2;

std::vector<std::vector<Json>> grouped_by(const std::vector<Json>& rows, const char* key) {
  std::vector<std::vector<Json>> groups;
  for (const Json& row : rows) {
    auto group = std::find_if(groups.begin(), groups.end(),
                              [&](const auto& g) { return g[0][key] == row[key]; });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(row);
  }
  return groups;
}

Json representative(std::vector<Json> repetitions) {
  for (const char* status :
       {"wrong", "crashed", "out_of_memory", "timeout", "refused", "unavailable"}) {
    for (const Json& row : repetitions) {
      if (row["status"] == status) return row;
    }
  }
  std::sort(repetitions.begin(), repetitions.end(),
            [](const Json& a, const Json& b) { return a["solve_s"] < b["solve_s"]; });
  return repetitions[repetitions.size() / 2];
}

/// `baseline` is the throughput of the map's first timed solver, once there is one.
Line line_of(const Json& row, double& baseline) {
  const std::string verdict = row["status"] == "ok" ? "ok"
                                                    : fmt::format("{}: {}", row.value("status", ""),
                                                                  row.value("reason", ""));
  if (!row.contains("queries")) return {row["name"], "-", "-", "-", "-", "-", "-", "-", verdict};
  Line line = {row["name"],
               row["device"],
               row["queries"].dump(),
               fmt::format("{:.4f}", row.value("total_cost", 0.0)),
               row.value("expanded", Json()).dump(),
               "-",
               "-",
               "-",
               verdict};
  const bool expands = row.value("expanded", Json(0)) != 0;
  if (!row.contains("total_cost")) line[3] = "-";
  if (!expands) line[4] = "-";
  if (row["device"] == "cpu") line[1] += " x" + row["threads"].dump();
  if (row["queries_per_s"].is_null()) return line;
  const double rate = row["queries_per_s"];
  if (baseline == 0) baseline = rate;
  line[5] = fmt::format("{:.{}f}", rate, rate < 100 ? 2 : 0);
  if (expands) line[6] = fmt::format("{:.1f}", row.value("expanded_per_s", 0.0) / 1e6);
  line[7] = fmt::format("{:.2f}", rate / baseline);
  return line;
}

std::string aligned(const std::vector<Line>& lines) {
  std::string text;
  for (const Line& line : lines) {
    for (std::size_t column = 0; column + 1 < line.size(); ++column) {
      std::size_t width = 0;
      for (const Line& other : lines) width = std::max(width, other[column].size());
      text += fmt::format(fmt::runtime(column < left_aligned_columns ? "  {:<{}}" : "  {:>{}}"),
                          line[column], width);
    }
    text += fmt::format("  {}\n", line.back());
  }
  return text;
}

}  // namespace

std::string comparison_table(const std::vector<Json>& rows) {
  std::string text;
  for (const auto& of_map : grouped_by(rows, "map")) {
    std::vector<Line> lines = {{"solver", "device", "queries", "total cost", "expanded",
                                "queries/s", "M expanded/s", "speed-up", "check"}};
    double baseline = 0;
    for (const auto& repetitions : grouped_by(of_map, "name"))
      lines.push_back(line_of(representative(repetitions), baseline));
    text += fmt::format("{}\n{}", of_map[0].value("map", ""), aligned(lines));
  }
  return text;
}

}  // namespace manystar::experiments
