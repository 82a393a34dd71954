#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __CUDACC__
#define MANYSTAR_HOST_DEVICE __host__ __device__
#else
#define MANYSTAR_HOST_DEVICE
#endif

namespace manystar {

/// An exact cost in the map's integer units. `Map::length` turns it into the user's units.
using Cost = std::uint64_t;
inline constexpr Cost no_cost = ~Cost{0};

/// The compact name of a place on one map. `Map::point` turns it into the user's terms.
using Node = std::uint32_t;
/// Stands for a blocked place in a list.
inline constexpr Node no_node = ~Node{0};

/// On a grid, x is the column and y the row, from the top left. On a graph, x is the node's id.
struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;
  friend bool operator==(const Point&, const Point&) = default;
};

struct Query {
  Point start;
  Point goal;
  friend bool operator==(const Query&, const Query&) = default;
};

enum class Status : std::uint8_t {
  found,
  no_path,
  start_blocked,
  goal_blocked,
  outside_map,
  limit_reached
};

/// A diagonal move needs both side cells free. It is √2 long under `octile` and 1 under `king`.
enum class Moves : std::uint8_t { octile, four, king };

/// Asks the processor for memory that will soon be read.
MANYSTAR_HOST_DEVICE inline void prefetch([[maybe_unused]] const void* address) {
#ifndef __CUDA_ARCH__
  __builtin_prefetch(address);
#endif
}

}  // namespace manystar
