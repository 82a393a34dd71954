#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "runtime/access.hpp"

namespace manystar::gpu {

/// Finds two accesses to one element, by different threads with no barrier between them, of which
/// at least one writes and at least one is not atomic. It does not depend on their order.
class RaceChecker {
 public:
  struct Accessor {
    std::uint32_t block;
    std::uint32_t thread;
    /// How many block barriers the thread has passed.
    std::uint64_t phase;
  };

  /// Records an access. False if it races with an earlier one.
  bool admits(const void* element, Access access, Accessor accessor);
  /// After a grid barrier or a launch, nothing earlier can race.
  void forget_all() { history_.clear(); }

 private:
  static constexpr std::uint32_t nobody = UINT32_MAX;
  static constexpr std::uint32_t several = UINT32_MAX - 1;

  struct Accessors {
    Accessor latest = {nobody, nobody, 0};
  };

  std::unordered_map<const void*, std::array<Accessors, 4>> history_;
};

}  // namespace manystar::gpu
