#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

class GraphFile : public ::testing::Test, public Scratch {
 protected:
  std::string arcs_in(const std::string& name, const std::string& text) const {
    const Map map = load_map(write(name, text));
    const Graph& graph = map.graph();
    std::string arcs;
    for (Node node = 0; node < graph.node_count(); ++node) {
      for (auto i = graph.forward().first[node]; i < graph.forward().first[node + 1]; ++i) {
        arcs += fmt::format("{}>{} {}; ", graph.id(node), graph.id(graph.forward().heads[i]),
                            map.length(graph.forward().costs[i]));
      }
    }
    return arcs;
  }
  std::string error(const std::string& name, const std::string& text) const {
    return input_error_of([&] { arcs_in(name, text); });
  }
};

TEST_F(GraphFile, EveryFormatGivesTheSameGraph) {
  // With enough after them, rows take the fast path.
  for (const std::string& end : {std::string(), std::string(200, '\n')}) {
    for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
             {"a.gr",
              "c roads\np sp 3 5\na 1 2 7\nc between\na 2 3 0\na 1 2 5\na 3 3 1\na 3 1 2000000000"},
             {"a.gr", "P SP 3 3\r\n\r\nA 1 2 5.0 \r\na\t2  3 0\r\na 3 1 2e9\r\n"},
             {"dimacs.txt", "p sp 3 3\na 1 2 5\na 2 3 0\na 3 1 2000000000\n"},
             {"a.wel", "# u v w\n1\t2\t5\n2 3 0\n# more\n3 1 2000000000\n"},
             {"snap.txt", "1 2 5\n2 3 0\n3 1 2000000000\n"},
             {"a.mtx",
              "%%MatrixMarket matrix coordinate integer general\n% note\n3 3 3\n1 2 5\n2 3 0\n3 1 "
              "2000000000\n"}}) {
      EXPECT_EQ(arcs_in(name, text + end), "1>2 5; 2>3 0; 3>1 2000000000; ") << text;
    }
  }
}

TEST_F(GraphFile, SeparatorsTitlesAndDecimalCommasChangeNothing) {
  for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
           {"a.wel", "1,2,1.5\n,,\n2, 3, 4,\n"},
           {"a.wel", "Source;Target;Weight\n1;2;1,5\n2;3;4\n"},
           {"a.wel", "1 2 1,5\n2\t3\t+4e0\n"},
           {"a.gr", "Roads of Z\u00fcrich\r\n\r\nP SP 3 2\r\na 1 2 1,5\r\na 2 3 4\r\n"},
           {"a.mtx",
            "Export\n%%MatrixMarket matrix coordinate real general\n3,3,2\n1,2,1.5\n2,3,4\n"}})
    EXPECT_EQ(arcs_in(name, text), "1>2 1.5; 2>3 4; ") << text;
  EXPECT_CONTAINS(error("a.wel", "1 2 1,500\n"), "could be thousands");
  EXPECT_CONTAINS(error("a.wel", "1;2;1.500\n"), "could be thousands");
  EXPECT_CONTAINS(error("a.wel", "1,,2\n"), "TO must be a whole number");
  EXPECT_CONTAINS(error("a.el", "target,source\n1,2\n"), "begin it with #");
  EXPECT_CONTAINS(error("a.gr", "Title\n\np sp 2 1\na 1 3 1\n"), "a.gr:4: node 3");
}

TEST_F(GraphFile, ANameMayBeTooLongToHaveCoordinatesBeside) {
  EXPECT_EQ(arcs_in(std::string(252, 'x') + ".gr", "p sp 2 1\na 1 2 3\n"), "1>2 3; ");
}

TEST_F(GraphFile, IdsWeightsAndSymmetry) {
  EXPECT_EQ(arcs_in("a.el", "0 4\n4 2\n"), "0>4 1; 4>2 1; ");
  EXPECT_EQ(arcs_in("a.el", "9223372036854775807 -5\n"), "9223372036854775807>-5 1; ");
  EXPECT_EQ(arcs_in("a.wel", "0 1 0.25\n1 0 1.5e3\n"), "0>1 0.25; 1>0 1500; ");
  EXPECT_EQ(arcs_in("a.mtx", "%%matrixmarket MATRIX coordinate pattern symmetric\n2 2 1\n2 1\n"),
            "1>2 1; 2>1 1; ");
}

TEST_F(GraphFile, BrokenOnesNameTheLineAndTheCause) {
  const std::string padding(200, '\n');
  EXPECT_CONTAINS(error("a.gr", "p sp 2 2\na 1 2 1\na 1 3 1\n" + padding),
                  "a.gr:3: node 3 is not among");
  EXPECT_CONTAINS(error("a.gr", "p sp 2 1\na 1 2 -1\n"), "a.gr:2: a weight must be 0 or more");
  EXPECT_CONTAINS(error("a.gr", "p sp 2 1\na 1 2 9007199254740993\n" + padding), "below 2^53");
  EXPECT_CONTAINS(error("a.gr", "p sp 2 2\na 1 2 1\n"), "ends after 1 of 2 arcs");
  EXPECT_CONTAINS(error("a.gr", "p sp 2 1\na 1 2 1\na 2 1 1\n"), "a.gr:3: there are more arcs");
  EXPECT_CONTAINS(error("a.gr", "a 1 2 1\n"), "a.gr:1: expected 'p sp NODES ARCS'");
  EXPECT_CONTAINS(error("a.gr", "p sp 2 900000000\n"), "too short");
  EXPECT_CONTAINS(error("a.gr", "p sp 99999999999 0\n"), "a graph must have");
  EXPECT_CONTAINS(error("a.el", "1 2\n2 3 1999\n"), "a.el:2: expected 'FROM TO'");
  EXPECT_CONTAINS(error("a.wel", "1 2 nan\n"), "a weight must be");
  EXPECT_CONTAINS(error("a.mtx", "%%MatrixMarket matrix array real general\n"),
                  "a.mtx:1: a graph must be");
  EXPECT_CONTAINS(error("a.mtx", "%%MatrixMarket matrix coordinate real general\n2 3 0\n"),
                  "must be square");
}

TEST_F(GraphFile, CoordinatesAndQueriesComeFromBeside) {
  const auto file = write_gzipped("a.gr.gz", "p sp 2 1\na 1 2 5\n");
  write("a.co", "c places\np aux sp co 2\nv 2 -73000000 41000000\nv 1 -73000100 41000000\n");
  const Map map = load_map(file);
  EXPECT_EQ(map.graph().coordinates()[1].longitude, -73000000);
  EXPECT_EQ(load_queries(write("a.p2p", "p aux sp p2p 1\nq 1 2\n"), map).queries,
            (std::vector<Query>{{{1}, {2}}}));
  write("a.co", "p aux sp co 2\nv 1 0 0\nv 1 0 0\n");
  EXPECT_CONTAINS(input_error_of([&] { load_map(file); }), "a.co:3: node 1 is given twice");
}

}  // namespace
}  // namespace manystar::test
