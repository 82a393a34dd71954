#include "emulator/race_checker.hpp"

#include <algorithm>

namespace manystar::gpu {
namespace {

constexpr bool writes(Access access) {
  return access != Access::read && access != Access::atomic_read;
}
constexpr bool is_plain(Access access) { return access == Access::read || access == Access::write; }

}  // namespace

void RaceChecker::forget_all() {
  pages_.clear();
  recent_ = {};
}

RaceChecker::History& RaceChecker::history_of(std::uintptr_t address) {
  auto& [number, page] = recent_[address / page_size % recent_.size()];
  if (number != address / page_size) page = &pages_[number = address / page_size];
  auto& words = (*page)[address % 8];
  if (!words) words = std::make_unique<Page::value_type::element_type>();
  return (*words)[address % page_size / 8];
}

bool RaceChecker::admits(const void* element, Access access, Accessor accessor) {
  auto& by_access = history_of(reinterpret_cast<std::uintptr_t>(element)).by_access;
  for (std::size_t kind = 0; kind < by_access.size(); ++kind) {
    const auto other = static_cast<Access>(kind);
    const bool conflicts =
        (writes(access) || writes(other)) && (is_plain(access) || is_plain(other));
    if (!conflicts || by_access[kind].era != era_) continue;
    const Accessor earlier = by_access[kind].accessor;
    if (earlier.block != accessor.block ||
        (earlier.phase == accessor.phase && earlier.thread != accessor.thread))
      return false;
  }

  auto& [era, latest] = by_access[static_cast<std::size_t>(std::min(access, Access::atomic_write))];
  if (era == era_ && latest.block != accessor.block) {
    latest.block = several;
  } else if (era != era_ || latest.phase != accessor.phase) {
    latest = accessor;
  } else if (latest.thread != accessor.thread) {
    latest.thread = several;
  }
  era = era_;
  return true;
}

}  // namespace manystar::gpu
