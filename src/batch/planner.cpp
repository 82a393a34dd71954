#include "batch/planner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "manystar/error.hpp"
#include "search/jump_scanner.hpp"
#include "system/stopwatch.hpp"

namespace manystar {
namespace {

// Rough costs in seconds, which only decide what is worth trying.
constexpr double tree_cost_a_place = 40e-9;
constexpr double prepare_cost_a_place = 4e-9;
constexpr double landmark_trees = 34;
constexpr double index_cost_a_cell = 40e-9;
constexpr double index_cost_a_vertex = 12e-6;
constexpr double indexed_query_cost = 1e-6;

double places_of(const Map& map) {
  return static_cast<double>(map.is_graph() ? map.graph().node_count() : map.grid().cell_count());
}

/// How many distinct values the member has; `most` or more once that is certain.
std::size_t count_distinct(const Map& map, std::span<const Query> queries, Point Query::*end,
                           std::size_t most) {
  std::unordered_set<Node> seen;
  for (auto query = queries.begin(); query != queries.end() && seen.size() < most; ++query)
    seen.insert(map.node_at((*query).*end).value_or(0));
  return seen.size();
}

}  // namespace

std::unique_ptr<Runner> Planner::make(const char* solver, std::optional<Heuristic> heuristic,
                                      std::optional<Index> index) const {
  Options options = given_;
  options.solver = solver;
  options.heuristic = heuristic;
  options.index = std::move(index);
  return make_(options);
}

double Planner::estimate(Runner& runner, const Outlook& outlook, double rival) const {
  runner.engine().anticipate(outlook.queries);
  runner.plan_sharing({});
  Results results(map_);
  const auto time_for_all = [&](std::size_t size) {
    std::vector<Query> sample(std::min(size, outlook.queries.size()));
    for (std::size_t i = 0; i < sample.size(); ++i)
      sample[i] = outlook.queries[(2 * i + 1) * outlook.queries.size() / (2 * sample.size())];
    runner.answer(sample, results);
    const double lanes_unused =
        std::max(1.0, runner.threads() / static_cast<double>(sample.size()));
    const bool is_serial = dynamic_cast<SerialEngine*>(&runner.engine()) != nullptr;
    return results.totals.solve_s * static_cast<double>(outlook.count) /
           static_cast<double>(sample.size()) / (is_serial ? lanes_unused : 1);
  };
  // The first queries also pay for touching the workspaces.
  time_for_all(runner.threads());
  if (time_for_all(2 * runner.threads()) > 8 * rival) return INFINITY;
  return time_for_all(std::clamp<std::size_t>(outlook.count / 64, 2 * runner.threads(),
                                              std::size_t{1024} * runner.threads()));
}

void Planner::try_rival(std::unique_ptr<Runner>& runner, const Outlook& outlook, double& seconds) {
  const bool has_landmarks = runner->options().heuristic == Heuristic::landmarks;
  const double preparation = places_of(map_) * (map_.is_graph() ? landmark_trees * tree_cost_a_place
                                                                : prepare_cost_a_place);
  const bool is_worth_trying = map_.is_graph() ? !has_landmarks && seconds > 1.5 * preparation
                                               : seconds > 20 * preparation && outlook.count >= 512;
  if (!is_worth_trying) return;
  const char* other = map_.is_graph()                  ? "astar"
                      : runner->info().name != "astar" ? "astar"
                      : map_.grid().is_weighted()      ? "tiles"
                                                       : "jps";
  if (!find_solver(other).refusal(map_, given_).empty()) return;
  auto rival = make(other, map_.is_graph() ? std::optional(Heuristic::landmarks) : std::nullopt);
  const double rival_seconds = estimate(*rival, outlook, seconds);
  if (rival_seconds >= seconds) return;
  reason_ = fmt::format("on a sample it was {:.2g} times as fast as {}{}", seconds / rival_seconds,
                        runner->info().name, map_.is_graph() ? ", with landmarks" : "");
  runner = std::move(rival);
  seconds = rival_seconds;
}

void Planner::try_sharing(std::unique_ptr<Runner>& runner, const Outlook& outlook,
                          double& seconds) {
  const double tree = places_of(map_) * tree_cost_a_place;
  if (given_.max_cost || seconds < tree) return;
  // With more roots than this, the trees take too long or serve too few queries each.
  const auto most =
      static_cast<std::size_t>(std::min(seconds / tree * runner->threads(),
                                        static_cast<double>(outlook.queries.size()) / 16)) +
      1;
  const std::size_t roots =
      outlook.roots ? *outlook.roots
                    : std::min(count_distinct(map_, outlook.queries, &Query::goal, most),
                               count_distinct(map_, outlook.queries, &Query::start, most));
  const double walking = given_.paths == PathDetail::none ? 0
                                                          : 3e-9 * std::sqrt(places_of(map_)) *
                                                                static_cast<double>(outlook.count);
  const double shared_seconds =
      tree * std::ceil(static_cast<double>(roots) / runner->threads()) + walking;
  if ((!outlook.roots && roots >= most) || shared_seconds >= seconds) return;
  reason_ =
      fmt::format("{} shared search{} will do for all queries", roots, roots == 1 ? "" : "es");
  runner = make("dijkstra");
  seconds = shared_seconds;
}

void Planner::try_labels(std::unique_ptr<Runner>& runner, const Outlook& outlook, double seconds) {
  const double speed_up = std::sqrt(runner->threads());
  const double saving = seconds - indexed_query_cost * static_cast<double>(outlook.count) /
                                      runner->threads() * (outlook.roots ? 0.02 : 1);
  const double linking = map_.is_graph() ? 0 : places_of(map_) * index_cost_a_cell / speed_up;
  if (saving < linking || !find_solver("labels").refusal(map_, given_).empty()) return;
  const double vertices =
      map_.is_graph() ? 2 * places_of(map_) : static_cast<double>(count_corners(map_.grid()));
  if (saving < 1.2 * (linking + vertices * index_cost_a_vertex / speed_up)) return;

  const Stopwatch watch;
  const auto is_paying = [&](double share) {
    if (given_.checkpoint) given_.checkpoint();
    if (given_.on_indexing) given_.on_indexing(share);
    return watch.seconds() * (share < 0.2 ? 3 : 1 / share - 1) < saving &&
           watch.seconds() < 0.75 * saving;
  };
  std::optional<Index> index;
  try {
    index = Index::build(map_,
                         {.moves = given_.moves, .threads = given_.threads, .progress = is_paying});
  } catch (const ResourceError&) {
    reason_ += "; an index would not fit in memory";
    return;
  }
  if (!index || !index->is_complete()) {
    reason_ += fmt::format("; an index was abandoned after {:.2g} s", watch.seconds());
    return;
  }
  reason_ = fmt::format("its index took {:.2g} s, and {} would have taken about {:.2g} s",
                        watch.seconds(), runner->info().name, seconds);
  runner = make("labels", {}, std::move(index));
}

bool Planner::reconsider(std::unique_ptr<Runner>& runner, Outlook outlook) {
  // Sharing suits one batch, and says nothing about the next.
  const bool was_sharing = runner->info().name == "dijkstra";
  if (was_sharing) {
    runner = make("auto");
    reason_ = first_reason;
    next_look_ = first_look;
  }
  // As much again as has been asked for is a fair guess at what is to come.
  outlook.count = std::max(outlook.count, queries_seen_);
  queries_seen_ += outlook.roots ? outlook.count : outlook.queries.size();
  if (outlook.count < next_look_ || outlook.queries.empty() || runner->info().name == "labels")
    return was_sharing;
  next_look_ = 2 * outlook.count;

  double seconds = estimate(*runner, outlook, INFINITY);
  reason_ = fmt::format("a sample put the batch at about {:.2g} s, and nothing else promised less",
                        seconds);
  try_sharing(runner, outlook, seconds);
  try {
    if (runner->info().name != "dijkstra" || map_.is_graph()) try_rival(runner, outlook, seconds);
  } catch (const ResourceError&) {
    reason_ += "; its rival would not fit in memory";
  }
  try_labels(runner, outlook, seconds);
  return true;
}

}  // namespace manystar
