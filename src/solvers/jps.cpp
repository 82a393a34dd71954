// Jump point search (Harabor and Grastien, 2011 and 2014): A* over the corners at which a
// diagonal-first path may have to turn. It scans the map for them until enough work has been asked
// for to pay for a graph of all jumps; paths and counts are the same either way.
//
// Buckets order f only roughly, so a corner may be reopened, and the search goes on until no bucket
// can hold anything better than the best path so far.

#include <algorithm>
#include <array>
#include <optional>

#include "manystar/core/grid_distance.hpp"
#include "manystar/core/labels.hpp"
#include "search/bucket_ring.hpp"
#include "search/heuristics.hpp"
#include "search/jump_graph.hpp"
#include "search/shared_engine.hpp"
#include "solvers/built_in.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

constexpr GridDistance octile;
constexpr int bucket_bits = 25;

struct JumpProblem {
  JumpScanner scanner;
  std::optional<JumpGraph> graph;
  Cost max_cost;
  ExpansionLimit limit;
};

/// Tells whether the diagonal-first line from a cell to the goal is free, mostly from how far the
/// goal's row and column are. That spares the scans from looking out for the goal.
class GoalSight {
 public:
  /// It sees at least `range` cells far.
  GoalSight(const JumpScanner& scanner, Node goal, int range) : scanner_(scanner), goal_(goal) {
    for (int d = 0; d < 4; ++d) runs_[d] = scanner.free_run(goal, d, range);
  }

  bool from(Node cell) const {
    const int dx = cell_x(cell) - cell_x(goal_);
    const int dy = cell_y(cell) - cell_y(goal_);
    const int excess = std::abs(dx) - std::abs(dy);
    if ((excess > runs_[int{dx < 0}]) | (-excess > runs_[2 + int{dy < 0}])) return false;
    const Node step = step_toward(cell, goal_);
    const int d = 4 + (dx > 0 ? 1 + int{dy < 0} : 3 * int{dy > 0});
    for (const Node turn = turning_point(cell, goal_); cell != turn; cell += step) {
      if (!scanner_.can_move(cell_x(cell), cell_y(cell), d)) return false;
    }
    return true;
  }

 private:
  const JumpScanner& scanner_;
  Node goal_;
  std::array<int, 4> runs_{};
};

class JumpSearch final : public Search {
 public:
  explicit JumpSearch(const JumpProblem& problem)
      : problem_(problem),
        labels_(problem.scanner.corners().count()),
        open_(bucket_span(problem.scanner.free_cells())) {}

  static std::size_t bytes(const JumpProblem& problem) {
    return Labels<Node>::bytes(problem.scanner.corners().count());
  }

  Outcome run(Task task, Trail* trail, Observer* observer) override {
    Node last_corner = task.start;
    const Outcome outcome = observer != nullptr ? search<true>(task, last_corner, observer)
                                                : search<false>(task, last_corner, nullptr);
    if (outcome.status == Status::found && trail != nullptr) follow(task, last_corner, *trail);
    return outcome;
  }

 private:
  struct Item {
    JumpPoint point;
    Cost g;
  };

  /// A jump raises f by at most twice its length.
  static std::size_t bucket_span(const BitMatrix& cells) {
    return (2 * octile(0, cell_node(cells.width(), cells.height())) >> bucket_bits) + 2;
  }

  template <bool observed>
  [[gnu::flatten]] Outcome search(Task task, Node& last_corner, Observer* observer) {
    const JumpScanner& scanner = problem_.scanner;
    const JumpGraph* graph = problem_.graph ? &*problem_.graph : nullptr;
    const Cost direct = octile(task.start, task.goal);
    Outcome outcome;
    if (direct > problem_.max_cost) return outcome;
    if (problem_.limit.is_reached(0)) return outcome.gave_up();
    outcome.expanded = outcome.generated = 1;
    if constexpr (observed)
      observer->on({SearchEvent::Kind::expanding, task.start, task.start, 0, direct});
    if (GoalSight(scanner, task.goal, separation(task.start, task.goal).longer).from(task.start)) {
      return outcome.found(direct);
    }
    const GoalSight sight(scanner, task.goal, max_grid_side);

    // Only paths that cost less than this are of interest.
    Cost bound = std::min(problem_.max_cost, no_cost - 1) + 1;
    Node cell = task.start;
    Cost g = 0;
    const auto relax = [&](JumpPoint to) {
      const Cost to_g = g + octile(cell, to.cell);
      if (to_g >= labels_.g(to.corner())) return;
      const Cost f = to_g + octile(to.cell, task.goal);
      if constexpr (observed)
        observer->on({reach_kind(labels_.is_reached(to.corner())), to.cell, cell, to_g, f});
      outcome.reopened += labels_.is_closed(to.corner());
      ++outcome.generated;
      labels_.open(to.corner(), to_g, cell);
      if (graph != nullptr) prefetch(graph->successors(to).data());
      open_.push(f >> bucket_bits, {to, to_g});
    };
    const auto scan = [&](unsigned directions) {
      scanner.for_each_jump(cell, directions, [&](Node to, int arrival) {
        relax(JumpPoint::at(scanner, to, arrival));
      });
    };

    labels_.forget_all();
    open_.restart_at(direct >> bucket_bits);
    if (scanner.corners().bits().test(cell_x(cell), cell_y(cell)))
      labels_.open(scanner.corners().number(cell), 0, cell);
    scan(0xff);
    while (!open_.empty()) {
      const Item item = open_.pop();
      if (open_.current() << bucket_bits >= bound) break;
      if (item.g != labels_.g(item.point.corner())) continue;
      cell = item.point.cell;
      g = item.g;
      const Cost f = g + octile(cell, task.goal);
      if (f >= bound) continue;
      if (sight.from(cell)) {
        bound = f;
        last_corner = cell;
        if constexpr (observed)
          observer->on({SearchEvent::Kind::generating, task.goal, cell, f, f});
        continue;
      }
      if (problem_.limit.is_reached(outcome.expanded)) return outcome.gave_up();
      ++outcome.expanded;
      labels_.close(item.point.corner());
      if constexpr (observed)
        observer->on({SearchEvent::Kind::expanding, cell, labels_.link(item.point.corner()), g, f});
      if (graph != nullptr) {
        for (const JumpPoint to : graph->successors(item.point)) relax(to);
      } else {
        scan(scanner.onward_directions(cell, item.point.arrival()));
      }
    }
    return last_corner == task.start ? outcome : outcome.found(bound);
  }

  void follow(Task task, Node corner, Trail& trail) const {
    for (Node end = task.goal;; corner = labels_.link(problem_.scanner.corners().number(corner))) {
      trail.push_back(end);
      trail.push_back(turning_point(corner, end));
      if (corner == task.start) break;
      end = corner;
    }
    trail.push_back(task.start);
  }

  const JumpProblem& problem_;
  Labels<Node> labels_;
  BucketRing<Item> open_;
};

class JumpEngine final : public SharedEngine<JumpSearch, JumpProblem> {
 public:
  JumpEngine(const Map& map, const Options& options)
      : SharedEngine({JumpScanner(map.grid()), std::nullopt, cost_limit(map, options),
                      expansion_limit(options)}),
        map_(map) {}

  void anticipate(std::span<const Query> queries) override {
    const std::size_t cells = map_.grid().cell_count();
    // A search scans a part of the square on its length; building the graph scans every cell.
    const std::size_t enough = 16 * cells;
    if (area_asked_for_ >= enough) return;
    for (const Query& query : queries) {
      const auto start = map_.node_at(query.start);
      const auto goal = map_.node_at(query.goal);
      const auto length =
          static_cast<std::size_t>(start && goal ? separation(*start, *goal).longer : 0);
      area_asked_for_ += length * length;
      if (area_asked_for_ < enough) continue;
      const std::size_t corner_bytes = std::size_t{64} * shared().scanner.corners().count();
      const std::size_t spare = available_memory() / 4;
      if (corner_bytes < spare && !is_cluttered(map_.grid())) {
        shared().graph = JumpGraph::build(shared().scanner,
                                          std::min(8 * cells, spare / (2 * sizeof(JumpPoint))));
      }
      return;
    }
  }

 private:
  const Map& map_;
  std::size_t area_asked_for_ = 0;
};

}  // namespace

SolverInfo jps_solver() {
  return {.name = "jps",
          .summary = "Jump point search",
          .domains = {DomainKind::uniform_grid},
          .moves = {Moves::octile},
          .features = {Feature::max_expansions, Feature::max_cost, Feature::trace},
          .prepare = [](const Map& map, const Options& options) {
            return std::make_unique<JumpEngine>(map, options);
          }};
}

}  // namespace manystar
