// Runs that crash, hang or grow, outside programs, and a runner that is killed.
#include "cli/bench.hpp"

namespace manystar::test {
namespace {

using nlohmann::json;

/// An entry that knows open ground, on which four queries are asked.
const std::string entry_script = R"(
test -d index_data && test -f "$2" || exit 9
if [ "$1" = -pre ]; then touch index_data/built; exit; fi
test -f index_data/built || exit 8
echo map,scen,experiment_id,path_size,path_length,ref_length,time_cost >result.csv
awk -v extra="$EXTRA" 'NR > 1 { print "m,s," NR - 2 ",2," $9 + extra ",0,1000" }' "$3" >>result.csv
)";
const std::string open_ground =
    "maps: [{generate: {kind: open, size: 9x9}, queries: {count: 4}}]\n";

TEST_F(Bench, TimesAndChecksAnOutsideProgram) {
  std::filesystem::create_directory(folder() / "Entry");
  write_program("Entry/run", entry_script);
  write_program("long", "EXTRA=1" + entry_script);
  write("e.yaml", open_ground +
                      "solvers: [astar, {gppc: Entry/run}, {gppc: long}, {gppc: long, optimal: "
                      "false, name: x}, {gppc: missing}]");
  EXPECT_EQ(run("bench e.yaml -o out").status, 1);
  EXPECT_EQ(column("name"), json({"astar", "Entry", "long", "x", "missing"}));
  EXPECT_EQ(column("status"), json({"ok", "ok", "wrong", "ok", "unavailable"}));
  EXPECT_NEAR(rows()[1]["solve_s"], 4e-6, 1e-12);
  EXPECT_NEAR(rows()[1]["total_cost"], rows()[0]["total_cost"], 1e-3);
  EXPECT_EQ(shell("ls -A out").out, "rows.jsonl\n");
}

TEST_F(Bench, ACrashOrAHangIsARow) {
  write_program("crash", "kill -SEGV $$");
  write_program("fail", "exit 7");
  write_program("mute", "");
  write_program("hang", "exec sleep 600");
  write("e.yaml", open_ground +
                      "time-limit: 2\nrepetitions: 2\nsolvers: [{gppc: crash}, {gppc: fail}, "
                      "{gppc: mute}, {gppc: hang}, astar]");
  EXPECT_EQ(run("bench e.yaml -o out").status, 0);
  EXPECT_EQ(column("status"), json({"crashed", "crashed", "crashed", "timeout", "ok", "crashed",
                                    "crashed", "crashed", "timeout", "ok"}));
  EXPECT_CONTAINS(rows()[0]["reason"], "signal 11");
  EXPECT_CONTAINS(rows()[1]["reason"], "status 7");
}

TEST_F(Bench, OurOwnSolversAreHeldToTheLimits) {
  const std::string slow =
      "maps: [{generate: {kind: maze, size: 300x300}, queries: {corners: true, repeat: "
      "99999}}]\nsolvers: [ida]\n";
  write("e.yaml", "time-limit: 0.05\n" + slow);
  EXPECT_EQ(run("bench e.yaml -o out").status, 0);
  EXPECT_EQ(column("status"), json({"timeout"}));
  write("e.yaml", "memory-limit: 1\n" + slow);
  EXPECT_EQ(run("bench e.yaml -o small").status, 0);
  EXPECT_EQ(column("status", "small/rows.jsonl"), json({"out_of_memory"}));
}

TEST_F(Bench, ResumesAfterKillWithNoRowLostOrDoubled) {
  write_program("once", "mkdir \"$(dirname \"$0\")/killed\" && kill -9 $PPID && exec sleep 600" +
                            entry_script);
  write("e.yaml", open_ground + "repetitions: 2\nsolvers: [astar, {gppc: once}]");
  EXPECT_EQ(run("bench e.yaml -o out").status, 137);
  const std::string before = read("out/rows.jsonl");
  EXPECT_EQ(rows().size(), 1U);
  ASSERT_EQ(run("bench e.yaml -o out").status, 0);
  EXPECT_TRUE(read("out/rows.jsonl").starts_with(before));
  EXPECT_EQ(column("repetition"), json({0, 0, 1, 1}));
  EXPECT_EQ(column("status"), json({"ok", "ok", "ok", "ok"}));
}

}  // namespace
}  // namespace manystar::test
