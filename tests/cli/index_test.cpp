#include <cmath>
#include <cstring>

#include "cli/command.hpp"

namespace manystar::test {
namespace {

using ManyAgents = Command;

TEST_F(ManyAgents, ASavedIndexServesSolveAndMatrix) {
  ASSERT_EQ(run("index a.map -o a.idx").status, 0);
  const Ending ending = run("solve a.map a.csv --index a.idx --check");
  EXPECT_EQ(ending.status, 0);
  EXPECT_CONTAINS(ending.out, "\n0,found,4,,0 0;4 0\n1,no_path,,,\n");
  expect_refusal("solve a.map a.csv --index a.idx --moves four", 2, "built for --moves octile");
  expect_refusal("solve a.map a.csv --index a.idx --solver astar", 2,
                 "astar cannot honour --index");
  expect_refusal("solve a.map a.csv --index a.csv", 2, "a.csv: it is not a manystar index");

  write("s.csv", "x,y\n0,0\n2,1\n");
  write("t.csv", "x,y\n4,0\n6,0\n0,0\n");
  for (const char* how : {"", "--index a.idx", "--solver reference"}) {
    ASSERT_EQ(
        run(std::string("matrix a.map --sources s.csv --targets t.csv -o m.npy ") + how).status, 0);
    const std::string bytes = read("m.npy");
    EXPECT_CONTAINS(bytes, "'shape': (2, 3)");
    std::vector<double> costs((bytes.size() - 128) / sizeof(double));
    std::memcpy(costs.data(), &bytes[128], bytes.size() - 128);
    EXPECT_EQ(costs, (std::vector<double>{4, INFINITY, 0, INFINITY, INFINITY, INFINITY})) << how;
  }
}

TEST_F(ManyAgents, AFileOfSeveralChunksIsCheckedBeforeAnyRowIsWritten) {
  ASSERT_EQ(
      shell("(echo sx,sy,gx,gy; yes 0,0,0,0 | head -n 1048580; echo 0,0,1,0) > many.csv").status,
      0);
  EXPECT_EQ(shell("manystar solve a.map many.csv --solver astar --plain | tail -n 1").out,
            "1048580,found,1,1,0 0;1 0\n");
  ASSERT_EQ(shell("echo 0,0,x,0 >> many.csv").status, 0);
  expect_refusal("solve a.map many.csv", 2, "many.csv:1048583: gx is 'x'");
}

}  // namespace
}  // namespace manystar::test
