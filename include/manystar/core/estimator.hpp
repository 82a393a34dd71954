// The heuristics of the built-in domains, as trivially copyable views for host and device.
#pragma once

#include <cmath>
#include <functional>

#include "manystar/core/domain.hpp"

namespace manystar {

/// The straight line between a graph's nodes, times the lowest cost that any arc has per distance.
struct GraphDistance {
  struct Position {
    float x;
    float y;
    float z;
  };

  /// Null for a heuristic of zero.
  const Position* positions = nullptr;
  double cost_per_distance = 0;

  MANYSTAR_HOST_DEVICE double distance(Node from, Node to) const {
    const double x = double{positions[from].x} - double{positions[to].x};
    const double y = double{positions[from].y} - double{positions[to].y};
    const double z = double{positions[from].z} - double{positions[to].z};
    return std::sqrt(x * x + y * y + z * z);
  }
  MANYSTAR_HOST_DEVICE Cost operator()(Node from, Node to) const {
    if (positions == nullptr) return 0;
    const double cost = distance(from, to) * cost_per_distance;
    return static_cast<Cost>(static_cast<std::int64_t>(cost < 0x1p62 ? cost : 0x1p62));
  }
};

/// The triangle inequality over landmarks (ALT). A node's row holds its distance to each landmark
/// and, negated, from each, so that every bound is a difference of two rows.
template <int row_size>
struct LandmarkBound {
  static constexpr int lanes = row_size;

  /// Null if there are no landmarks.
  const std::int32_t* rows = nullptr;
  SlotMap slot{};
  /// Distances are in units of 2^shift.
  int shift = 0;

  MANYSTAR_HOST_DEVICE Cost operator()(Node from, Node to) const {
    const std::int32_t* a = rows + lanes * slot(from);
    const std::int32_t* b = rows + lanes * slot(to);
    std::int32_t bound = 0;
#if defined(__GNUC__) && !defined(__CUDACC__)
#pragma GCC unroll 4  // unrolled in full, it would no longer be vectorised
#endif
    for (int i = 0; i < lanes; ++i) bound = a[i] - b[i] > bound ? a[i] - b[i] : bound;
    return static_cast<Cost>(bound) << shift;
  }
};

template <class Geometric, int landmark_lanes>
struct Estimator {
  Geometric geometric{};
  LandmarkBound<landmark_lanes> landmarks{};
  /// Replaces the others, on the host.
  const std::function<Cost(Node, Node)>* custom = nullptr;

  MANYSTAR_HOST_DEVICE Cost operator()(Node from, Node to) const {
#ifndef __CUDA_ARCH__
    if (custom != nullptr) [[unlikely]]
      return (*custom)(from, to);
#endif
    const Cost direct = geometric(from, to);
    if (landmarks.rows == nullptr) return direct;
    const Cost around = landmarks(from, to);
    return around > direct ? around : direct;
  }
};

}  // namespace manystar
