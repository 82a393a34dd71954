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

Walk walk_answer(const Map& map, const Options& options, bool any_angle, const Query& query,
                 const Answer& answer) {
  const std::span<const Node> path = answer.path;
  if (path.empty()) return {.fault = "there is no path to walk"};
  const auto is_off_graph = [&](Node node) {
    return map.is_graph() && node >= map.graph().node_count();
  };
  if (std::any_of(path.begin(), path.end(), is_off_graph))
    return {.fault = "the path leaves the graph"};
  if (map.point(path.front()) != query.start)
    return {.fault = "the path does not begin at the start"};
  if (map.point(path.back()) != query.goal) return {.fault = "the path does not end at the goal"};
  Walk walked =
      any_angle ? walk_at_any_angle(map, path) : walk(map, options.moves, options.paths, path);
  const Cost error = std::max(walked.cost, answer.cost) - std::min(walked.cost, answer.cost);
  if (walked.fault.empty() && error > (any_angle ? walked.moves : 0)) {
    walked.fault = fmt::format("the path costs {}, not the reported {}", map.length(walked.cost),
                               map.length(answer.cost));
  }
  return walked;
}

std::string cost_fault(const Map& map, const Guarantee& guarantee, Cost cost,
                       const Optimum& optimum) {
  using Kind = Guarantee::Kind;
  const double length = map.length(cost);
  const Range range = range_of(map, optimum);
  const bool exactly = guarantee.is_optimal() && optimum.source == Optimum::Source::exact;
  const bool has_bound = guarantee.kind == Kind::bounded || guarantee.kind == Kind::any_angle;
  const double least = guarantee.kind == Kind::any_angle ? 0 : range.low;
  // The factor is rounded, as are a weighted grid's diagonals, so a path right on its bound gets
  // the benefit of the doubt.
  const double most =
      has_bound ? range.high * guarantee.factor * (map.scale().is_rounded ? 1 + 1e-6 : 1 + 1e-12)
                : INFINITY;
  if (exactly ? cost == optimum.cost : length >= least && length <= most) return {};
  return fmt::format("the cost is {} and the guarantee is '{}', but the optimum is {}", length,
                     guarantee.describe(), (range.low + range.high) / 2);
}

std::string found_fault(const Map& map, const Options& options, const Guarantee& guarantee,
                        const Query& query, const Answer& answer, const Optimum& optimum) {
  if (std::isinf(range_of(map, optimum).low)) return "a path was found where there should be none";
  if (options.max_cost && map.length(answer.cost) > *options.max_cost)
    return "the cost is over the limit";
  const bool has_path = options.paths != PathDetail::none;
  const bool any_angle = guarantee.kind == Guarantee::Kind::any_angle;
  const Walk walked = has_path ? walk_answer(map, options, any_angle, query, answer) : Walk{};
  if (!walked.fault.empty()) return walked.fault;
  if (guarantee.kind != Guarantee::Kind::fewest_moves)
    return cost_fault(map, guarantee, answer.cost, optimum);
  if (!has_path) return "the number of moves cannot be checked without the path";
  return walked.moves == optimum.cost
             ? ""
             : fmt::format("the path has {} moves, but {} would do", walked.moves, optimum.cost);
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
    case Status::found: return found_fault(map, options, guarantee, query, answer, optimum);
    case Status::no_path:
      if (std::isinf(range.low)) return {};
      if (guarantee.kind == Guarantee::Kind::fewest_moves)
        return "no path was found, but there is one";
      return fmt::format("no path was found, but one costs {}", (range.low + range.high) / 2);
    case Status::limit_reached:
      if (options.max_expansions || (options.max_cost && range.high > *options.max_cost)) return {};
      return "the search gave up within its limits";
    default: return fmt::format("the status is {}, but both ends are free", name(answer.status));
  }
}

}  // namespace manystar
