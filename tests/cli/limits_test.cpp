// Hostile files under a cap on memory and time, and commands that are cut short.
#include "cli/command.hpp"

namespace manystar::test {
namespace {

class Limits : public Command {
 protected:
  /// AddressSanitizer reserves terabytes of addresses.
  Ending capped(const std::string& arguments) const {
#ifdef __SANITIZE_ADDRESS__
    return shell("ulimit -m 600000; timeout 60 manystar " + arguments);
#else
    return shell("ulimit -v 600000; timeout 10 manystar " + arguments);
#endif
  }

  void expect_quick_refusal(const std::string& arguments, const std::string& cause) const {
    const Ending ending = capped(arguments);
    EXPECT_TRUE(ending.status == 2 || ending.status == 3) << arguments << ": " << ending.status;
    EXPECT_CONTAINS(ending.err, cause);
  }

  /// Gzip files may be joined, so this unpacks to `head` and then 20 GB of `filler`.
  void write_bomb(const std::string& name, const std::string& head,
                  const std::string& filler) const {
    std::string text;
    while (text.size() < 4000000) text += filler;
    write_gzipped("part", text);
    const std::string part = read("part");
    write_gzipped("part", head);
    std::string bomb = read("part");
    for (int i = 0; i < 5000; ++i) bomb += part;
    write(name, bomb);
  }
};

std::string npy_of_shape(const std::string& shape) {
  const std::string header = "{'descr': '<f8', 'fortran_order': False, 'shape': " + shape + "}\n";
  return std::string("\x93NUMPY\x01\x00", 8) + static_cast<char>(header.size()) + '\0' + header;
}

TEST_F(Limits, AHeaderThatLiesOrIsPastALimitIsRefused) {
  for (const auto& [name, text, cause] : std::vector<std::array<std::string, 3>>{
           {"x.map", "height 65535\nwidth 65535\nmap\n..\n", "too short"},
           {"x.map", "height 65536\nwidth 2\nmap\n..\n", "from 1 to 65535"},
           {"x.npy", npy_of_shape("(60000, 60000)"), "too short"},
           {"x.npy", npy_of_shape("(4294967297, 1)"), "from 1 to 65535"},
           {"x.gr", "p sp 9 4000000000\na 1 2 3\n", "too short"},
           {"x.gr", "p sp 2000000000 1\na 1 2 3\n", "nodes may have none"},
           {"x.gr", "p sp 9 5000000000\n", "at most 4294967279 arcs"},
           {"x.mtx", "%%MatrixMarket matrix coordinate real general\n9 9 3000000000\n",
            "too short"}}) {
    for (const auto& file : {write(name, text), write_gzipped(name + ".gz", text)})
      expect_quick_refusal("solve " + file.filename().string() + " a.csv", cause);
  }
}

TEST_F(Limits, AGzipBombIsRefused) {
  write_bomb("x.map.gz", read("a.map"), "       \n");
  expect_quick_refusal("solve x.map.gz a.csv", "gzip bomb");
  write_bomb("x.el.gz", "1 2\n", "# a comment, again and again\n");
  expect_quick_refusal("solve x.el.gz a.csv", "gzip bomb");
  write_bomb("x.csv.gz", "sx,sy,gx,gy\n", "0, 0, 1,          1\n");
  expect_quick_refusal("solve a.map x.csv.gz", "gzip bomb");
  write_bomb("x.npy.gz", npy_of_shape("(50000, 50000)"), std::string(1, '\0'));
  expect_quick_refusal("solve x.npy.gz a.csv", "not enough memory");
}

TEST_F(Limits, AGridThatIsAllAlikeIsNoBomb) {
  ASSERT_EQ(shell("manystar generate open --size 12000x12000 | gzip -6 >x.map.gz").status, 0);
  EXPECT_CONTAINS(run("solve x.map.gz --from 0,0 --to 3,0").out, "0,found,3,");
}

TEST_F(Limits, FewerThreadsRunWhereMemoryIsShort) {
  run("generate open --size 3000x3000 -o x.map");
  const std::string solve = "manystar solve x.map a.csv --solver reference --threads 64";
  const Ending tight = shell("ulimit -m 500000; " + solve);
  EXPECT_EQ(tight.status, 0);
  EXPECT_LE(std::stoi(tight.err.substr(tight.err.find("; ") + 2)), 5) << tight.err;
  const Ending too_tight = shell("ulimit -m 50000; " + solve);
  EXPECT_EQ(too_tight.status, 3);
  EXPECT_CONTAINS(too_tight.err, "not enough memory");
}

TEST_F(Limits, ASignalOrAClosedPipeLeavesEarlierFilesAndNoOthers) {
  shell(
      "manystar generate maze --size 999x999 -o x.map && manystar generate queries x.map --count "
      "20000 -o x.csv");
  shell("mkdir out && echo old >out/rows && echo old >out/summary");
  const std::string solve = "manystar solve x.map x.csv --solver reference --summary out/summary";
  const std::string cut_short = " 0.3 " + solve + " -o out/rows";
  for (const char* timeout : {"timeout -s INT", "timeout -s TERM", "timeout -s KILL"})
    EXPECT_NE(shell(timeout + cut_short).status, 0);
  EXPECT_EQ(shell(solve + " --threads 1 --max-expansions 1 | head -n 1").out,
            "id,status,cost,expanded,path\n");
  EXPECT_EQ(shell("ls out; cat out/rows out/summary").out, "rows\nsummary\nold\nold\n");
}

}  // namespace
}  // namespace manystar::test
