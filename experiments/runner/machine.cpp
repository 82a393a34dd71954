#include "runner/machine.hpp"

#include <sys/utsname.h>
#include <unistd.h>

#include <array>
#include <cstring>
#include <fstream>

#include "build_facts.hpp"
#include "io/text.hpp"
#include "system/resources.hpp"

namespace manystar::experiments {
namespace {

std::string processor(const utsname& system) {
  std::ifstream stream("/proc/cpuinfo");
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with("model name")) return std::string(trim(line.substr(line.find(':') + 1)));
  }
  return system.machine;
}

/// Asks the driver's own tool, since a process that has started CUDA cannot fork a run.
Json first_gpu() {
  std::array<char, 256> line{};
  std::FILE* tool =
      popen("nvidia-smi --query-gpu=driver_version,name --format=csv,noheader 2>/dev/null", "r");
  if (tool != nullptr && std::fgets(line.data(), line.size(), tool) == nullptr) line = {};
  const std::string_view text(line.data(), std::strcspn(line.data(), "\n"));
  const std::size_t comma = text.find(',');
  if (tool == nullptr || pclose(tool) != 0 || comma == std::string_view::npos)
    return {{"gpu", nullptr}, {"driver", nullptr}};
  return {{"gpu", trim(text.substr(comma + 1))}, {"driver", text.substr(0, comma)}};
}

}  // namespace

Json describe_machine() {
  utsname system = {};
  uname(&system);
  Json machine = {{"commit", built_commit},
                  {"compiler", built_compiler},
                  {"flags", built_flags},
                  {"host", system.nodename},
                  {"cpu", processor(system)},
                  {"cores", available_threads()},
                  {"memory_bytes", sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)}};
  machine.update(first_gpu());
  return machine;
}

}  // namespace manystar::experiments
