#include "system/resources.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <tbb/info.h>

#include <algorithm>

#include "manystar/error.hpp"
#include "system/control_groups.hpp"

namespace manystar {
namespace {

/// What a `ulimit` leaves, where `key` names its use in the process's status.
std::size_t left_under(int resource, std::string_view key) {
  rlimit limit = {RLIM_INFINITY, RLIM_INFINITY};
  if (getrlimit(resource, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) return SIZE_MAX;
  return limit.rlim_cur -
         std::min<std::size_t>(limit.rlim_cur,
                               1024 * read_number("/proc/self/status", key).value_or(0));
}

}  // namespace

unsigned available_threads() {
  static const auto threads = static_cast<unsigned>(
      std::clamp<std::size_t>(group_processors(), 1, tbb::info::default_concurrency()));
  return threads;
}

std::size_t available_memory() {
  return std::min({1024 * read_number("/proc/meminfo", "MemAvailable:").value_or(SIZE_MAX / 1024),
                   group_memory_left(), left_under(RLIMIT_AS, "VmSize:"),
                   left_under(RLIMIT_DATA, "VmData:"), left_under(RLIMIT_RSS, "VmRSS:")});
}

void keep_memory_within(std::size_t bytes) {
  // The kernel does not enforce this limit, but `available_memory` heeds it.
  rlimit limit = {};
  getrlimit(RLIMIT_RSS, &limit);
  limit.rlim_cur = std::min<rlim_t>(limit.rlim_cur, bytes);
  setrlimit(RLIMIT_RSS, &limit);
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
