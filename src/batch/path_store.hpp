#pragma once

#include <span>
#include <vector>

#include "manystar/guarantee.hpp"
#include "manystar/options.hpp"
#include "manystar/results.hpp"

namespace manystar {

enum class PathForm : std::uint8_t { as_given, turning_points, cells };

/// Paths on graphs, and at any angle, have no straight stretches to merge or to fill in.
inline PathForm path_form(const Map& map, const Options& options, const Guarantee& guarantee) {
  if (map.is_graph() || guarantee.kind == Guarantee::Kind::any_angle) return PathForm::as_given;
  return options.paths == PathDetail::cells ? PathForm::cells : PathForm::turning_points;
}

/// Holds one thread's paths as waypoints until the batch ends and each has its place in `Results`.
class PathStore {
 public:
  /// Keeps a trail, and returns the number of nodes that its path will have.
  std::size_t add(std::size_t query, std::span<const Node> trail, PathForm form);
  /// Writes every path at its offset.
  void copy_to(Results& results, PathForm form) const;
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
