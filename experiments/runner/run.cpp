#include "runner/run.hpp"

#include <fmt/format.h>

#include "io/output_file.hpp"
#include "manystar/names.hpp"

namespace manystar::experiments {
namespace {

std::string cell(double number) { return std::isfinite(number) ? fmt::to_string(number) : ""; }

void write_per_query(const Run& run, const Results& results, std::span<const Optimum> optima,
                     std::span<const double> seconds) {
  std::filesystem::create_directory(run.per_query_file.parent_path());
  OutputFile file(run.per_query_file);
  std::string text = "query,status,cost,optimum,expanded,seconds\n";
  for (std::size_t i = 0; i < results.size(); ++i) {
    text += fmt::format("{},{},{},{},{},{}\n", i, name(results.status[i]), cell(results.cost[i]),
                        optima.empty() ? "" : cell(length_of(results.map, optima[i])),
                        results.counts_expansions ? fmt::to_string(results.expanded[i]) : "",
                        seconds.empty() ? "" : cell(seconds[i]));
    if (text.size() > (1U << 20)) file.write(std::exchange(text, {}));
  }
  file.write(text);
  file.commit();
}

}  // namespace

double length_of(const Map& map, const Optimum& optimum) {
  if (optimum.source == Optimum::Source::published) return optimum.length;
  return optimum.cost == no_cost ? INFINITY : map.length(optimum.cost);
}

Json Run::judge(const Results& results, std::span<const Optimum> optima, const CheckReport& report,
                std::span<const double> seconds) const {
  Json row = {{"status", report.failures.empty() ? "ok" : "wrong"}};
  if (!report.failures.empty()) {
    row["reason"] = fmt::format("{} wrong, first query {}: {}", report.failures.size(),
                                report.failures[0].query, report.failures[0].cause);
  }
  double total = 0;
  double optimal = 0;
  for (std::size_t i = 0; i < results.size(); ++i) {
    if (results.status[i] != Status::found) continue;
    total += results.cost[i];
    if (!optima.empty()) optimal += length_of(results.map, optima[i]);
  }
  row["total_cost"] = total;
  if (!optima.empty()) row["optimal_cost"] = optimal;
  if (!per_query_file.empty()) write_per_query(*this, results, optima, seconds);
  return row;
}

}  // namespace manystar::experiments
