#include "system/resources.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/info.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "manystar/error.hpp"

namespace manystar {
namespace {

namespace fs = std::filesystem;

/// The number after the word `key` in a file, or the file's first word if there is no key.
std::optional<std::size_t> read_number(const fs::path& file, std::string_view key = {}) {
  std::ifstream stream(file);
  for (std::string word; !key.empty() && stream >> word && word != key;) {
  }
  std::size_t number = 0;
  return stream >> number ? std::optional(number) : std::nullopt;
}

/// The folders of this process's control group and its ancestors, each of which may set a limit.
std::vector<fs::path> control_groups() {
  std::vector<fs::path> folders = {"/sys/fs/cgroup"};
  std::ifstream stream("/proc/self/cgroup");
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with("0::/")) continue;
    for (const fs::path& part : fs::path(line.substr(4))) folders.push_back(folders.back() / part);
  }
  return folders;
}

unsigned count_threads() {
  auto threads = static_cast<unsigned>(tbb::info::default_concurrency());
  for (const fs::path& group : control_groups()) {
    unsigned quota = 0;
    unsigned period = 0;
    if (std::ifstream(group / "cpu.max") >> quota >> period && period > 0) {
      threads = std::min(threads, (quota + period - 1) / period);
    }
  }
  return std::max(threads, 1U);
}

}  // namespace

unsigned available_threads() {
  static const unsigned threads = count_threads();
  return threads;
}

std::size_t available_memory() {
  const auto kibibytes = read_number("/proc/meminfo", "MemAvailable:");
  std::size_t bytes = kibibytes ? *kibibytes * 1024 : std::numeric_limits<std::size_t>::max();
  for (const fs::path& group : control_groups()) {
    if (const auto limit = read_number(group / "memory.max")) {
      const std::size_t used = read_number(group / "memory.stat", "anon").value_or(0);
      bytes = std::min(bytes, *limit - std::min(*limit, used));
    }
  }
  return bytes;
}

std::size_t peak_memory_of(int process) {
  return 1024 * read_number(fmt::format("/proc/{}/status", process), "VmHWM:").value_or(0);
}

unsigned count_that_fits(unsigned wanted, std::size_t bytes, std::string_view what) {
  constexpr std::size_t too_little_to_ask = std::size_t{32} << 20;
  if (wanted * bytes < too_little_to_ask) return wanted;
  const std::size_t available = available_memory();
  if (bytes > available) {
    throw ResourceError(fmt::format("not enough memory: {} needs {} MB, and {} MB are free", what,
                                    bytes / 1000000, available / 1000000));
  }
  // A quarter stays free for open lists and results.
  return static_cast<unsigned>(std::clamp<std::size_t>(available / 4 * 3 / bytes, 1, wanted));
}

}  // namespace manystar
