// One contender on one instance, and what the ways of measuring it have in common.
#pragma once

#include "runner/oracle.hpp"

namespace manystar::experiments {

struct Run {
  const Experiment& experiment;
  const Instance& instance;
  const Contender& contender;
  /// Where a line for each query goes; empty if nowhere.
  std::filesystem::path per_query_file;
  /// A folder that the run may make and fill.
  std::filesystem::path scratch;

  /// From a value for each query of the contender's sample, one for each query that it is asked.
  template <class T>
  std::vector<T> repeated(const std::vector<T>& values) const {
    return sampled(values, {}, instance.workload.repeat);
  }
  std::vector<Query> queries() const {
    return repeated(sampled(instance.queries, contender.sample));
  }
  std::string activity() const { return instance.workload.name + ", " + contender.name; }

  /// The status of the row and its sums of costs. Also writes `per_query_file`; `seconds` may be
  /// empty.
  Json judge(const Results& results, std::span<const Optimum> optima, const CheckReport& report,
             std::span<const double> seconds) const;
};

/// These give the fields of the run's row, or throw `RunFailure`.
Json measure_routes(const Run& run, Oracle& oracle);
Json measure_fields(const Run& run, Oracle& oracle);
Json measure_peer(const Run& run, Oracle& oracle);

/// Infinite where there is no path.
double length_of(const Map& map, const Optimum& optimum);

}  // namespace manystar::experiments
