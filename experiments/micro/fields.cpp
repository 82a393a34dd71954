// 1,000 four-connected fields on a warehouse floor, beside the breadth-first search that a
// multi-agent planner would write. MANYSTAR_FIELD_MAP names another map.

#include <benchmark/benchmark.h>

#include <cstdlib>

#include "manystar/manystar.hpp"

namespace manystar {
namespace {

struct Floor {
  Floor() {
    for (const Query& query : generate_queries(map, 1000, 1)) goals.push_back(query.goal);
  }

  const char* file = std::getenv("MANYSTAR_FIELD_MAP");
  Map map = file != nullptr ? load_map(file) : generate_map({"warehouse", 340, 164});
  std::vector<Point> goals;
};

void plain_queue(benchmark::State& state) {
  const Floor floor;
  const Grid& grid = floor.map.grid();
  // A frame of walls spares it all tests of bounds, and walls count as visited.
  const int pitch = grid.width() + 2;
  std::vector<std::int32_t> empty(static_cast<std::size_t>(pitch * (grid.height() + 2)), -2);
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x)
      empty[(y + 1) * pitch + x + 1] = grid.is_free(x, y) ? -1 : -2;
  }
  std::vector<std::int32_t> steps;
  std::vector<std::int32_t> queue(empty.size());
  for ([[maybe_unused]] auto iteration : state) {
    for (const Point goal : floor.goals) {
      steps = empty;
      queue[0] = static_cast<std::int32_t>((goal.y + 1) * pitch + goal.x + 1);
      steps[queue[0]] = 0;
      for (std::size_t next = 0, end = 1; next < end; ++next) {
        const std::int32_t cell = queue[next];
        for (const std::int32_t neighbour : {cell + 1, cell - 1, cell + pitch, cell - pitch}) {
          if (steps[neighbour] != -1) continue;
          steps[neighbour] = steps[cell] + 1;
          queue[end++] = neighbour;
        }
      }
      benchmark::DoNotOptimize(steps.data());
    }
  }
}

void fields(benchmark::State& state, FieldType type) {
  const Floor floor;
  FieldSolver solver(floor.map, {{.moves = Moves::four, .threads = 1}, type});
  for ([[maybe_unused]] auto iteration : state)
    solver.each(floor.goals, [](const FieldTables& /*tables*/) {});
}

BENCHMARK(plain_queue)->Name("fields/plain_queue")->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fields, uint16, FieldType::uint16)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fields, float32, FieldType::float32)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(fields, float64, FieldType::float64)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace manystar
