// One run of one solver, timed and then checked.
#pragma once

#include <map>

#include "batch/summary.hpp"
#include "manystar/io.hpp"
#include "runner/experiment.hpp"
#include "system/stopwatch.hpp"

namespace manystar::experiments {

/// A workload in memory, with the right answers as far as they have been needed.
class Instance {
 public:
  explicit Instance(const Workload& workload);

  /// Returns the fields of the run's row. `activity` names it in the progress line.
  Json measure(const Contender& contender, const std::string& activity);

 private:
  QuerySet read_queries(Moves moves) const;
  const std::vector<Optimum>& optima(const Solver& solver);
  Json measure_routes(const Contender& contender, const std::string& activity);
  Json measure_fields(const Contender& contender, const std::string& activity);

  Stopwatch loading_;
  const Workload& workload_;
  Map map_;
  std::vector<Query> queries_;
  double load_s_;
  /// By move rule, and whether they count moves.
  std::map<std::pair<Moves, bool>, std::vector<Optimum>> optima_;
  /// A digest of each of Dijkstra's tables.
  std::map<std::pair<Moves, FieldType>, std::vector<std::size_t>> digests_;
};

}  // namespace manystar::experiments
