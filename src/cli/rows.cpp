#include "cli/rows.hpp"

#include <fmt/format.h>

#include "io/text.hpp"
#include "system/stopwatch.hpp"

namespace manystar::cli {
namespace {

/// Nothing of a column that the file does not have.
template <class T>
std::span<const T> part_of(const std::vector<T>& column, std::size_t first, std::size_t count) {
  return column.empty() ? std::span(column) : std::span(column).subspan(first, count);
}

}  // namespace

Tally& Tally::operator+=(const Tally& later) {
  totals += later.totals;
  write_s += later.write_s;
  passed += later.passed;
  failed += later.failed;
  causes.insert(causes.end(), later.causes.begin(), later.causes.end());
  causes.resize(std::min(causes.size(), causes_kept));
  return *this;
}

void RowMaker::check_rows(const Chunk& chunk, std::size_t first, const Results& results,
                          Tally& tally) {
  const QuerySet& set = chunk.set;
  const auto queries = part_of(set.queries, first, results.size());
  const auto optima = find_optima(solver_.map(), solver_.options(), solver_.guarantee(), queries,
                                  part_of(set.optima, first, results.size()), nullptr, &reference_);
  const CheckReport report = check(solver_, queries, results, optima);
  tally.passed += report.passed;
  for (const auto& [query, cause] : report.failures) {
    if (++tally.failed > Tally::causes_kept) continue;
    const std::string id = set.ids.empty() ? std::to_string(chunk.first_row + first + query)
                                           : in_quotes(set.ids[first + query]);
    tally.causes.push_back(fmt::format("check failed for query {}: {}", id, cause));
  }
}

void RowMaker::add(const Chunk& chunk, std::size_t first, const Results& results,
                   const TextSink& sink, Tally& tally) {
  if (checks_) check_rows(chunk, first, results, tally);
  const Stopwatch writing;
  writer_.write(results, {chunk.first_row + first, part_of(chunk.set.ids, first, results.size())},
                sink);
  tally.write_s += writing.seconds();
}

}  // namespace manystar::cli
