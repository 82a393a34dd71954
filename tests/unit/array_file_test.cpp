#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

template <class T>
std::string npy(std::string_view type, bool fortran, std::string_view shape,
                const std::vector<T>& values, int version = 1) {
  const std::string header = fmt::format("{{'descr': '{}', 'fortran_order': {}, 'shape': {}, }}\n",
                                         type, fortran ? "True" : "False", shape);
  std::string bytes = std::string("\x93NUMPY") + char(version) + '\0' + char(header.size()) +
                      std::string(version == 1 ? 1 : 3, '\0') + header;
  for (const T& value : values) {
    std::string element(reinterpret_cast<const char*>(&value), sizeof(T));
    if (type[0] == '>') std::reverse(element.begin(), element.end());
    bytes += element;
  }
  return bytes;
}

class ArrayFile : public ::testing::Test, public Scratch {
 protected:
  Map load(const std::string& bytes, std::optional<double> blocked = {}) const {
    return load_map(write("a.npy", bytes), blocked);
  }
  std::string error(const std::string& bytes) const {
    return input_error_of([&] { load(bytes); });
  }
};

TEST_F(ArrayFile, EveryOrderAndTypeGivesTheSameGrid) {
  const std::uint16_t half_one = 0x3c00;
  for (const std::string& bytes :
       {npy<float>("<f4", false, "(2, 3)", {1, 9, 1, 1, 1, 1}),
        npy<float>("<f4", true, "(2, 3)", {1, 1, 9, 1, 1, 1}),
        npy<double>("<f8", false, "(2, 3)", {1, 9, 1, 1, 1, 1}, 2),
        npy<double>(">f8", true, "(2, 3)", {1, 1, 9, 1, 1, 1}, 3),
        npy<std::uint8_t>("|u1", false, "(2L, 3L)", {1, 9, 1, 1, 1, 1}),
        npy<std::int16_t>(">i2", false, "(2,3)", {1, 9, 1, 1, 1, 1}),
        npy<std::int64_t>("<i8", true, "(2, 3)", {1, 1, 9, 1, 1, 1}),
        npy<std::uint16_t>("<f2", false, "(2, 3)",
                           {half_one, 0x4880, half_one, half_one, half_one, half_one})}) {
    for (const Map& map : {load(bytes), load_map(write_gzipped("a.npy.gz", bytes))}) {
      EXPECT_EQ(map.grid().weight(1, 0), 9);
      EXPECT_EQ(Solver(map, {.moves = Moves::four}).solve({{0, 0}, {2, 0}}).cost[0], 4);
    }
  }
}

TEST_F(ArrayFile, ZerosAndBooleansNeedTheUsersWord) {
  const std::string occupancy = npy<std::int32_t>("<i4", false, "(1, 3)", {0, 0, 1});
  const std::string booleans = npy<char>("|b1", false, "(1, 3)", {1, 1, 1});
  EXPECT_CONTAINS(error(occupancy), "a.npy: row 0, column 0 is 0");
  EXPECT_CONTAINS(error(booleans), "--blocked true");
  EXPECT_EQ(load(occupancy, 1).kind(), DomainKind::uniform_grid);
  EXPECT_EQ(Solver(load(occupancy, 1)).solve({{0, 0}, {1, 0}}).cost[0], 1);
  EXPECT_EQ(load(occupancy, 0).grid().free_cells().count(), 1U);
  EXPECT_EQ(load(booleans, 1).grid().free_cells().count(), 0U);
  EXPECT_EQ(load(npy<float>("<f4", false, "(1, 2)", {0.1F, 1}), 0.1).grid().free_cells().count(),
            1U);
}

TEST_F(ArrayFile, EqualWeightsMakeAUniformGridThatKeepsThem) {
  const Map map = load(npy<double>("<f8", false, "(1, 5)", {2.5, 2.5, 2.5, INFINITY, -1}));
  EXPECT_EQ(map.kind(), DomainKind::uniform_grid);
  EXPECT_EQ(map.grid().free_cells().count(), 3U);
  EXPECT_EQ(Solver(map).solve({{0, 0}, {2, 0}}).cost[0], 5);
}

TEST_F(ArrayFile, AFewVeryHeavyCellsAreFine) {
  const Map map = load(npy<double>("<f8", false, "(1, 3)", {1, 1e11, 1}));
  EXPECT_NEAR(Solver(map).solve({{0, 0}, {2, 0}}).cost[0], 1e11 + 1, 1e5);
  EXPECT_CONTAINS(error(npy<double>("<f8", false, "(1, 2)", {1e-9, 1e9})), "too wide a range");
}

TEST_F(ArrayFile, AWeightTooSmallToHalveIsRefused) {
  EXPECT_CONTAINS(input_error_of([] { Grid(2, 1, std::vector{5e-324, 1.0}); }), "too small");
}

TEST_F(ArrayFile, BrokenOnesNameTheCause) {
  EXPECT_CONTAINS(error(npy<float>("<f4", false, "(2, 1)", {1, NAN})), "row 1, column 0 is NaN");
  EXPECT_CONTAINS(error(npy<float>("<f4", false, "(2,)", {1, 1})), "two dimensions");
  EXPECT_CONTAINS(error(npy<float>("<c8", false, "(1, 1)", {1, 1})), "its type is");
  EXPECT_CONTAINS(error(npy<float>("<f4", false, "(60000, 60000)", {1})), "too short");
  EXPECT_CONTAINS(error(npy<float>("<f4", false, "(1, 2)", {1})), "too short");
  EXPECT_CONTAINS(error(npy<float>("<f4", false, "(1, 1)", {1, 1})), "more data");
  EXPECT_CONTAINS(error("type octile\n"), "not a NumPy");
}

TEST_F(ArrayFile, SavingKeepsEveryWeight) {
  for (const Map& map :
       {generate_map({"terrain", 300, 9}), random_weighted_grid(9, 7, 0.3, 700, 1)}) {
    save_map(map, folder() / "b.npy");
    const Map again = load_map(folder() / "b.npy");
    for (int i = 0; i < int(map.grid().cell_count()); ++i) {
      const int x = i % map.grid().width();
      const int y = i / map.grid().width();
      ASSERT_EQ(again.grid().weight(x, y), map.grid().weight(x, y));
    }
  }
}

}  // namespace
}  // namespace manystar::test
