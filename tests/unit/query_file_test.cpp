#include <gtest/gtest.h>

#include <cmath>

#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

class QueryFile : public ::testing::Test {
 protected:
  QuerySet load(const std::string& name, std::string_view text, Moves moves = Moves::octile) const {
    return load_queries(scratch_.write(name, text), map_, moves);
  }
  std::string error(const std::string& name, std::string_view text) const {
    return input_error_of([&] { load(name, text); });
  }

 private:
  Scratch scratch_;
  Map map_ = generate_map({"open", 20, 10});
};

const std::vector<Query> two_queries = {{{1, 2}, {12, 4}}, {{-1, 0}, {5, 6}}};

TEST_F(QueryFile, ScenariosOfEveryAge) {
  for (const char* text : {
           "version 1\n0\ta.map\t20\t10\t1\t2\t12\t4\t11.83\n0\ta.map\t20\t10\t-1\t0\t5\t6\t0\n",
           "Version 1.0\r\n0 my maps/a.map 20 10 1 2 12 4 11.83 \r\n\r\n0 my maps/a.map 20 10 -1 0 "
           "5 6 0",
           "Run 7\nversion 1;;\n0;a.map;20;10;1;2;12;4;11,83\n;;\n0;a.map;20;10;-1;0;5;6;0\n",
           "0 a.map 1 2 12 4 11.83\n0 a.map -1 0 5 6 0\n",
       }) {
    const QuerySet set = load("a.scen", text);
    EXPECT_EQ(set.queries, two_queries);
    EXPECT_EQ(set.optima.at(0).length, 11.83);
    EXPECT_TRUE(std::isinf(set.optima.at(1).length));
    EXPECT_TRUE(load("a.scen", text, Moves::four).optima.empty());
  }
}

TEST_F(QueryFile, BrokenScenarios) {
  EXPECT_CONTAINS(error("a.scen", "version 2\n"), "a.scen:1: the scenario's version must be 1");
  EXPECT_CONTAINS(error("a.scen", "version 1\n0 a 10 20 1 1 2 2 1\n"),
                  "a.scen:2: the query is for a 10 x 20 map");
  EXPECT_CONTAINS(error("a.scen", "version 1\n0 a 20 10 1 1 2 2 1\n0 b 20 10 1 1 2 2 1\n"),
                  "a.scen:3: the file names several maps");
  EXPECT_CONTAINS(error("a.scen", "version 1\n0 a 20 10 1 1 2 2\n"), "a.scen:2: expected 9 fields");
  EXPECT_CONTAINS(error("a.scen", "version 1\n0 a 20 10 1 1.5 2 2 1\n"),
                  "sy must be a whole number");
  EXPECT_CONTAINS(error("a.scen", "version 1\n0 a 20 10 1 1 2 2 nan\n"),
                  "the length must be 0 or more");
}

TEST_F(QueryFile, CsvAsPeopleSaveIt) {
  for (const char* text : {
           "sx,sy,gx,gy\n1,2,12,4\n-1,0,5,6\n",
           "\xef\xbb\xbfSX;SY;GX;GY\r\n1;2;12,0;4\r\n;;;\r\n-1;0;5;6",
           "Fleet of May, north\n\ngy\tgx\tnote\tsy\tsx\n4\t12\ta, b\t2\t1\n6\t5\t\t0\t-1\n",
           ",sx,sy,gx,gy\n0,1.0,2.0,12.000,4.0\n1,-1.0,0.0,5.0,6.0\n",
           "\"sx\", \"sy\", \"gx\", \"gy\",note\n\"1\", 2 ,\"12\",4,\"two\nlines\"\n-1,+0,5,6,5\" "
           "disk\n",
           "# sx,sy,gx,gy\n1.0e+00,2.0e+00,1.2e+01,4.0e+00\n-1e0,0,5,6,,\n",
       }) {
    EXPECT_EQ(load("a.csv", text).queries, two_queries) << text;
  }
  EXPECT_TRUE(load("a.csv", "sx,sy,gx,gy\n").queries.empty());
}

TEST_F(QueryFile, CsvKeepsIdsAndExpectedCosts) {
  const QuerySet set =
      load("a.csv",
           "id;sx;sy;gx;gy;expected\n007;0;0;1;1;1,41\n\"a \"\"b\"\";c\";0;0;1;1;\n;0;0;1;1;inf\n");
  EXPECT_EQ(set.ids, (std::vector<std::string>{"007", "a \"b\";c", ""}));
  EXPECT_EQ(set.optima.at(0).length, 1.41);
  EXPECT_EQ(set.optima.at(1).source, Optimum::Source::unknown);
  EXPECT_TRUE(std::isinf(set.optima.at(2).length));
}

TEST_F(QueryFile, BrokenOrAmbiguousCsv) {
  EXPECT_CONTAINS(error("a.csv", ""), "a.csv: the file is empty");
  EXPECT_CONTAINS(error("a.csv", "sx,sy,gx\n1,2,3\n"), "no header with the columns sx,sy,gx,gy");
  EXPECT_CONTAINS(error("a.csv", "sx,sy,gx,gy,sx\n"),
                  "a.csv:1: the header has the column 'sx' twice");
  EXPECT_CONTAINS(error("a.csv", "sx,sy,gx,gy\n1,2,3\n"),
                  "a.csv:2: gy is '', but must be a whole number");
  EXPECT_CONTAINS(error("a.csv", "sx,sy,gx,gy\n\n1,2.5,3,4\n"), "a.csv:3: sy is '2.5'");
  EXPECT_CONTAINS(error("a.csv", "sx,sy,gx,gy\n1,000,2,3,4\n"), "a.csv:2: the row has 5 fields");
  EXPECT_CONTAINS(error("a.csv", "sx;sy;gx;gy\n1.000;2;3;4\n"), "thousands or a fraction");
  EXPECT_CONTAINS(error("a.csv", "sx,sy,gx,gy\n\"1,000\",2,3,4\n"), "thousands or a fraction");
  EXPECT_CONTAINS(error("a.csv", "id,sx,sy,gx,gy\n\"a,1,2,3,4\nb,1,2,3,4\n"),
                  "a quote is never closed");
}

}  // namespace
}  // namespace manystar::test
