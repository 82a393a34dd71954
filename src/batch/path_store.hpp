#pragma once

#include <span>
#include <vector>

#include "manystar/options.hpp"
#include "manystar/results.hpp"

namespace manystar {

/// Holds one thread's paths as waypoints until the batch ends and each has its place in `Results`.
class PathStore {
 public:
  /// Keeps a trail, and returns the number of nodes that its path will have.
  std::size_t add(std::size_t query, std::span<const Node> trail, PathDetail detail);
  /// Writes every path at its offset.
  void copy_to(Results& results, PathDetail detail) const;
  void clear();

 private:
  struct Kept {
    std::size_t query;
    std::size_t waypoint_count;
  };

  std::vector<Kept> paths_;
  std::vector<Node> waypoints_;
};

}  // namespace manystar
