#include "batch/screen.hpp"

namespace manystar {

Screen::Screen(const Map& map, const Options& options, const SolverInfo& solver,
               std::optional<Connectivity>& connectivity)
    : map_(map),
      tests_components_(solver.tests_components && !options.plain),
      limits_cost_(options.max_cost.has_value()),
      connectivity_(connectivity) {
  if ((tests_components_ || limits_cost_) && !connectivity) connectivity.emplace(map);
}

std::variant<Status, Task> Screen::operator()(const Query& query) const {
  const auto start = map_.node_at(query.start);
  const auto goal = map_.node_at(query.goal);
  if (!start || !goal) return Status::outside_map;
  if (!map_.is_free(*start)) return Status::start_blocked;
  if (!map_.is_free(*goal)) return Status::goal_blocked;
  if (*start == *goal) return Status::found;
  const Task task = {*start, *goal};
  if (tests_components_ && !may_connect(task)) return Status::no_path;
  return task;
}

Status Screen::status_after_search(Task task, Status status) const {
  const bool too_far = status == Status::no_path && limits_cost_ && may_connect(task);
  return too_far ? Status::limit_reached : status;
}

}  // namespace manystar
