#pragma once

#include <cstdint>
#include <functional>

namespace manystar {

/// Asked before each expansion. It is also where a long search can be interrupted.
struct ExpansionLimit {
  std::uint64_t most = ~std::uint64_t{0};
  /// As in `Options`.
  std::function<void()> checkpoint{};

  bool is_reached(std::uint64_t expanded) const {
    if (static_cast<std::uint16_t>(expanded + 1) == 0) [[unlikely]]
      pause();
    return expanded == most;
  }

 private:
  [[gnu::noinline, gnu::cold]] void pause() const {
    if (checkpoint) checkpoint();
  }
};

}  // namespace manystar
