#pragma once

#include <algorithm>

#include "batch/summary.hpp"
#include "manystar/io.hpp"
#include "runner/experiment.hpp"

namespace manystar::experiments {

/// `sample` evenly spaced items, `repeat` times over.
template <class T>
std::vector<T> sampled(const std::vector<T>& items, std::optional<std::size_t> sample,
                       std::size_t repeat = 1) {
  const std::size_t size = std::min(items.size(), sample.value_or(items.size()));
  std::vector<T> chosen(size * repeat);
  for (std::size_t i = 0; i < chosen.size(); ++i)
    chosen[i] = i < size ? items[i * items.size() / size] : chosen[i - size];
  return chosen;
}

inline std::vector<Point> goals_of(std::span<const Query> queries) {
  std::vector<Point> goals(queries.size());
  std::transform(queries.begin(), queries.end(), goals.begin(),
                 [](const Query& query) { return query.goal; });
  return goals;
}

/// A workload in memory. Loading it starts no thread, so that runs can be forked afterwards.
struct Instance {
  static Instance load(const Workload& workload);

  const Workload& workload;
  Map map;
  /// Without the workload's `repeat`.
  std::vector<Query> queries;
  /// What every row says about it.
  Json facts;

  /// The file's optimal costs under these moves; empty if it has none.
  std::vector<Optimum> published(Moves moves) const;
};

}  // namespace manystar::experiments
