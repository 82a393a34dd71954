#include "cli/command.hpp"

namespace manystar::test {
namespace {

TEST_F(Command, RanksOfAnUnknownLauncherDoNotEachWriteTheOutput) {
  const std::string solve = "PMI_SIZE=2 manystar solve a.map a.csv -o out.csv";
  EXPECT_NE(shell(solve).status, 0);
  EXPECT_FALSE(std::filesystem::exists(folder() / "out.csv"));
  EXPECT_EQ(shell(solve + " --alone").status, 0);
}

#ifdef MANYSTAR_MPIEXEC

class Ranks : public Command {
 protected:
  Ranks() {
    shell(
        "manystar generate rooms --size 120x90 -o r.map && manystar generate queries r.map --count "
        "3000 -o r.csv");
  }

  /// The variables let Open MPI run in a container, and on few cores.
  Ending launch(const std::string& arguments) const {
    return shell(
        "OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 "
        "OMPI_MCA_rmaps_base_oversubscribe=1 "
        "PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe timeout 100 '" MANYSTAR_MPIEXEC "' " +
        arguments);
  }
};

TEST_F(Ranks, GiveTheRowsOfOneProcess) {
  // Forty goals, so that searches are shared.
  shell(
      "awk -F, -v OFS=, 'NR == 1 { print \"id,\" $0; next } NR < 42 { x[NR % 40] = $3; y[NR % 40] "
      "= $4 } { print \"q\" NR, $1, $2, x[NR % 40], y[NR % 40] }' r.csv >s.csv");
  for (const std::string job : {"r.map r.csv --solver astar --check",
                                "r.map s.csv --solver dijkstra --paths cells --format jsonl",
                                "a.map --from 0,0 --to 4,2"}) {
    const Ending alone = run("solve " + job);
    const Ending spread = launch("-n 3 manystar solve " + job + " -o out --summary s.json");
    ASSERT_EQ(spread.status, 0) << spread.err;
    EXPECT_TRUE(read("out") == alone.out) << job;
    EXPECT_CONTAINS(read("s.json"), "\"ranks\":3");
  }
}

TEST_F(Ranks, AddUpTheirChecks) {
  shell("sed '1s/$/,expected/; 2,$s/$/,0.5/' r.csv >wrong.csv");
  const Ending ending = launch("-n 2 manystar solve r.map wrong.csv --check -o out");
  EXPECT_EQ(ending.status, 1);
  EXPECT_CONTAINS(ending.err, "query 9:");
  EXPECT_CONTAINS(ending.err, "check: 0 passed, 3000 failed");
}

TEST_F(Ranks, ThatDieOrDisagreeEndTheJobAndKeepTheOldOutput) {
  write("out", "old");
  shell(
      "mkdir other && cp r.csv other && manystar generate rooms --size 120x90 --seed 2 -o "
      "other/r.map");
  const std::string job = "manystar solve r.map r.csv -o out";
  const auto beside = [&](const std::string& second) {
    return launch("-n 1 " + job + " : -n 1 sh -c '" + second + "'");
  };
  shell(
      "manystar generate maze --size 999x999 -o maze.map && manystar generate queries maze.map "
      "--count 9999 -o maze.csv");
  const std::string endless =
      "manystar solve maze.map maze.csv -o out --solver ida --heuristic zero";
  const int killed = launch("-n 1 " + endless + " : -n 1 timeout -s KILL 2 " + endless).status;
  EXPECT_TRUE(killed != 0 && killed != 124) << killed;
  EXPECT_CONTAINS(beside("cd other && exec " + job).err, "differ in their files");
  EXPECT_CONTAINS(beside("exec " + job + " --moves four").err, "differ in their arguments");
  EXPECT_EQ(launch("-n 2 manystar solve r.map none.csv -o out").status, 2);
  EXPECT_EQ(launch("-n 2 manystar solve r.map r.csv -o /dev/full").status, 3);
  EXPECT_EQ(read("out"), "old");
}

#endif

}  // namespace
}  // namespace manystar::test
