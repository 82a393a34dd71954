#pragma once

#include <cstdint>

namespace manystar::gpu {

inline constexpr unsigned warp_size = 32;

enum class Access : std::uint8_t { read, write, atomic_read, atomic_write, atomic_minimum };

struct LaunchShape {
  unsigned blocks = 1;
  unsigned threads = 1;
  unsigned shared_bytes = 0;
  /// All blocks run at once, and may use the grid barrier.
  bool cooperative = false;
};

}  // namespace manystar::gpu
