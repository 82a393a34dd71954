#include <fmt/format.h>

#include <array>
#include <cmath>

#include "manystar/error.hpp"
#include "manystar/names.hpp"
#include "manystar/replanner.hpp"
#include "manystar/solver.hpp"
#include "registry/choice.hpp"
#include "search/problems.hpp"
#include "system/stopwatch.hpp"
#include "viewer/recording.hpp"
#include "viewer/replies.hpp"

namespace manystar::viewer {
namespace {

constexpr int max_seconds = 10;
constexpr std::array<std::string_view, 7> settable = {"solver", "moves",  "heuristic", "tie-break",
                                                      "weight", "queues", "plain"};

struct Answer {
  Status status;
  double cost;
  std::vector<Point> path;
};

Options options_of(const Json& given) {
  Options options = {.trace = true};
  for (const auto& item : given.items()) {
    set_option(options, settable[position_among(settable, item.key(), "option")],
               item.value().get<std::string>());
  }
  if (options.queues > max_queues)
    throw InputError(fmt::format("the viewer runs at most {} queues", max_queues));
  options.emulate_gpu = needs_emulation(find_solver(options.solver));
  return options;
}

/// Under a weight, or where f leaves g out, h cannot be told from an event.
Recording::HeuristicAt heuristic_at(const Map& map, const Options& options,
                                    const SolverInfo& solver, Point goal) {
  if (!solver.has(Feature::weight) && solver.guarantee.kind != Guarantee::Kind::none) return {};
  const Node target = map.node_at(goal).value_or(0);
  return with_grid_problem(map, options, [&](const auto& problem) -> Recording::HeuristicAt {
    return [problem, target](const SearchEvent& event) {
      return problem.ranking.estimate(event.node, target);
    };
  });
}

Answer search_afresh(const Map& map, const Options& options, Query query, Observer& observer) {
  const Results results = Solver(map, options).trace(query, observer);
  return {results.status[0], results.cost[0], results.path(0)};
}

void apply_edits(Replanner& replanner, const Grid& before, const Grid& after) {
  for (int y = 0; y < after.height(); ++y) {
    for (int x = 0; x < after.width(); ++x) {
      if (before.is_free(x, y) == after.is_free(x, y)) continue;
      after.is_free(x, y) ? replanner.set_weight({x, y}, after.weight(x, y))
                          : replanner.block({x, y});
    }
  }
}

/// Plans unseen on the grid from before the edit, so that only the repair is observed.
Answer repair(Message& request, const Map& map, Moves moves, Query query, Observer& observer,
              Json& summary) {
  const Map before = request.take_grid();
  Replanner replanner(before, point_of(request.header.at("startBefore")), query.goal, moves);
  summary["expandedBeforeEdit"] = replanner.plan().expanded;
  apply_edits(replanner, before.grid(), map.grid());
  replanner.move_to(query.start);
  const Plan plan = replanner.plan(&observer);
  return {plan.status, plan.cost, replanner.path()};
}

void report(const Answer& answer, const Map& map, Moves moves, Query query, Json& summary) {
  summary["status"] = name(answer.status);
  for (const Point point : answer.path) summary["path"].push_back(json_of(point));
  if (answer.status != Status::found) return;
  const double optimum = Solver(map, {.moves = moves}).solve(query).cost[0];
  summary["cost"] = answer.cost;
  summary["optimum"] = optimum;
  // An edit may change how weights are rounded, and any-angle lines are rounded in their own way.
  summary["isOptimal"] = std::abs(answer.cost - optimum) <= 1e-6 * optimum;
}

}  // namespace

std::string search_reply(Message request, const std::atomic<bool>& abandoned) {
  const Map map = request.take_grid();
  const Query query = {point_of(request.header.at("start")), point_of(request.header.at("goal"))};
  Options options = options_of(request.header.at("options"));
  options.checkpoint = [&abandoned, watch = Stopwatch()] {
    if (abandoned) throw std::runtime_error("the browser has left");
    if (watch.seconds() > max_seconds)
      throw SearchStopped(fmt::format("a search gets {} seconds", max_seconds));
  };
  options.checkpoint();
  const SolverInfo solver = choose_solver(map, options);
  Json summary = {{"path", Json::array()},
                  {"guarantee", guarantee_under(solver, map, options).describe()},
                  {"overestimation", overestimation(map, options)},
                  {"weight", options.weight.value_or(1)}};
  Recording recording(map, heuristic_at(map, options, solver, query.goal));
  try {
    const Answer answer = repairs(solver) && request.header.contains("startBefore")
                              ? repair(request, map, options.moves, query, recording, summary)
                              : search_afresh(map, options, query, recording);
    report(answer, map, options.moves, query, summary);
  } catch (const SearchStopped& stop) {
    summary["status"] = name(Status::limit_reached);
    summary["limit"] = stop.what();
  }
  summary["tileSide"] = recording.tile_side();
  return encode(summary, recording.bytes());
}

}  // namespace manystar::viewer
