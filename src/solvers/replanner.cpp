#include "manystar/replanner.hpp"

#include <fmt/format.h>

#include <cmath>
#include <variant>

#include "domain/views.hpp"
#include "manystar/error.hpp"
#include "search/dstar_lite.hpp"
#include "search/heuristics.hpp"
#include "solvers/built_in.hpp"
#include "system/resources.hpp"

namespace manystar {

/// An editable copy of a grid's tables, and the planner that views them.
class Replanner::State {
 public:
  State(const Map& source, Point agent, Point goal, Moves moves)
      : moves_(moves), free_(source.grid().free_cells().copy()) {
    if (const std::string reason = dstar_lite_solver().refusal(source, {.moves = moves});
        !reason.empty())
      throw InputError(reason);
    task_ = {cell_at(agent), cell_at(goal)};
    take_costs_from(source.grid());
  }

  Node cell_at(Point point) const {
    if (point.x < 0 || point.y < 0 || point.x >= free_.width() || point.y >= free_.height()) {
      throw InputError(fmt::format("({},{}) is outside the grid", point.x, point.y));
    }
    return cell_node(static_cast<int>(point.x), static_cast<int>(point.y));
  }

  void move_to(Node cell) {
    task_.start = cell;
    std::visit([&](auto& planner) { planner.move_to(cell); }, *planner_);
  }

  void set_free(Node cell, bool free) {
    if (is_free(cell) == free) return;
    free_.set(cell_x(cell), cell_y(cell), free);
    refresh_around(cell);
  }

  void set_weight(Node cell, double weight) {
    if (!(weight > 0) || std::isinf(weight))
      throw InputError(fmt::format("a weight must be finite and above 0, but is {}", weight));
    if (weight == weight_of(cell)) return set_free(cell, true);
    const double half_cost = std::rint(scale_.units_of(weight) / 2);
    if (!half_costs_.empty() && half_cost >= least_half_cost_ && half_cost <= greatest_half_cost_) {
      half_costs_[slot_(cell)] = static_cast<float>(half_cost);
      free_.set(cell_x(cell), cell_y(cell), true);
      return refresh_around(cell);
    }
    // The cost model or the heuristic no longer fits. Blocked cells keep their weights for later.
    const Grid reweighted =
        grid_of([&](Node other) { return other == cell ? weight : weight_of(other); });
    free_.set(cell_x(cell), cell_y(cell), true);
    take_costs_from(reweighted);
  }

  Plan plan(Observer* observer) {
    if (!is_free(task_.start)) return {Status::start_blocked, INFINITY, 0};
    if (!is_free(task_.goal)) return {Status::goal_blocked, INFINITY, 0};
    const Outcome outcome =
        std::visit([&](auto& planner) { return planner.plan({}, observer); }, *planner_);
    return {outcome.status,
            outcome.status == Status::found ? scale_.length_of(outcome.cost) : INFINITY,
            outcome.expanded};
  }

  std::optional<Point> next_step() {
    if (plan(nullptr).status != Status::found || task_.start == task_.goal) return std::nullopt;
    const Node next =
        std::visit([&](auto& planner) { return planner.best_move(task_.start).first; }, *planner_);
    return Point{cell_x(next), cell_y(next)};
  }

  std::vector<Point> path() {
    std::vector<Node> cells;
    if (plan(nullptr).status == Status::found)
      std::visit([&](auto& planner) { planner.append_path(cells); }, *planner_);
    std::vector<Point> points;
    points.reserve(cells.size());
    for (const Node cell : cells) points.push_back({cell_x(cell), cell_y(cell)});
    return points;
  }

  Map map() const {
    if (half_costs_.empty() && scale_.length == 1) return Map(Grid(free_.copy()));
    return Map(grid_of([&](Node cell) { return is_free(cell) ? weight_of(cell) : INFINITY; }));
  }

 private:
  bool is_free(Node cell) const { return free_.test(cell_x(cell), cell_y(cell)); }
  double weight_of(Node cell) const {
    return half_costs_.empty() ? scale_.length
                               : 2 * double{half_costs_[slot_(cell)]} / scale_.units;
  }

  template <class WeightOf>
  Grid grid_of(const WeightOf& weight) const {
    return {free_.width(), free_.height(), [&](int y, std::span<double> row) {
              for (int x = 0; x < free_.width(); ++x) row[x] = weight(cell_node(x, y));
            }};
  }

  /// Starts afresh, with this grid's weights and the cells that are free now.
  void take_costs_from(const Grid& grid) {
    count_that_fits(1, DStarLite<UniformCosts>::bytes(grid.cell_count()), "replanning on this map");
    slot_ = {grid.stride()};
    scale_ = grid.scale();
    legal_ = legal_moves(Grid(free_.copy()), moves_);
    half_costs_.assign(grid.half_costs().begin(), grid.half_costs().end());
    least_half_cost_ = grid.least_half_cost();
    // Even if every cell became this heavy, no sum would overflow.
    greatest_half_cost_ = static_cast<double>(max_cost_bound - scale_.bound) / 3 /
                          static_cast<double>(grid.cell_count() + 1);
    const GridDistance estimate = grid_distance(grid, {.moves = moves_});
    if (grid.is_weighted()) {
      auto domain = grid_domain<WeightedCosts>(grid, moves_, legal_.data());
      domain.costs.half_costs = half_costs_.data();
      planner_.emplace(DStarLite(domain, estimate));
    } else {
      planner_.emplace(DStarLite(grid_domain<UniformCosts>(grid, moves_, legal_.data()), estimate));
    }
    std::visit([&](auto& planner) { planner.restart(task_); }, *planner_);
  }

  /// A cell bears on its neighbours' moves too, as their target or as the side of a diagonal.
  void refresh_around(Node cell) {
    for (int y = std::max(cell_y(cell) - 1, 0); y <= std::min(cell_y(cell) + 1, free_.height() - 1);
         ++y) {
      for (int x = std::max(cell_x(cell) - 1, 0);
           x <= std::min(cell_x(cell) + 1, free_.width() - 1); ++x) {
        legal_[slot_(cell_node(x, y))] = legal_moves_at(free_, x, y, moves_);
        std::visit([&](auto& planner) { planner.touch(cell_node(x, y)); }, *planner_);
      }
    }
  }

  Moves moves_;
  BitMatrix free_;
  Task task_{};
  SlotMap slot_;
  CostScale scale_;
  Buffer<std::uint8_t> legal_;
  std::vector<float> half_costs_;
  double least_half_cost_ = 0;
  double greatest_half_cost_ = 0;
  std::optional<std::variant<DStarLite<UniformCosts>, DStarLite<WeightedCosts>>> planner_;
};

Replanner::Replanner(const Map& map, Point agent, Point goal, Moves moves)
    : state_(std::make_unique<State>(map, agent, goal, moves)) {}
Replanner::Replanner(Replanner&&) noexcept = default;
Replanner& Replanner::operator=(Replanner&&) noexcept = default;
Replanner::~Replanner() = default;

void Replanner::move_to(Point cell) { state_->move_to(state_->cell_at(cell)); }
void Replanner::block(Point cell) { state_->set_free(state_->cell_at(cell), false); }
void Replanner::free(Point cell) { state_->set_free(state_->cell_at(cell), true); }
void Replanner::set_weight(Point cell, double weight) {
  state_->set_weight(state_->cell_at(cell), weight);
}
Plan Replanner::plan(Observer* observer) { return state_->plan(observer); }
std::optional<Point> Replanner::next_step() { return state_->next_step(); }
std::vector<Point> Replanner::path() { return state_->path(); }
Map Replanner::map() const { return state_->map(); }

}  // namespace manystar
