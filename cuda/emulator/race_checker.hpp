#pragma once

#include <array>
#include <cstdint>
#include <memory>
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
    std::uint32_t phase;
  };

  /// Records an access. False if it races with an earlier one.
  bool admits(const void* element, Access access, Accessor accessor);
  /// After a grid barrier, nothing earlier can race.
  void pass_grid_barrier() { ++era_; }
  void forget_all();

 private:
  static constexpr std::uint32_t several = UINT32_MAX;
  static constexpr std::uintptr_t page_size = 512;

  /// For each kind of access to one address, who made it last.
  struct History {
    struct Latest {
      std::uint32_t era;
      Accessor accessor;
    };
    std::array<Latest, 4> by_access;
  };
  /// Neighbouring words lie together.
  using Page = std::array<std::unique_ptr<std::array<History, page_size / 8>>, 8>;

  History& history_of(std::uintptr_t address);

  std::unordered_map<std::uintptr_t, Page> pages_;
  std::array<std::pair<std::uintptr_t, Page*>, 256> recent_{};
  std::uint32_t era_ = 1;
};

}  // namespace manystar::gpu
