// HPA* (Botea, Müller and Schaeffer, 2004): A* over the entrances between square clusters, then
// refinement inside each cluster, then smoothing. Far from both ends it takes the highest level.
// Every free stretch of a border has an entrance, so it finds a path whenever there is one.

#include "hpa/hierarchy.hpp"
#include "hpa/smoother.hpp"
#include "search/explore.hpp"
#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

using hpa::Window;

constexpr unsigned default_cluster_side = 16;
/// Ends that lie within this many clusters each way are also joined by a search over the cells.
constexpr int nearby_clusters = 3;

template <class P>
struct HpaProblem : P {
  Moves moves;
  hpa::Hierarchy hierarchy;
};

template <class P>
class HpaSearch final : public Search {
 public:
  explicit HpaSearch(const HpaProblem<P>& problem)
      : problem_(problem),
        hierarchy_(problem.hierarchy),
        start_(static_cast<Node>(hierarchy_.cells.size())),
        goal_(start_ + 1),
        cells_({static_cast<std::size_t>(nearby_clusters * nearby_clusters * hierarchy_.side *
                                         hierarchy_.side)}),
        entrances_({goal_ + std::size_t{1}}),
        smoother_(problem.domain, problem.moves) {}

  static std::size_t bytes(const HpaProblem<P>& problem) {
    return Labels<Node>::bytes(problem.hierarchy.cells.size());
  }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    task_ = task;
    observer_ = observer;
    outcome_ = {};
    link_to_entrances(task.start, from_start_);
    link_to_entrances(task.goal, to_goal_);
    const Window around = cluster_at(task.start).joined(cluster_at(task.goal));
    if (std::max(around.width, around.height) <= nearby_clusters * hierarchy_.side) {
      const Cost direct = search_cells(around, task.start, task.goal);
      if (direct != no_cost) from_start_.push_back({goal_, goal_, direct, start_});
    }
    const std::vector<Node> route = search_entrances(*this, start_, goal_);
    if (route.empty()) return counts();

    Trail& path = trail != nullptr ? *trail : scratch_;
    path.assign(1, task.start);
    for (std::size_t i = 1; i < route.size(); ++i) {
      if (i == 1 || route[i] == goal_) {
        append_cells(cluster_at(path.back()).joined(cluster_at(cell_of(route[i]))),
                     cell_of(route[i]), path);
      } else {
        refine(route[i - 1], route[i], level_at(route[i - 1]), path);
      }
    }
    smoother_.smooth_and_reverse(path);
    smoother_.smooth_and_reverse(path);
    return counts().found(smoother_.smooth_and_reverse(path));
  }

  /// The domain of the top search: the hierarchy, with both ends linked in.
  static std::size_t slot(Node entrance) { return entrance; }
  template <class Visit>
  void for_each_successor(Node entrance, const Visit& visit) const {
    if (entrance == start_)
      return void(std::for_each(from_start_.begin(), from_start_.end(), visit));
    const std::size_t level = level_at(entrance);
    graph_domain(hierarchy_.levels[level].arcs).for_each_successor(entrance, visit);
    if (level > 0) return;
    for (const Arc<Node>& link : to_goal_) {
      if (link.node == entrance) visit(Arc<Node>{goal_, goal_, link.cost, entrance});
    }
  }

 private:
  using Costs = decltype(P::domain.costs);

  Node cell_of(Node entrance) const {
    if (entrance < start_) return hierarchy_.cells[entrance];
    return entrance == start_ ? task_.start : task_.goal;
  }
  Window cluster_at(Node cell, std::size_t level = 0) const {
    return Window::cluster(cell, hierarchy_.levels[level].side);
  }
  Cost estimate(Node from, Node to) const { return problem_.ranking.estimate.geometric(from, to); }

  /// The highest level whose cluster here holds neither end.
  std::size_t level_at(Node entrance) const {
    std::size_t level = hierarchy_.levels.size() - 1;
    for (; level > 0; --level) {
      const Window cluster = cluster_at(cell_of(entrance), level);
      if (!cluster.contains(task_.start) && !cluster.contains(task_.goal)) break;
    }
    return level;
  }

  Outcome counts() {
    outcome_.generated = cells_.take_generated() + entrances_.take_generated();
    return outcome_;
  }

  void count_expansion(Node cell, Node parent, Cost g, Node target) {
    ++outcome_.expanded;
    if (observer_ != nullptr)
      observer_->on({SearchEvent::Kind::expanding, cell, parent, g, g + estimate(cell, target)});
  }

  void count_cell(const hpa::WindowDomain<Costs>& inside, Node source, Node cell, Cost g,
                  Node target) {
    count_expansion(
        cell, cell == source ? cell : inside.parent(cell, cells_.labels().link(inside.slot(cell))),
        g, target);
  }

  void link_to_entrances(Node end, std::vector<Arc<Node>>& links) {
    const hpa::WindowDomain<Costs> inside = {problem_.domain, cluster_at(end)};
    cells_.run_dijkstra(inside, end, [&](Node cell, Cost g) {
      return count_cell(inside, end, cell, g, cell), true;
    });
    links.clear();
    for (auto [entrance, last] = hierarchy_.entrances_near(end); entrance < last; ++entrance) {
      const Cost cost = cells_.labels().g(inside.slot(cell_of(entrance)));
      if (cost != no_cost) links.push_back({entrance, entrance, cost, start_});
    }
  }

  Cost search_cells(Window window, Node from, Node to) {
    const hpa::WindowDomain<Costs> inside = {problem_.domain, window};
    cells_.run(
        inside, {&from, 1}, [&](Node cell) { return estimate(cell, to); },
        [&](Node cell, Cost g) {
          return cell != to && (count_cell(inside, from, cell, g, to), true);
        });
    return cells_.labels().g(inside.slot(to));
  }

  /// The entrances from `from` to `to`; empty if there is no way.
  template <class D>
  std::vector<Node> search_entrances(const D& domain, Node from, Node to) {
    const auto& labels = entrances_.labels();
    const Node target = cell_of(to);
    entrances_.run(
        domain, {&from, 1}, [&](Node entrance) { return estimate(cell_of(entrance), target); },
        [&](Node entrance, Cost g) {
          if (entrance == to) return false;
          count_expansion(cell_of(entrance),
                          cell_of(entrance == from ? from : labels.link(entrance)), g, target);
          return true;
        });
    if (!labels.is_reached(to)) return {};
    std::vector<Node> route = {to};
    while (route.back() != from) route.push_back(labels.link(route.back()));
    std::reverse(route.begin(), route.end());
    return route;
  }

  /// Extends the path, which ends at `from`, along an arc of this level.
  void refine(Node from, Node to, std::size_t level, Trail& path) {
    const Window cluster = cluster_at(cell_of(from), level);
    if (!cluster.contains(cell_of(to))) return path.push_back(cell_of(to));
    if (level == 0) return append_cells(cluster, cell_of(to), path);
    const std::vector<Node> route =
        search_entrances(hpa::LevelDomain(hierarchy_, level - 1, cluster), from, to);
    for (std::size_t i = 1; i < route.size(); ++i) refine(route[i - 1], route[i], level - 1, path);
  }

  void append_cells(Window window, Node to, Trail& path) {
    const Node from = path.back();
    if (const auto line =
            hpa::free_line(problem_.domain, problem_.moves, from, to, estimate(from, to))) {
      return void(path.insert(path.end(), {line->turn, to}));
    }
    search_cells(window, from, to);
    const auto known = std::ssize(path);
    walk_links(hpa::WindowDomain<Costs>{problem_.domain, window}, cells_.labels(), {from, to},
               &path);
    path.pop_back();
    std::reverse(path.begin() + known, path.end());
  }

  const HpaProblem<P>& problem_;
  const hpa::Hierarchy& hierarchy_;
  /// The two ends, numbered after the entrances.
  const Node start_;
  const Node goal_;
  Explorer<std::uint8_t> cells_;
  Explorer<Node> entrances_;
  hpa::Smoother<Costs> smoother_;
  std::vector<Arc<Node>> from_start_;
  std::vector<Arc<Node>> to_goal_;
  Trail scratch_;
  Task task_{};
  Observer* observer_ = nullptr;
  Outcome outcome_;
};

}  // namespace

SolverInfo hpa_solver() {
  return {.name = "hpa",
          .summary = "HPA*: A* over a hierarchy of clusters",
          .domains = grid_domains(),
          .guarantee = {Guarantee::Kind::near_optimal},
          .features = {Feature::cluster_size, Feature::trace},
          .prepare = [](const Map& map, const Options& options) {
            const auto side = static_cast<int>(options.cluster_size.value_or(default_cluster_side));
            return with_grid_problem(map, options, [&]<class P>(const P& problem) {
              return make_engine<HpaSearch<P>>(HpaProblem<P>{
                  problem, options.moves,
                  hpa::build_hierarchy(map.grid(), problem.domain, options.moves, side)});
            });
          }};
}

}  // namespace manystar
