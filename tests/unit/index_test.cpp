#include <set>

#include "index/index_file.hpp"
#include "support/answers.hpp"
#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

std::vector<std::pair<Map, Moves>> cases() {
  return {{generate_map({"random", 70, 60, 1, 0.15}), Moves::octile},
          {generate_map({"rectangles", 90, 80, 2}), Moves::four},
          {random_graph(1500, Weights::with_zeros, 3), Moves::octile},
          {generate_map({"open", 5, 5}), Moves::octile}};
}

TEST(Index, ASavedOneAnswersAsANewOneDoes) {
  const Scratch scratch;
  for (const auto& [map, moves] : cases()) {
    Index::build(map, {moves})->save(scratch.folder() / "a.idx");
    const std::vector<Query> queries = arbitrary_queries(map, 300, 1);
    expect_identical(
        solve_checked(
            map, {.moves = moves, .index = Index::load(scratch.folder() / "a.idx", map, moves)},
            queries),
        Solver(map, {.solver = "labels", .moves = moves}).solve(queries));
  }
}

TEST(Index, TheFileIsTheSameAtAnyThreadCount) {
  const Scratch scratch;
  for (const auto& [map, moves] : cases()) {
    Index::build(map, {moves, 1})->save(scratch.folder() / "1");
    Index::build(map, {moves, 5})->save(scratch.folder() / "5");
    EXPECT_TRUE(scratch.read("1") == scratch.read("5"));
  }
}

TEST(Index, StaysExactUnderEveryMemoryBudget) {
  for (const auto& [map, moves] : cases()) {
    int incomplete = 0;
    for (std::size_t bytes = 100000; bytes < 4000000; bytes += bytes / 16) {
      std::optional<Index> index;
      try {
        index = Index::build(map, {moves, 1, bytes});
      } catch (const ResourceError&) {
        continue;
      }
      EXPECT_LE(index->bytes(), bytes);
      solve_checked(map, {.moves = moves, .index = index}, arbitrary_queries(map, 100, bytes));
      if (index->is_complete()) break;
      ++incomplete;
    }
    EXPECT_TRUE(incomplete > 0 || map.grid().cell_count() == 25);
  }
}

TEST(Index, HugeWeightsMakeAQueryClearItsWorkspaceOften) {
  std::vector<GraphArc> arcs;
  for (Node node = 0; node < 200; ++node)
    arcs.insert(arcs.end(), {{node, node + 1, 8e15}, {node + 1, node, 7e15}});
  const Map map = graph_of(arcs);
  solve_checked(map, {.solver = "labels", .threads = 1}, arbitrary_queries(map, 200, 1));
}

TEST(Index, PathsOverFreeArcsVisitNoNodeTwice) {
  const Map map = random_graph(300, Weights::with_zeros, 1);
  const Results results = solve_checked(map, {.solver = "labels"}, arbitrary_queries(map, 2000, 1));
  for (std::size_t i = 0; i < results.size(); ++i) {
    ASSERT_EQ(std::set(results.nodes(i).begin(), results.nodes(i).end()).size(),
              results.nodes(i).size());
  }
}

TEST(Index, ABuildCanBeAbandoned) {
  EXPECT_FALSE(Index::build(generate_map({"random", 50, 50}),
                            {.progress = [](double share) { return share < 0.3; }}));
}

TEST(Index, AWrongOrDamagedFileIsRefused) {
  const Scratch scratch;
  const Map map = generate_map({"random", 12, 9, 1});
  const auto file = scratch.folder() / "a.idx";
  Index::build(map)->save(file);
  EXPECT_CONTAINS(input_error_of([&] {
                    Index::load(file, generate_map({"random", 12, 9, 2}));
                  }),
                  "a.idx: the index was built for another map");
  EXPECT_CONTAINS(input_error_of([&] { Index::load(file, map, Moves::four); }),
                  "built for --moves octile, not four");
  EXPECT_CONTAINS(
      input_error_of([&] { Solver(grid_of("..."), {.index = Index::load(file, map)}); }),
      "another map");

  const std::string bytes = scratch.read("a.idx");
  const auto error = [&](const std::string& content) {
    return input_error_of([&] { Index::load(scratch.write("b.idx", content), map); });
  };
  EXPECT_CONTAINS(error(""), "not a manystar index");
  EXPECT_CONTAINS(error(bytes.substr(0, 8) + '\x02' + bytes.substr(9)), "format version 2");
  for (std::size_t i = 12; i < bytes.size(); i += i < 200 ? 1 : 37) {
    std::string flipped = bytes;
    flipped[i] ^= 0x40;
    EXPECT_CONTAINS(error(flipped), "damaged");
    EXPECT_CONTAINS(error(bytes.substr(0, i)), "damaged");
  }
}

TEST(Index, AForgedFileWithATrueChecksumIsRefused) {
  const Scratch scratch;
  const Map map = generate_map({"random", 12, 9, 1});
  const Index index = *Index::build(map);
  const auto expect_refusal = [&](const auto& table_of, const auto& spoil) {
    hubs::IndexView forged = index.view();
    std::vector copy(table_of(forged).begin(), table_of(forged).end());
    spoil(copy);
    table_of(forged) = copy;
    hubs::write_index(forged, scratch.folder() / "a.idx");
    EXPECT_CONTAINS(input_error_of([&] { Index::load(scratch.folder() / "a.idx", map); }),
                    "tables are damaged");
  };
  const auto entries = [](auto& view) -> auto& { return view.to_hubs.entries; };
  expect_refusal(entries, [](auto& table) { table.back().hub = 1000; });
  expect_refusal(entries, [](auto& table) { table[0].distance = no_cost; });
  expect_refusal(entries, [](auto& table) { table.pop_back(); });
  expect_refusal(
      [](auto& view) -> auto& { return view.to_hubs.trees; }, [](auto& table) { table[0].up = 1; });
  expect_refusal(
      [](auto& view) -> auto& { return view.grid.lists; }, [](auto& table) { table.back() = 0; });
  expect_refusal(
      [](auto& view) -> auto& { return view.grid.starts; },
      [](auto& table) { table.back() = 1U << 31; });
}

// A file of each released version must open for good.
TEST(Index, OpensAFileOfVersionOne) {
  const Map map = grid_of("......./..@@.../....@../.@.....");
  const Index index =
      Index::load(std::filesystem::path(MANYSTAR_TEST_FILES) / "version-1.idx", map);
  EXPECT_GT(solve_checked(map, {.index = index}, arbitrary_queries(map, 200, 1)).totals.found,
            100U);
}

}  // namespace
}  // namespace manystar::test
