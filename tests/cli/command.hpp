#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <string>

#include "support/files.hpp"

namespace manystar::test {

/// Runs the command as a user does: from a shell, in a folder that holds `a.map` and `a.csv`.
class Command : public ::testing::Test, public Scratch {
 protected:
  struct Ending {
    int status;
    std::string out;
    std::string err;
  };

  Command() {
    write("a.map", "type octile\nheight 3\nwidth 7\nmap\n.....@.\n..@..@.\n.....@.\n");
    write("a.csv", "sx,sy,gx,gy\n0,0,4,0\n0,0,6,0\n2,1,0,0\n0,0,2,1\n0,0,7,0\n3,2,3,2\n0,0,1,1\n");
  }

  Ending shell(const std::string& line) const {
    const auto programs = std::filesystem::read_symlink("/proc/self/exe").parent_path();
    const std::string script = "cd '" + folder().string() + "' && PATH='" + programs.string() +
                               "':$PATH && (" + line + ") >.out 2>.err";
    const int status = std::system(script.c_str());
    return {WEXITSTATUS(status), read(".out"), read(".err")};
  }
  Ending run(const std::string& arguments) const { return shell("manystar " + arguments); }

  void expect_refusal(const std::string& arguments, int status, const std::string& cause) const {
    const Ending ending = run(arguments);
    EXPECT_EQ(ending.status, status) << arguments;
    EXPECT_EQ(ending.out, "") << arguments;
    EXPECT_CONTAINS(ending.err, cause);
  }
};

}  // namespace manystar::test
