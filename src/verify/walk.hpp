#pragma once

#include <span>
#include <string>

#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar {

struct Walk {
  Cost cost = 0;
  std::uint64_t moves = 0;
  /// Empty if every move is legal, and the path has the form asked for.
  std::string fault{};
};

/// Follows a path one move at a time.
Walk walk(const Map& map, Moves moves, PathDetail detail, std::span<const Node> path);

/// Follows straight lines, which may not so much as touch a blocked cell. Each line's cost is right
/// to within a unit.
Walk walk_at_any_angle(const Map& map, std::span<const Node> path);

}  // namespace manystar
