#include "system/control_groups.hpp"

#include <gtest/gtest.h>

#include "support/files.hpp"

namespace manystar::test {
namespace {

class ControlGroups : public ::testing::Test, public Scratch {
 protected:
  void put(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((folder() / name).parent_path());
    write(name, text);
  }
};

TEST_F(ControlGroups, VersionTwoLimitsComeFromAnyAncestor) {
  put("proc/self/cgroup", "0::/job/step\n");
  put("sys/fs/cgroup/job/step/memory.max", "max\n");
  put("sys/fs/cgroup/job/step/cpu.max", "max 100000\n");
  EXPECT_EQ(group_memory_left(folder()), SIZE_MAX);
  EXPECT_EQ(group_processors(folder()), SIZE_MAX);
  put("sys/fs/cgroup/job/memory.max", "1000\n");
  put("sys/fs/cgroup/job/memory.stat", "file 500\nanon 300\n");
  put("sys/fs/cgroup/cpu.max", "250000 100000\n");
  EXPECT_EQ(group_memory_left(folder()), 700U);
  EXPECT_EQ(group_processors(folder()), 3U);
}

TEST_F(ControlGroups, VersionOneHasAFolderForEachController) {
  put("proc/self/cgroup", "5:cpuset:/other\n4:memory:/job\n2:cpu,cpuacct:/job\n0::/\n");
  put("sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n");
  put("sys/fs/cgroup/memory/job/memory.limit_in_bytes", "1000\n");
  put("sys/fs/cgroup/memory/job/memory.stat", "rss 1\ntotal_rss 400\n");
  put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  put("sys/fs/cgroup/cpu/job/cpu.cfs_quota_us", "200000\n");
  put("sys/fs/cgroup/cpu/job/cpu.cfs_period_us", "100000\n");
  EXPECT_EQ(group_memory_left(folder()), 600U);
  EXPECT_EQ(group_processors(folder()), 2U);
}

}  // namespace
}  // namespace manystar::test
