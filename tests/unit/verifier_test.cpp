#include "verify/verifier.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

constexpr Cost unit = straight_cost;

/// From (0,0) to (2,0) around an obstacle; the optimum is 4.
struct Verifier : ::testing::Test {
  std::string fault(Status status, Cost cost, const std::vector<Point>& points = {}) const {
    std::vector<Node> path;
    path.reserve(points.size());
    for (const Point point : points) path.push_back(cell_node(int(point.x), int(point.y)));
    return find_fault(map, options, guarantee, query, {status, cost, path}, optimum);
  }

  Map map = grid_of(".@./.../...");
  Query query = {{0, 0}, {2, 0}};
  Options options;
  Guarantee guarantee;
  Optimum optimum = Optimum::exact(4 * unit);
  std::vector<Point> best = {{0, 0}, {0, 1}, {2, 1}, {2, 0}};
  std::vector<Point> detour = {{0, 0}, {0, 2}, {2, 2}, {2, 0}};
};

TEST_F(Verifier, RejectsIllegalPaths) {
  const auto found = [&](const std::vector<Point>& points) {
    return fault(Status::found, 4 * unit, points);
  };
  EXPECT_EQ(found(best), "");
  EXPECT_CONTAINS(found({}), "no path to walk");
  EXPECT_CONTAINS(found({{0, 1}, {2, 1}, {2, 0}}), "does not begin");
  EXPECT_CONTAINS(found({{0, 0}, {0, 1}}), "does not end");
  EXPECT_CONTAINS(found({{0, 0}, {2, 0}}), "hits an obstacle");
  EXPECT_CONTAINS(found({{0, 0}, {0, 3}, {2, 3}, {2, 0}}), "hits an obstacle");
  EXPECT_CONTAINS(found({{0, 0}, {1, 1}, {2, 0}}), "cuts a corner");
  EXPECT_CONTAINS(found({{0, 0}, {1, 2}, {2, 0}}), "leaves its row");
  EXPECT_CONTAINS(found({{0, 0}, {0, 1}, {1, 1}, {2, 1}, {2, 0}}), "no turn");
  EXPECT_CONTAINS(found(detour), "costs 6, not the reported 4");
  options.paths = PathDetail::cells;
  EXPECT_CONTAINS(found(best), "skips a cell");
  options.moves = Moves::four;
  EXPECT_CONTAINS(found({{0, 0}, {0, 1}, {1, 2}, {2, 1}, {2, 0}}), "moves diagonally");
}

TEST_F(Verifier, HoldsTheCostToTheGuarantee) {
  EXPECT_CONTAINS(fault(Status::found, 6 * unit, detour), "the optimum is 4");
  guarantee.factor = 1.49;
  EXPECT_CONTAINS(fault(Status::found, 6 * unit, detour), "at most 1.49 times");
  guarantee.factor = 1.5;
  EXPECT_EQ(fault(Status::found, 6 * unit, detour), "");
}

TEST_F(Verifier, IsExactUnlessTheOptimumIsRounded) {
  optimum = Optimum::exact(4 * unit - 1);
  EXPECT_NE(fault(Status::found, 4 * unit, best), "");
  optimum = Optimum::published(4.009);
  EXPECT_EQ(fault(Status::found, 4 * unit, best), "");
  optimum = Optimum::published(4.02);
  EXPECT_NE(fault(Status::found, 4 * unit, best), "");
  optimum = Optimum::published(INFINITY);
  EXPECT_CONTAINS(fault(Status::found, 4 * unit, best), "should be none");
}

TEST_F(Verifier, CountsMovesForBreadthFirstSearch) {
  guarantee.kind = Guarantee::Kind::fewest_moves;
  optimum = Optimum::exact(4);
  EXPECT_EQ(fault(Status::found, 4 * unit, best), "");
  EXPECT_CONTAINS(fault(Status::found, 6 * unit, detour), "6 moves, but 4 would do");
}

TEST_F(Verifier, LinesAtAnyAngleMayNotGrazeACorner) {
  guarantee.kind = Guarantee::Kind::any_angle;
  EXPECT_EQ(fault(Status::found, 4 * unit, best), "");
  EXPECT_CONTAINS(fault(Status::found, 2 * octile_diagonal_cost, {{0, 0}, {1, 1}, {2, 0}}),
                  "no line of sight");
  EXPECT_CONTAINS(fault(Status::found, 6 * unit, detour), "the optimum is 4");
}

TEST_F(Verifier, WalksAGraphsArcs) {
  map = graph_of({{0, 1, 3}, {1, 2, 4}, {2, 0, 1}});
  query = {{0}, {2}};
  optimum = Optimum::exact(7);
  EXPECT_EQ(fault(Status::found, 7, {{0}, {1}, {2}}), "");
  EXPECT_CONTAINS(fault(Status::found, 7, {{0}, {2}}), "by no arc");
  EXPECT_CONTAINS(fault(Status::found, 7, {{0}, {9}, {2}}), "leaves the graph");
}

TEST_F(Verifier, RejectsWrongStatuses) {
  EXPECT_CONTAINS(fault(Status::no_path, no_cost), "one costs 4");
  EXPECT_CONTAINS(fault(Status::goal_blocked, no_cost), "both ends are free");
  EXPECT_CONTAINS(fault(Status::limit_reached, no_cost), "within its limits");
  options.max_cost = 4;
  EXPECT_CONTAINS(fault(Status::limit_reached, no_cost), "within its limits");
  options.max_cost = 3.9;
  EXPECT_EQ(fault(Status::limit_reached, no_cost), "");
  EXPECT_CONTAINS(fault(Status::found, 4 * unit, best), "over the limit");
  query.goal = {1, 0};
  EXPECT_CONTAINS(fault(Status::no_path, no_cost), "not goal_blocked");
}

}  // namespace
}  // namespace manystar::test
