#include <cmath>

#include "generate/random.hpp"
#include "support/answers.hpp"
#include "support/maps.hpp"
#include "verify/walk.hpp"

namespace manystar::test {
namespace {

TEST(Replanner, DoesNotOscillateAfterAChange) {
  Replanner planner(grid_of("...../...../....."), {0, 1}, {4, 1});
  EXPECT_EQ(planner.plan().cost, 4);
  planner.move_to({1, 1});
  planner.block({2, 0});
  planner.block({2, 1});
  EXPECT_NEAR(planner.plan().cost, 4.414214, 1e-6);
  planner.block({2, 2});
  EXPECT_EQ(planner.plan().status, Status::no_path);
  EXPECT_FALSE(planner.next_step());
  planner.free({2, 0});
  EXPECT_NEAR(planner.plan().cost, 4.414214, 1e-6);
  EXPECT_EQ(planner.next_step(), (Point{1, 0}));
}

TEST(Replanner, RepairsOnlyWhatAChangeBearsOn) {
  const Map map = generate_map({"rooms", 200, 200, 1});
  const auto [start, goal] = corner_to_corner(map);
  Replanner planner(map, start, goal);
  const std::uint64_t first = planner.plan().expanded;
  EXPECT_EQ(planner.plan().expanded, 0U);
  planner.block(planner.path().at(3));
  EXPECT_LT(planner.plan().expanded, first / 10);
}

TEST(Replanner, ABadEditChangesNothing) {
  Replanner planner(grid_of("..."), {0, 0}, {2, 0});
  EXPECT_THROW(planner.block({3, 0}), InputError);
  for (const double weight : {0.0, -1.0, double(NAN), 1e300})
    EXPECT_THROW(planner.set_weight({1, 0}, weight), InputError);
  EXPECT_EQ(planner.plan().cost, 2);
  EXPECT_THROW(Replanner(graph_of({{0, 1}}), {0}, {1}), InputError);
}

/// The test keeps its own weights, so that the reference does not see through the planner's eyes.
class EditedGrid {
 public:
  EditedGrid(const Map& map, Moves moves, std::uint64_t seed)
      : width_(map.grid().width()),
        height_(map.grid().height()),
        moves_(moves),
        random_(seed),
        query_(corner_to_corner(map)),
        planner_(map, query_.start, query_.goal, moves) {
    for (int i = 0; i < width_ * height_; ++i) {
      const double weight = map.grid().weight(i % width_, i / width_);
      weights_.push_back(std::isinf(weight) ? -1 : weight);
    }
  }

  void edit(bool reweights) {
    // The path is the last plan's, so that several edits pile up between plans.
    const std::vector<Point>& path = last_path_;
    const Point cell = path.empty() || random_.chance(0.5)
                           ? Point{random_.below(width_), random_.below(height_)}
                           : path[random_.below(path.size())];
    double& weight = weights_[cell.y * width_ + cell.x];
    const int action = random_.below(10);
    if (action < 2) {
      query_.start = action == 0 && path.size() > 2 ? path[1] : cell;
      planner_.move_to(query_.start);
    } else if (action < 4) {
      planner_.block(cell);
      weight = -std::abs(weight);
    } else if (action < 8 || !reweights) {
      planner_.free(cell);
      weight = std::abs(weight);
    } else {
      planner_.set_weight(cell, weight = random_.between(1, 40) / 4.0);
    }
  }

  /// Returns whether there is a path.
  bool expect_as_a_fresh_search() {
    const Map now(Grid(width_, height_, weights_));
    const Results fresh =
        Solver(now, {.solver = "reference", .moves = moves_, .threads = 1}).solve(query_);
    const Plan plan = planner_.plan();
    EXPECT_EQ(plan.status, fresh.status[0]);
    if (plan.status != Status::found) return false;
    EXPECT_NEAR(plan.cost, fresh.cost[0], now.grid().is_weighted() ? 1e-6 * plan.cost : 0);
    std::vector<Node> cells;
    for (const Point point : last_path_ = planner_.path()) cells.push_back(*now.node_at(point));
    EXPECT_NEAR(now.length(walk(now, moves_, PathDetail::cells, cells).cost), plan.cost,
                1e-6 * plan.cost);
    return true;
  }

 private:
  int width_;
  int height_;
  Moves moves_;
  Random random_;
  Query query_;
  Replanner planner_;
  std::vector<Point> last_path_;
  /// Negative while blocked.
  std::vector<double> weights_;
};

TEST(Replanner, EqualsAFreshSearchOverThousandsOfEdits) {
  int paths = 0;
  for (std::uint64_t seed = 0; seed < 24 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    EditedGrid grid(generate_map({seed % 4 == 3 ? "terrain" : "random", 18, 14, seed}),
                    all_moves[seed % 3], seed);
    for (int round = 0; round < 300 && !HasFailure(); ++round) {
      for (int i = 0; i <= round % 3; ++i) grid.edit(seed % 2 == 1);
      paths += int(grid.expect_as_a_fresh_search());
    }
  }
  EXPECT_GT(paths, 2000);
}

}  // namespace
}  // namespace manystar::test
