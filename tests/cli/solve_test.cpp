#include <nlohmann/json.hpp>

#include "cli/command.hpp"

namespace manystar::test {
namespace {

using Solve = Command;

TEST_F(Solve, WritesARowForEveryQuery) {
  const Ending ending = run("solve a.map a.csv --solver reference --check");
  EXPECT_EQ(ending.status, 0);
  EXPECT_EQ(ending.out,
            "id,status,cost,expanded,path\n"
            "0,found,4,4,0 0;4 0\n"
            "1,no_path,,14,\n"
            "2,start_blocked,,0,\n"
            "3,goal_blocked,,0,\n"
            "4,outside_map,,0,\n"
            "5,found,0,0,3 2\n"
            "6,found,1.4142135623730951,1,0 0;1 1\n");
  EXPECT_CONTAINS(ending.err, "check: 7 passed, 0 failed");
}

TEST_F(Solve, OneQueryInEachForm) {
  const std::string query = "solve a.map --from 0,0 --to 2,0 --solver astar ";
  EXPECT_CONTAINS(run(query + "--paths cells").out, "\n0,found,2,2,0 0;1 0;2 0\n");
  EXPECT_CONTAINS(run(query + "--paths none --check").out, "\n0,found,2,2,\n");
  EXPECT_CONTAINS(run(query + "--max-expansions 1 --check").err,
                  "0 passed, 0 failed, 1 reached a limit");
  EXPECT_EQ(run(query + "--format jsonl").out,
            R"({"id":0,"status":"found","cost":2,"expanded":2,"path":[[0,0],[2,0]]})"
            "\n");
  EXPECT_CONTAINS(run("solve a.map --from -1,0 --to 2,0").out, "0,outside_map");
}

TEST_F(Solve, IdsStayText) {
  write("ids.csv",
        "id,sx,sy,gx,gy\n=1+1,0,0,0,0\n\"a,\"\"b\"\"\",0,0,0,0\n-7,0,0,0,0\n@x,0,0,0,0\nZoë,0,0,0,"
        "0\n");
  const std::string csv = run("solve a.map ids.csv").out;
  for (const char* row :
       {"\n'=1+1,found", "\n\"a,\"\"b\"\"\",found", "\n-7,found", "\n'@x,found", "\nZoë,found"}) {
    EXPECT_CONTAINS(csv, row);
  }
  const std::string jsonl = run("solve a.map ids.csv --format jsonl").out;
  EXPECT_CONTAINS(jsonl, R"({"id":"=1+1",)");
  EXPECT_CONTAINS(jsonl, R"({"id":"a,\"b\"",)");
}

TEST_F(Solve, TheSummaryHasEveryField) {
  ASSERT_EQ(run("solve a.map a.csv --threads 3 --summary s.json").status, 0);
  const auto summary = nlohmann::json::parse(read("s.json"));
  const nlohmann::json known = {{"format", 1},     {"solver", "jps"}, {"guarantee", "optimal"},
                                {"device", "cpu"}, {"threads", 3},    {"queries", 7},
                                {"found", 3},      {"expanded", 2},   {"reopened", 0}};
  for (const auto& field : known.items())
    EXPECT_EQ(summary.at(field.key()), field.value()) << field.key();
  for (const char* time : {"load_s", "prepare_s", "solve_s", "write_s"})
    EXPECT_GT(summary.at(time), 0) << time;
}

TEST_F(Solve, TheOutputIsTheSameAtAnyThreadCount) {
  const Ending ending = shell(
      "manystar generate rooms --size 90x70 -o r.map && manystar generate queries r.map --count "
      "3000 -o r.scen &&"
      "for n in 1 5; do manystar solve r.map r.scen --solver jps --paths cells --check --threads "
      "$n -o $n.csv "
      "|| exit; done");
  EXPECT_EQ(ending.status, 0) << ending.err;
  EXPECT_CONTAINS(read("1.csv"), "\n2999,found,");
  EXPECT_TRUE(read("1.csv") == read("5.csv"));
}

TEST_F(Solve, GraphsAnswerInTheUsersIds) {
  write("g.wel", "# roads\n10 9000000000 4000000000000001\n9000000000 7 5000000000000002\n7 7 0\n");
  EXPECT_CONTAINS(run("solve g.wel --from 10 --to 7 --check").out,
                  "0,found,9000000000000003,2,10;9000000000;7\n");
  EXPECT_CONTAINS(run("solve g.wel --from 10 --to 7 --format jsonl").out, "[10,9000000000,7]}");
  write("q.csv", "target,source\n10,7\n8,7\n");
  EXPECT_EQ(run("solve g.wel q.csv").out,
            "id,status,cost,expanded,path\n0,no_path,,0,\n1,outside_map,,0,\n");
  expect_refusal("solve g.wel q.csv --solver jps", 2, "jps does not search graphs");
  expect_refusal("solve g.wel q.csv --moves four", 2, "--moves is for grids");
  expect_refusal("solve g.wel q.csv --heuristic euclidean", 2, "needs a graph with coordinates");
  expect_refusal("solve g.wel a.csv", 2, "source,target");
}

TEST_F(Solve, TerrainGoesThroughNpy) {
  const Ending ending = shell(
      "manystar generate terrain --size 70x50 -o t.npy && manystar generate queries t.npy --count "
      "20 -o t.csv &&"
      "manystar solve t.npy t.csv --check --paths none && manystar draw t.npy t.csv -o t.png");
  EXPECT_EQ(ending.status, 0) << ending.err;
  expect_refusal("generate terrain --size 70x50 -o t.map", 2, "saved as .npy");
}

TEST_F(Solve, ATraceIsWhatPosthocReads) {
  for (const char* solver :
       {"auto", "reference", "bidirectional", "ida", "bfs", "jps", "theta", "hpa", "dstar-lite"}) {
    ASSERT_EQ(
        run(std::string(
                "solve a.map --from 0,1 --to 4,1 --trace a.trace.json --summary s.json --solver ") +
            solver)
            .status,
        0);
    const auto trace = nlohmann::json::parse(read("a.trace.json"));
    EXPECT_EQ(trace.at("version"), "1.4.0");
    EXPECT_EQ(trace.at("views").at("main").at(0).at("$"), "rect");
    const auto& events = trace.at("events");
    EXPECT_EQ(events.front(), nlohmann::json({{"type", "source"}, {"id", 7}, {"x", 0}, {"y", 1}}));
    EXPECT_EQ(events.back().at("type"), "end");
    const auto expansions = std::count_if(events.begin(), events.end(),
                                          [](auto& e) { return e.at("type") == "expanding"; });
    EXPECT_EQ(expansions, nlohmann::json::parse(read("s.json")).at("expanded")) << solver;
  }
  expect_refusal("solve a.map a.csv --trace a.trace.json", 2, "exactly one query");
}

TEST_F(Solve, AFailedCheckExitsWithOne) {
  write("wrong.csv", "id,sx,sy,gx,gy,expected\nfirst,0,0,4,0,4\nsecond,0,0,4,0,3\n");
  const Ending ending = run("solve a.map wrong.csv --check");
  EXPECT_EQ(ending.status, 1);
  EXPECT_CONTAINS(ending.err, "check failed for query 'second'");
}

TEST_F(Solve, BadUsageExitsWithTwo) {
  expect_refusal("", 2, "solve");
  expect_refusal("solve a.map", 2, "give a query file");
  expect_refusal("solve a.map --from 0,0", 2, "go together");
  expect_refusal("solve a.map a.csv --from 0,0 --to 1,1", 2, "not both");
  expect_refusal("solve a.map --from 0 --to 1,1", 2, "--from must be X,Y");
  expect_refusal("solve a.map a.csv --frobnicate", 2, "--frobnicate");
  expect_refusal("solve a.map a.csv --format xml", 2, "unknown format");
  expect_refusal("solve a.map a.csv --solver jps --moves four", 2,
                 "jps does not search with --moves four");
  expect_refusal("solve a.map a.csv -o no/such/folder.csv", 2, "cannot write no/such/folder.csv");
  expect_refusal("solve a.map a.csv -o ./a.csv", 2, "would replace");
  expect_refusal("solve a.map a.csv -o x --summary x", 2, "would replace");
}

TEST_F(Solve, AnEarlierOutputSurvivesEveryFailure) {
  write("out.csv", "earlier");
  write("broken.csv", "sx,sy,gx,gy\n0,0,1,1\n0,0,one,1\n");
  expect_refusal("solve a.map broken.csv -o out.csv", 2, "broken.csv:3: gx is 'one'");
  const Ending full = shell(
      "manystar generate queries a.map --count 150 -o many.csv && ulimit -f 1 && manystar solve "
      "a.map many.csv -o out.csv");
  EXPECT_EQ(full.status, 3);
  EXPECT_CONTAINS(full.err, "cannot write out.csv");
  EXPECT_EQ(read("out.csv"), "earlier");
  EXPECT_EQ(shell("ls -A | grep partial").out, "");
  expect_refusal("solve a.map a.csv -o /dev/full", 3, "No space left");
  expect_refusal("solve a.map a.csv > /dev/full", 3, "cannot write standard output");
}

TEST_F(Solve, ReplacingAFileKeepsItsLinkAndMode) {
  EXPECT_EQ(shell("touch real && chmod 600 real && ln -s real link && manystar solve a.map a.csv "
                  "-o link && stat -c %a real && test -L link")
                .out,
            "600\n");
  EXPECT_CONTAINS(read("real"), "0,found,4");
}

TEST_F(Solve, AMissingGpuExitsWithThree) {
  const Ending ending =
      shell("CUDA_VISIBLE_DEVICES=-1 manystar solve a.map a.csv --solver gpu-queues");
  EXPECT_EQ(ending.status, 3);
  EXPECT_CONTAINS(ending.err, "gpu-queues cannot run here");
  EXPECT_CONTAINS(shell("CUDA_VISIBLE_DEVICES=-1 manystar solvers").out, "unavailable: ");
}

TEST_F(Solve, SolversListsTheRegistry) {
  const std::string listing = '\n' + run("solvers").out;
  for (const char* name : {"reference", "astar", "jps", "gpu-queues", "auto"})
    EXPECT_CONTAINS(listing, '\n' + std::string(name) + ' ');
}

}  // namespace
}  // namespace manystar::test
