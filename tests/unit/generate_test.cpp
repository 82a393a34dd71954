#include <gtest/gtest.h>
#include <zlib.h>

#include <set>

#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

unsigned long checksum(const MapRecipe& recipe) {
  const Scratch scratch;
  save_map(generate_map(recipe), scratch.folder() / "map");
  const std::string bytes = scratch.read("map");
  return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

// Experiments name maps by their seeds, so a change here would change users' workloads.
TEST(Generate, ASeedAlwaysGivesTheSameBytes) {
  const std::map<std::string_view, unsigned long> pinned = {
      {"terrain", 0xf663fff5},    {"open", 0x8e838bbe},      {"random", 0x562554de},
      {"rectangles", 0xe0f97d13}, {"rooms", 0xd5711d3d},     {"maze", 0xdb176117},
      {"zigzag", 0x689cf171},     {"warehouse", 0xebe26066},
  };
  for (const std::string_view kind : map_kinds()) {
    EXPECT_EQ(checksum({std::string(kind), 300, 200, 1}), pinned.at(kind)) << kind;
  }
  EXPECT_NE(checksum({"random", 300, 200, 2}), pinned.at("random"));
}

TEST(Generate, BlocksTheShareAskedFor) {
  for (const char* kind : {"random", "rectangles"}) {
    for (const double density : {0.0, 0.25, 0.6, 1.0}) {
      const Map map = generate_map({kind, 400, 250, 1, density});
      EXPECT_NEAR(1 - double(map.grid().free_cells().count()) / 100000, density, 0.01) << kind;
    }
  }
  EXPECT_THROW(generate_map({"maze", 9, 9, 1, 0.5}), InputError);
  EXPECT_THROW(generate_map({"random", 9, 9, 1, 1.5}), InputError);
}

TEST(Generate, BuiltMapsAreConnected) {
  for (const char* kind : {"rooms", "maze", "zigzag", "warehouse"}) {
    for (const auto& [width, height] : {std::pair{64, 64}, {101, 37}, {260, 257}}) {
      const Map map = generate_map({kind, width, height, 3});
      std::vector<Query> queries = arbitrary_queries(map, 300, 1);
      const Results results = Solver(map).solve(queries);
      EXPECT_EQ(std::count(results.status.begin(), results.status.end(), Status::no_path), 0)
          << kind;
      EXPECT_LT(map.grid().free_cells().count(), map.grid().cell_count()) << kind;
    }
  }
}

TEST(Generate, QueriesAreDistinctReachablePairs) {
  const Map map = grid_of("...@..@.");
  std::set<std::pair<std::int64_t, std::int64_t>> pairs;
  for (const Query& query : generate_queries(map, 8, 1)) pairs.emplace(query.start.x, query.goal.x);
  EXPECT_EQ(pairs,
            (decltype(pairs){{0, 1}, {0, 2}, {1, 0}, {1, 2}, {2, 0}, {2, 1}, {4, 5}, {5, 4}}));
  EXPECT_CONTAINS(input_error_of([&] { generate_queries(map, 9, 1); }), "only 8 distinct");
}

TEST(Generate, CornerToCornerStaysInTheLargestComponent) {
  EXPECT_EQ(corner_to_corner(grid_of(".@.../@@.../....@")), (Query{{2, 0}, {4, 1}}));
}

}  // namespace
}  // namespace manystar::test
