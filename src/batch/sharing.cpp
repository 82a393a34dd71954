#include "batch/sharing.hpp"

#include <algorithm>
#include <unordered_map>

#include "search/bucket_queue.hpp"
#include "search/explore.hpp"
#include "search/problems.hpp"

namespace manystar {
namespace {

constexpr std::uint64_t goal_bit = std::uint64_t{1} << 32;
/// Fewer queries have a common end by chance, and their counts of expansions are worth keeping.
constexpr std::size_t smallest_group = 16;

template <class P>
class DijkstraTree final : public TreeSearch {
 public:
  DijkstraTree(const P& problem, const Map& map, bool wants_paths)
      : problem_(problem), map_(map), wants_paths_(wants_paths), explorer_(problem.queue_setup()) {}

  Totals run(std::span<const SharedTask> tasks, const Answer& answer) override {
    const bool backwards = tasks.front().shares_goal();
    const auto domain = backwards ? reversed(problem_.domain, map_) : problem_.domain;
    const auto root = static_cast<Node>(tasks.front().root);
    const auto far_end = [=](const SharedTask& shared) {
      return backwards ? shared.task.start : shared.task.goal;
    };
    const auto& labels = explorer_.labels();

    std::uint64_t expanded = 0;
    auto waiting = tasks.begin();
    explorer_.run_dijkstra(domain, root, [&](Node /*node*/, Cost /*g*/) {
      while (waiting != tasks.end() && labels.is_closed(domain.slot(far_end(*waiting)))) ++waiting;
      expanded += waiting != tasks.end() ? 1 : 0;
      return waiting != tasks.end();
    });
    for (const SharedTask& shared : tasks) {
      const Cost cost = labels.g(domain.slot(far_end(shared)));
      trail_.clear();
      if (cost != no_cost && wants_paths_)
        walk_links(domain, labels, {root, far_end(shared)}, &trail_);
      if (backwards) std::reverse(trail_.begin(), trail_.end());
      answer(shared, cost == no_cost ? Outcome{} : Outcome{}.found(cost), trail_);
    }
    return {.expanded = expanded,
            .generated = explorer_.take_generated(),
            .counters = {{"shared_searches", 1}}};
  }

 private:
  P problem_;
  const Map& map_;
  bool wants_paths_;
  Explorer<typename P::Link, BucketQueue> explorer_;
  Trail trail_;
};

}  // namespace

std::optional<std::uint64_t> Sharing::root_of(Task task) const {
  for (const std::uint64_t root : {goal_bit | task.goal, std::uint64_t{task.start}}) {
    if (roots_.contains(root)) return root;
  }
  return std::nullopt;
}

void Sharing::plan(const Map& map, const Options& options, std::span<const Query> queries,
                   double pays_at) {
  roots_.clear();
  if (queries.size() < smallest_group) return;
  // On a grid, a search's work grows with the square of its length.
  struct Group {
    double work = 0;
    double most = 0;
    std::size_t size = 0;
  };
  std::unordered_map<std::uint64_t, Group> groups;
  for (const Query& query : queries) {
    const auto start = map.node_at(query.start);
    const auto goal = map.node_at(query.goal);
    if (!start || !goal) continue;
    const double length = map.is_graph() ? 1 : separation(*start, *goal).longer + 1;
    for (Group* group : {&groups[goal_bit | *goal], &groups[*start]})
      *group = {group->work + length * length, std::max(group->most, length * length),
                group->size + 1};
  }
  // Where both ends are common, as in a matrix, the kind with fewer groups needs fewer searches.
  const auto goals = std::count_if(groups.begin(), groups.end(),
                                   [](const auto& group) { return group.first >= goal_bit; });
  const std::uint64_t preferred = 2 * goals <= std::ssize(groups) ? goal_bit : 0;
  const auto pays = [&](const Group& group) {
    return group.size >= smallest_group && group.work >= pays_at * group.most;
  };
  const bool preferred_covers_all =
      std::all_of(groups.begin(), groups.end(), [&](const auto& group) {
        return (group.first & goal_bit) != preferred || pays(group.second);
      });
  for (const auto& [root, group] : groups) {
    if (pays(group) && ((root & goal_bit) == preferred || !preferred_covers_all))
      roots_.insert(root);
  }
  if (roots_.empty() || make_search_) return;
  with_problem(map, {.moves = options.moves, .heuristic = Heuristic::zero},
               [&]<class P>(const P& problem) {
                 workspace_bytes_ = Labels<typename P::Link>::bytes(problem.domain.slot_count());
                 make_search_ = [problem, &map, wants_paths = options.paths != PathDetail::none] {
                   return std::make_unique<DijkstraTree<P>>(problem, map, wants_paths);
                 };
               });
}

}  // namespace manystar
