#include "cli/bench.hpp"

namespace manystar::test {
namespace {

using nlohmann::json;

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
           {maps + "solvers:\n  - {solver: astar, threads: []}\n", "e.yaml:4: the list is empty"},
           {maps + "solvers:\n  - {solver: astar, threads: [1, 0]}\n", "e.yaml:4: threads must"},
           {maps + "solvers:\n  - {gppc: x, threads: 1}\n", "e.yaml:4: unknown key 'threads'"},
           {"maps:\n  - file: ${NOT_SET}/a.map\n",
            "e.yaml:2: the environment variable NOT_SET is not set"},
           {"maps:\n  - file: '*.map'\n    queries: '{map}.scen'\n",
            "e.yaml:3: there is no file a.map.scen"},
           {"maps:\n  - file: " + std::string(300, 'x'), "e.yaml:2: there is no file"},
           {"time-limit: 0\n", "e.yaml:1: time-limit must be more than 0"},
           {"", "e.yaml:1: expected keys"},
       }) {
    write("e.yaml", text);
    expect_refusal("bench e.yaml -o out", 2, message);
  }
}

TEST_F(Bench, CrossesListsAndPatterns) {
  write("b.map", read("a.map"));
  write("b.csv", "sx,sy,gx,gy\n0,0,1,0\n");
  write("e.yaml", R"(
maps:
  - {file: "${HERE}/?.map", queries: "{stem}.csv"}
  - {generate: {kind: open, size: [8x8, 9x9]}, queries: {count: [2, 3]}}
solvers: [{solver: [astar, reference], plain: true, weight: [1, 2]}])");
  ASSERT_EQ(shell("HERE=$PWD manystar bench e.yaml -o out").status, 0);
  const auto all = rows();
  ASSERT_EQ(all.size(), 24U);
  EXPECT_EQ(column("status"), json(std::vector<std::string>(24, "ok")));
  EXPECT_EQ(all[4]["map"], "b");
  EXPECT_EQ(all[4]["queries"], 1);
  EXPECT_EQ(all[0]["map_hash"], all[4]["map_hash"]);
  EXPECT_NE(all[0]["queries_hash"], all[4]["queries_hash"]);
  const json& last = all.back();
  EXPECT_EQ(last["map"], "open-9x9-1 count=3");
  EXPECT_EQ(last["family"], "open");
  EXPECT_EQ(last["batch"], 3);
  EXPECT_EQ(last["name"], "reference plain=true weight=2");
  EXPECT_EQ(last["series"], "reference plain=true");
  EXPECT_EQ(last["swept"], json({{"weight", "2"}}));
  EXPECT_EQ(last["runs"], 24);
}

TEST_F(Bench, RecordsCountsMemoryTheMachineAndEachQuery) {
  write("e.yaml", "per-query: true\n" + read("e.yaml"));
  write_program("nvidia-smi", "echo '580.1, A card'");
  ASSERT_EQ(shell("PATH=$PWD:$PATH manystar bench e.yaml -o out").status, 0);
  const json row = rows().at(1);
  EXPECT_GT(row["generated"], row["expanded"]);
  EXPECT_GT(row["peak_memory_bytes"], 1000000);
  EXPECT_EQ(row["optimal_cost"], row["total_cost"]);
  EXPECT_EQ(row["machine"]["gpu"], "A card");
  EXPECT_EQ(row["machine"]["driver"], "580.1");
  EXPECT_CONTAINS(row["machine"]["flags"], "-ffp-contract=off");
  const std::string queries = read("out/" + row["per_query"].get<std::string>());
  EXPECT_CONTAINS(queries, "query,status,cost,optimum,expanded,seconds\n0,found,4,4,4,");
  EXPECT_CONTAINS(queries, "\n1,no_path,,,0,");
}

TEST_F(Bench, RefusesToResumeOnChangedFiles) {
  ASSERT_EQ(run("bench e.yaml -o out").status, 0);
  const std::string before = read("out/rows.jsonl");
  for (const std::string file : {"a.map", "a.csv"}) {
    const std::string text = read(file);
    write(file, file == "a.csv" ? text + "0,0,1,0\n" : text.substr(0, text.size() - 2) + "@\n");
    expect_refusal("bench e.yaml -o out", 2, "the files of 'a' have changed");
    write(file, text);
  }
  EXPECT_EQ(run("bench e.yaml -o out").status, 0);
  EXPECT_EQ(read("out/rows.jsonl"), before);
}

TEST_F(Bench, ResumesRowsThatWereStoredWithoutHashes) {
  const std::string stored = shell("cat '" MANYSTAR_TEST_FILES "/rows-1.jsonl'").out;
  std::filesystem::create_directory(folder() / "out");
  write("out/rows.jsonl", stored);
  ASSERT_EQ(run("bench e.yaml -o out").status, 0);
  EXPECT_EQ(rows().size(), 16U);
  EXPECT_TRUE(read("out/rows.jsonl").starts_with(stored));
}

TEST_F(Bench, ShardsDivideTheMapsCountingFromZeroOrOne) {
  ASSERT_EQ(
      shell("for i in 0 1 2; do manystar bench e.yaml -o out --shard $i/2 || exit; done").status,
      0);
  EXPECT_EQ(column("map", "out/rows-1-of-2.jsonl"), json(std::vector<std::string>(8, "a")));
  EXPECT_EQ(column("map", "out/rows-2-of-2.jsonl"),
            json(std::vector<std::string>(8, "random-30x20-2")));
  expect_refusal("bench e.yaml -o out --shard 3/2", 2, "at most N");
  expect_refusal("bench e.yaml -o out --shard 3", 2, "must be I/N");
  expect_refusal("bench e.yaml -o out --shard 1/3 --emulate-gpu", 2, "another experiment");
}

}  // namespace
}  // namespace manystar::test
