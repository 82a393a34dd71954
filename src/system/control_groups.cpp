#include "system/control_groups.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

namespace manystar {
namespace {

namespace fs = std::filesystem;

/// The folders of this process's group and its ancestors, each of which may set a limit.
std::vector<fs::path> groups_of(const fs::path& root, const std::string& controller) {
  std::vector<fs::path> folders;
  std::ifstream stream(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(stream, number, ':') &&
                                               std::getline(stream, controllers, ':') &&
                                               std::getline(stream, group);) {
    const bool is_version_2 = controllers.empty();
    if (!is_version_2 &&
        (',' + controllers + ',').find(',' + controller + ',') == std::string::npos)
      continue;
    folders.push_back(root / "sys/fs/cgroup" / (is_version_2 ? "" : controller));
    for (const fs::path& part : fs::path(group).relative_path())
      folders.push_back(folders.back() / part);
  }
  return folders;
}

}  // namespace

std::optional<std::size_t> read_number(const fs::path& file, std::string_view key) {
  std::ifstream stream(file);
  for (std::string word; !key.empty() && stream >> word && word != key;) {
  }
  std::int64_t number = 0;
  return stream >> number && number >= 0 ? std::optional<std::size_t>(number) : std::nullopt;
}

std::size_t group_processors(const fs::path& root) {
  std::size_t processors = SIZE_MAX;
  for (const fs::path& group : groups_of(root, "cpu")) {
    std::size_t quota = 0;
    std::size_t period = 0;
    if (!(std::ifstream(group / "cpu.max") >> quota >> period)) {
      quota = read_number(group / "cpu.cfs_quota_us").value_or(0);
      period = quota > 0 ? read_number(group / "cpu.cfs_period_us").value_or(0) : 0;
    }
    if (period > 0) processors = std::min(processors, (quota + period - 1) / period);
  }
  return processors;
}

std::size_t group_memory_left(const fs::path& root) {
  std::size_t bytes = SIZE_MAX;
  for (const fs::path& group : groups_of(root, "memory")) {
    for (const auto& [file, key] :
         {std::pair("memory.max", "anon"), {"memory.limit_in_bytes", "total_rss"}}) {
      const std::optional<std::size_t> limit = read_number(group / file);
      // Version 1 spells "no limit" as a number near 2^63.
      if (!limit || *limit >> 62 != 0) continue;
      bytes = std::min(
          bytes, *limit - std::min(*limit, read_number(group / "memory.stat", key).value_or(0)));
    }
  }
  return bytes;
}

}  // namespace manystar
