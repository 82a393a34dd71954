#include <nlohmann/json.hpp>

#include "cli/command.hpp"

namespace manystar::test {
namespace {

using Field = Command;

TEST_F(Field, WritesDistancesAndFlowAsArrays) {
  write("goals.csv", "x,y\n0,0\n6,2\n");
  ASSERT_EQ(run("field a.map --goals goals.csv --moves four --dtype uint8 -o d.npy --flow f.npy "
                "--summary s.json")
                .status,
            0);
  EXPECT_CONTAINS(read("d.npy"), "{'descr': '|u1', 'fortran_order': False, 'shape': (2, 3, 7), }");
  EXPECT_EQ(read("d.npy").size(), 128U + 42U);
  EXPECT_EQ(read("d.npy").substr(128 + 7, 7), "\x01\x02\xff\x04\x05\xff\xff");
  EXPECT_EQ(read("f.npy").substr(128, 3), "\xff\x01\x01");
  EXPECT_EQ(nlohmann::json::parse(read("s.json")).at("solver"), "bfs");

  ASSERT_EQ(run("field a.map --goals goals.csv --nearest -o d.npy").status, 0);
  EXPECT_CONTAINS(read("d.npy"), "{'descr': '<f8', 'fortran_order': False, 'shape': (1, 3, 7), }");
}

TEST_F(Field, OnAGraphFollowsTheArcsToTheGoal) {
  write("g.wel", "5 7 3\n7 9 4\n");
  write("goals.csv", "node\n7\n");
  ASSERT_EQ(run("field g.wel --goals goals.csv --dtype uint8 -o d.npy").status, 0);
  EXPECT_EQ(read("d.npy").substr(128), std::string("\x03\x00\xff", 3));
}

TEST_F(Field, ARefusalLeavesTheEarlierFile) {
  write("goals.csv", "x,y\n0,0\n");
  write("far.csv", "x,y\n0,0\n7,0\n");
  write("d.npy", "earlier");
  expect_refusal("field a.map --goals goals.csv --dtype uint16 -o d.npy", 2, "does not fit uint16");
  expect_refusal("field a.map --goals far.csv -o d.npy", 2,
                 "far.csv:3: the point is outside the map");
  expect_refusal("field a.map --goals goals.csv --solver jps -o d.npy", 2, "jps makes no fields");
  expect_refusal("field a.map --goals goals.csv --solver bfs -o d.npy", 2,
                 "only of uniform grids under four or king");
  EXPECT_EQ(read("d.npy"), "earlier");
}

TEST_F(Field, TileSolversLeaveExpandedEmpty) {
  EXPECT_CONTAINS(run("solve a.map --from 0,0 --to 2,0 --solver tiles").out,
                  "\n0,found,2,,0 0;2 0\n");
  EXPECT_CONTAINS(run("solve a.map --from 0,0 --to 2,0 --solver tiles --format jsonl").out,
                  R"("expanded":null)");
}

}  // namespace
}  // namespace manystar::test
