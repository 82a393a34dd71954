#pragma once

#include <optional>
#include <variant>

#include "domain/connectivity.hpp"
#include "manystar/registry.hpp"

namespace manystar {

/// Answers the queries that need no search, so that every solver answers them alike.
class Screen {
 public:
  /// `connectivity` is filled in if it is needed and still empty.
  Screen(const Map& map, const Options& options, const SolverInfo& solver,
         std::optional<Connectivity>& connectivity);

  /// Call before screening these queries. Returns the seconds spent on the map alone.
  double anticipate(std::span<const Query> queries) const {
    return tests_components_ || limits_cost_ ? connectivity_->anticipate(queries) : 0;
  }

  /// The answer, or what is left to search.
  std::variant<Status, Task> operator()(const Query& query) const;

  /// A search under a cost limit cannot tell "too far" from "unreachable", but components can.
  Status status_after_search(Task task, Status status) const;

 private:
  bool may_connect(Task task) const { return connectivity_->may_connect(task.start, task.goal); }

  const Map& map_;
  bool tests_components_;
  bool limits_cost_;
  std::optional<Connectivity>& connectivity_;
};

}  // namespace manystar
