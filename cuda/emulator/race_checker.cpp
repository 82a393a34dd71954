#include "emulator/race_checker.hpp"

#include <algorithm>

namespace manystar::gpu {
namespace {

bool writes(Access access) { return access != Access::read && access != Access::atomic_read; }
bool is_plain(Access access) { return access == Access::read || access == Access::write; }

}  // namespace

bool RaceChecker::admits(const void* element, Access access, Accessor accessor) {
  auto& by_access = history_[element];
  for (std::size_t kind = 0; kind < by_access.size(); ++kind) {
    const auto other = static_cast<Access>(kind);
    const Accessor earlier = by_access[kind].latest;
    const bool conflicts =
        (writes(access) || writes(other)) && (is_plain(access) || is_plain(other));
    const bool ordered = earlier.block == accessor.block &&
                         (earlier.phase != accessor.phase || earlier.thread == accessor.thread);
    if (earlier.block != nobody && conflicts && !ordered) return false;
  }

  Accessor& latest =
      by_access[static_cast<std::size_t>(std::min(access, Access::atomic_write))].latest;
  if (latest.block != nobody && latest.block != accessor.block) {
    latest.block = several;
  } else if (latest.block == nobody || latest.phase != accessor.phase) {
    latest = accessor;
  } else if (latest.thread != accessor.thread) {
    latest.thread = several;
  }
  return true;
}

}  // namespace manystar::gpu
