#include "verify/verifier.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "manystar/names.hpp"
#include "verify/walk.hpp"

namespace manystar {
namespace {

/// The lengths between which the optimum lies. Both are infinite where there is no path.
struct Range {
  double low;
  double high;
};

Range range_of(const Map& map, const Optimum& optimum) {
  if (optimum.source == Optimum::Source::exact) {
    const double length = optimum.cost == no_cost ? INFINITY : map.length(optimum.cost);
    return {length, length};
  }
  // Published lengths are rounded, some to two decimals.
  const double slack = std::isinf(optimum.length) ? 0 : std::max(0.01, 1e-5 * optimum.length);
  return {optimum.length - slack, optimum.length + slack};
}

std::optional<Status> status_of_ends(const Map& map, const Query& query) {
  const auto start = map.node_at(query.start);
  const auto goal = map.node_at(query.goal);
  if (!start || !goal) return Status::outside_map;
  if (!map.is_free(*start)) return Status::start_blocked;
  if (!map.is_free(*goal)) return Status::goal_blocked;
  return std::nullopt;
}

std::string path_fault(const Map& map, const Options& options, const Query& query,
                       const Answer& answer) {
  if (answer.path.empty()) return "there is no path to walk";
  if (map.point(answer.path.front()) != query.start) return "the path does not begin at the start";
  if (map.point(answer.path.back()) != query.goal) return "the path does not end at the goal";
  const Walk walked = walk(map, options.moves, options.paths, answer.path);
  if (!walked.fault.empty() || walked.cost == answer.cost) return walked.fault;
  return fmt::format("the path costs {}, not the reported {}", map.length(walked.cost),
                     map.length(answer.cost));
}

std::string cost_fault(const Map& map, const Guarantee& guarantee, Cost cost,
                       const Optimum& optimum) {
  const double length = map.length(cost);
  const Range range = range_of(map, optimum);
  if (std::isinf(range.low)) return "a path was found where there should be none";
  const bool exactly = guarantee.is_optimal() && optimum.source == Optimum::Source::exact;
  // The factor is rounded, so a path right on its bound gets the benefit of the doubt.
  const double most = range.high * guarantee.factor * (1 + 1e-12);
  if (exactly ? cost == optimum.cost : length >= range.low && length <= most) return {};
  return fmt::format("the cost is {} and should be {}, but the optimum is {}", length,
                     guarantee.describe(), (range.low + range.high) / 2);
}

}  // namespace

std::string find_fault(const Map& map, const Options& options, const Guarantee& guarantee,
                       const Query& query, const Answer& answer, const Optimum& optimum) {
  if (const auto due = status_of_ends(map, query)) {
    if (answer.status == *due) return {};
    return fmt::format("the status is {}, not {}", name(answer.status), name(*due));
  }
  const Range range = range_of(map, optimum);
  switch (answer.status) {
    case Status::found: {
      if (options.max_cost && map.length(answer.cost) > *options.max_cost) {
        return "the cost is over the limit";
      }
      std::string fault;
      if (options.paths != PathDetail::none) fault = path_fault(map, options, query, answer);
      return fault.empty() ? cost_fault(map, guarantee, answer.cost, optimum) : fault;
    }
    case Status::no_path:
      if (std::isinf(range.low)) return {};
      return fmt::format("no path was found, but one costs {}", (range.low + range.high) / 2);
    case Status::limit_reached:
      if (options.max_expansions || (options.max_cost && range.high > *options.max_cost)) return {};
      return "the search gave up within its limits";
    default: return fmt::format("the status is {}, but both ends are free", name(answer.status));
  }
}

}  // namespace manystar
