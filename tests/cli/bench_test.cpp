#include <nlohmann/json.hpp>
#include <sstream>

#include "cli/command.hpp"

namespace manystar::test {
namespace {

class Bench : public Command {
 protected:
  Bench() {
    write(
        "e.yaml",
        "repetitions: 2\n"
        "maps:\n"
        "  - {file: a.map, queries: a.csv}\n"
        "  - {generate: {kind: random, size: 30x20, seed: 2}, queries: {count: 9, corners: true}}\n"
        "solvers:\n"
        "  - {solver: reference, threads: 1, sample: 5}\n"
        "  - astar\n"
        "  - {solver: jps, moves: four}\n"
        "  - gpu-queues\n");
  }

  std::vector<nlohmann::json> rows() const {
    std::vector<nlohmann::json> rows;
    std::istringstream lines(read("out/rows.jsonl"));
    for (std::string line; std::getline(lines, line);) rows.push_back(nlohmann::json::parse(line));
    return rows;
  }
};

TEST_F(Bench, WritesACheckedRowForEveryRun) {
  const Ending ending = shell("CUDA_VISIBLE_DEVICES=-1 manystar bench e.yaml -o out");
  ASSERT_EQ(ending.status, 0) << ending.err;
  const auto all = rows();
  ASSERT_EQ(all.size(), 16U);
  EXPECT_EQ(all[0]["format"], 1);
  EXPECT_EQ(all[0]["queries"], 5);
  EXPECT_EQ(all[2]["status"], "refused");
  EXPECT_EQ(all[3]["status"], "unavailable");
  EXPECT_EQ(all[9]["map"], "random-30x20-2");
  EXPECT_EQ(all[9]["status"], "ok");
  EXPECT_EQ(all[9]["found"], 10);
  EXPECT_GT(all[9]["expanded_per_s"], 0);
  EXPECT_CONTAINS(ending.out, "reference threads=1");
}

TEST_F(Bench, EmulatedRunsGiveCountsAndNoTimes) {
  ASSERT_EQ(run("bench e.yaml -o out --emulate-gpu").status, 0);
  auto row = rows().at(11);
  if (row["status"] == "unavailable") GTEST_SKIP() << row["reason"];
  EXPECT_EQ(row["device"], "emulated");
  EXPECT_EQ(row["total_cost"], rows()[9]["total_cost"]);
  EXPECT_GT(row["rounds"], 0);
  EXPECT_TRUE(row.at("solve_s").is_null() && row.at("queries_per_s").is_null());
}

TEST_F(Bench, ResumesAfterATornRowAndRefusesAnotherExperiment) {
  ASSERT_EQ(run("bench e.yaml -o out").status, 0);
  const std::string whole = read("out/rows.jsonl");
  const std::size_t kept = whole.find('\n', whole.size() / 2);
  for (const std::size_t cut : {kept + 20, kept}) {
    write("out/rows.jsonl", whole.substr(0, cut));
    ASSERT_EQ(run("bench e.yaml -o out").status, 0);
    EXPECT_EQ(rows().size(), 16U);
    EXPECT_TRUE(read("out/rows.jsonl").starts_with(whole.substr(0, kept + 1)));
  }
  write("e.yaml", read("e.yaml") + "  - jps\n");
  expect_refusal("bench e.yaml -o out", 2, "another experiment");
  EXPECT_EQ(rows().size(), 16U);
}

TEST_F(Bench, TimesAndChecksFields) {
  write("e.yaml",
        "maps: [{generate: {kind: terrain, size: 40x40}, queries: {count: 6}, fields: true}]\n"
        "solvers: [{solver: tiles, dtype: float32, sample: 3}, jps]\n");
  ASSERT_EQ(run("bench e.yaml -o out").status, 0);
  EXPECT_EQ(rows().at(0)["status"], "ok");
  EXPECT_EQ(rows().at(0)["cells_settled"], 3 * (40 * 40 - 1));
  EXPECT_EQ(rows().at(1)["status"], "refused");
}

TEST_F(Bench, AWrongAnswerFailsTheRun) {
  write("a.csv", "sx,sy,gx,gy,expected\n0,0,4,0,3\n");
  const Ending ending = run("bench e.yaml -o out");
  EXPECT_EQ(ending.status, 1);
  EXPECT_CONTAINS(ending.out, "wrong: ");
}

TEST_F(Bench, AMistakeInTheFileGetsItsLine) {
  const std::string maps = "maps:\n  - {file: a.map, queries: a.csv}\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {maps + "solvers:\n  - solver: astar\n    thread: 2\n",
            "e.yaml:5: unknown key 'thread'"},
           {maps + "solvers:\n  - astra\n", "e.yaml:4: unknown solver 'astra'"},
           {maps + "solvers:\n  - astar\n  - astar\n", "e.yaml:5: two entries are called 'astar'"},
           {maps + "solvers: [astar\n", "e.yaml:4: "},
           {maps, "needs 'maps' and 'solvers'"},
           {"maps:\n  - file: b.map\n", "e.yaml:2: there is no file b.map"},
           {"", "e.yaml:1: expected keys"},
       }) {
    write("e.yaml", text);
    expect_refusal("bench e.yaml -o out", 2, message);
  }
}

}  // namespace
}  // namespace manystar::test
