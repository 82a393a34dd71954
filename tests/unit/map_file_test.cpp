#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

std::string rows_of(const Map& map) {
  std::string rows;
  for (int y = 0; y < map.grid().height(); ++y) {
    for (int x = 0; x < map.grid().width(); ++x) rows += map.grid().is_free(x, y) ? '.' : '@';
    rows += '/';
  }
  return rows;
}

TEST(MapFile, ReadsTheSameHoweverItWasSaved) {
  const Scratch scratch;
  for (const char* text : {
           "type octile\nheight 2\nwidth 3\nmap\n..@\n.S.\n",
           "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n..@\r\n.S.\r\n",
           "type octile\rheight 2\rwidth 3\rmap\r..@\r.S.\r",
           "\xef\xbb\xbftype octile\nheight 2\nwidth 3\nmap\nGET\ngse",
           "Hall 3, ground floor\n\nheight 2\nwidth 3\ntype octile\nmap\n..@\n...\n",
           "\nTYPE Octile \nWidth\t3\n\nheight  2\nMap\n..w  \n\n...\t\n\n\n",
       }) {
    EXPECT_EQ(rows_of(load_map(scratch.write("a.map", text))), "..@/.../") << text;
    EXPECT_EQ(rows_of(load_map(scratch.write_gzipped("a.map.gz", text))), "..@/.../") << text;
  }
}

TEST(MapFile, NamesTheLineAndTheCause) {
  const Scratch scratch;
  const std::string header = "type octile\nheight 2\nwidth 3\nmap\n";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "a.map: the file is empty"},
           {"type octile\n", "a.map:1: the file ends before"},
           {"type octile-corner\n", "a.map:1: the map's type must be 'octile'"},
           {"type octile\r\nheight two\r\n", "a.map:2: height must be a whole number"},
           {"type octile\nheight 2\nmap\n", "a.map:3: the header has no width"},
           {"height 0\nwidth 3\nmap\n",
            "a.map:3: a grid's width and height must be from 1 to 65535"},
           {"height 4294967298\nwidth 3\nmap\n", "from 1 to 65535"},
           {"height 60000\nwidth 60000\nmap\n..\n", "a.map:3: the file is too short"},
           {header + "...\n..\n", "a.map:6: the row has 2 cells, but the width is 3"},
           {header + "....\n...\n", "a.map:5: the row has 4 cells"},
           {header + "...\n", "a.map:5: the file ends after 1 of 2 rows"},
           {header + "...\n...\n...\n", "a.map:7: there are more rows"},
           {header + "...\n.#.\n", "a.map:6: unknown terrain '#' in column 2"},
           {std::string("\xff\xfet\0y\0", 6), "not UTF-8"},
       }) {
    const auto file = scratch.write("a.map", text);
    EXPECT_CONTAINS(input_error_of([&] { load_map(file); }), message);
  }
  EXPECT_CONTAINS(input_error_of([&] { load_map(scratch.folder() / "none.map"); }),
                  "none.map: cannot open it");
  EXPECT_CONTAINS(input_error_of([&] { load_map(scratch.folder()); }), "cannot read it");
}

TEST(MapFile, RefusesDamagedOrEndlessGzip) {
  const Scratch scratch;
  scratch.write_gzipped("a.map.gz", "type octile\nheight 1\nwidth 3\nmap\n...\n");
  const std::string bytes = scratch.read("a.map.gz");
  EXPECT_CONTAINS(
      input_error_of([&] { load_map(scratch.write("cut.gz", bytes.substr(0, bytes.size() - 3))); }),
      "cut short");
  const auto endless = scratch.write_gzipped("line.gz", std::string(17U << 20, '.'));
  EXPECT_CONTAINS(input_error_of([&] { load_map(endless); }), "line.gz:1: the line is longer");
}

TEST(MapFile, SurvivesARoundTripLongerThanTheReadBuffer) {
  const Scratch scratch;
  const Map map = generate_map({"random", 1023, 1100, 1});
  save_map(map, scratch.folder() / "a.map");
  EXPECT_EQ(rows_of(load_map(scratch.folder() / "a.map")), rows_of(map));
}

}  // namespace
}  // namespace manystar::test
