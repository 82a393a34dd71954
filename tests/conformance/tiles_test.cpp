// The cases that searching by tiles could get wrong.

#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

class Tiles : public EverySolver {
 protected:
  /// Under several windows and schedules, or numbers of threads.
  static void expect_exact(const Map& map, const std::vector<Query>& queries,
                           Moves moves = Moves::octile) {
    for (const unsigned width : {1U, 2U, 5U}) {
      const Options options = with([&](Options& o) {
        o.moves = moves, o.plain = true, o.kernel.schedule_seed = width + queries.size();
        (info().has(Feature::queues) ? o.queues : o.threads) = width;
      });
      for (const Query& query : queries) solve_checked(map, options, query);
    }
  }

  static Map carved(int width, int height, const std::vector<Point>& corridor) {
    BitMatrix free(width, height);
    for (std::size_t i = 1; i < corridor.size(); ++i) {
      const auto [a, b] = std::pair(corridor[i - 1], corridor[i]);
      free.fill(int(std::min(a.x, b.x)), int(std::min(a.y, b.y)), int(std::abs(a.x - b.x)) + 1,
                int(std::abs(a.y - b.y)) + 1, true);
    }
    return Map(Grid(std::move(free)));
  }
};

TEST_P(Tiles, SizesThatAreNoMultipleOfTheTile) {
  std::uint64_t seed = 0;
  for (const auto& [width, height] : {std::pair{31, 33}, {97, 35}, {33, 100}}) {
    const Map map = generate_map({"random", width, height, ++seed});
    expect_exact(map, {corner_to_corner(map), generate_queries(map, 1, seed)[0]},
                 all_moves[seed % 3]);
  }
}

TEST_P(Tiles, APathThatReentersOneTileManyTimes) {
  std::vector<Point> snake;
  for (int y = 0; y < 32; y += 4)
    snake.insert(snake.end(), {{29, y}, {34, y}, {34, y + 2}, {29, y + 2}});
  expect_exact(carved(40, 32, snake), {{snake.front(), snake.back()}});
}

TEST_P(Tiles, ASpiralInsideATile) {
  std::vector<Point> spiral = {{0, 0}};
  for (int in = 0; in < 14; in += 2)
    spiral.insert(spiral.end(), {{31 - in, in}, {31 - in, 31 - in}, {in, 31 - in}, {in, in + 2}});
  expect_exact(carved(33, 33, spiral),
               {{spiral.front(), spiral.back()}, {spiral.back(), spiral.front()}});
}

TEST_P(Tiles, DiagonalsAcrossATilesCorner) {
  const std::vector<Query> crossings = {
      {{31, 31}, {32, 32}}, {{32, 32}, {31, 31}}, {{32, 31}, {31, 32}}, {{31, 32}, {32, 31}}};
  // The cells beside each crossing are too heavy to go through, or are blocked.
  for (const double beside : {1000.0, -1.0}) {
    for (const bool falling : {true, false}) {
      std::vector<std::vector<double>> rows(34, std::vector<double>(34, 2));
      rows[31][falling ? 32 : 31] = beside;
      rows[32][falling ? 31 : 32] = 1000;
      expect_exact(grid_of(rows), {crossings[falling ? 0 : 2], crossings[falling ? 1 : 3]});
    }
  }
}

TEST_P(Tiles, ExtremeWeights) {
  const Map map = random_weighted_grid(45, 40, 1e-3, 1e7, 1);
  ASSERT_GT(map.scale().bound, Cost{1} << 59);
  expect_exact(map, {corner_to_corner(map)});
}

TEST_P(Tiles, NoPath) {
  BitMatrix free(70, 40);
  free.fill(0, 0, 70, 40, true);
  free.fill(50, 0, 1, 40, false);
  expect_exact(Map(Grid(std::move(free))), {{{0, 0}, {69, 39}}});
}

TEST_P(Tiles, ReportsItsOwnCountsAndNoExpansions) {
  Results results =
      solve_checked(generate_map({"terrain", 96, 64}), GetParam(), Query{{0, 0}, {95, 63}});
  auto& counts = results.totals.counters;
  EXPECT_FALSE(results.counts_expansions);
  EXPECT_GE(counts["tile_visits"], counts["rounds"]);
  EXPECT_GE(counts["rounds"], 3U);
  EXPECT_GE(counts["sweeps"], 4 * counts["tile_visits"]);
  EXPECT_GE(counts["cell_updates"], counts["cells_settled"]);
  EXPECT_GT(counts["cells_settled"], 3000U);
  EXPECT_LT(counts["cells_settled"], 96U * 64U);
}

TEST_P(Tiles, ABatchRunsInPiecesAndOneQueryThatCannotFitIsRefused) {
  if (!info().has(Feature::queues)) GTEST_SKIP() << "it has no device";
  const Map map = generate_map({"random", 40, 9, 1});
  Options options =
      with([](Options& o) { o.kernel.memory_limit = 40000, o.kernel.path_capacity = 5; });
  EXPECT_GT(solve_checked(map, options, generate_queries(map, 150, 1)).totals.counters["restarts"],
            0U);
  options.kernel.memory_limit = 10000;
  EXPECT_THROW(Solver(map, options), ResourceError);
}

INSTANTIATE_TEST_SUITE_P(Registry, Tiles,
                         ::testing::ValuesIn(EverySolver::named({"tiles", "gpu-tiles"})),
                         EverySolver::label);

}  // namespace
}  // namespace manystar::test
