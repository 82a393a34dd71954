#pragma once

#include <cstdint>
#include <string>

namespace manystar {

/// What a solver promises about a path. Every solver finds one if there is one, within its limits.
struct Guarantee {
  enum class Kind : std::uint8_t {
    bounded,
    fewest_moves,
    /// Waypoints see each other, and the path is no longer than the octile optimum.
    any_angle,
    /// Close to the optimum in practice, with no bound.
    near_optimal,
    none
  };

  Kind kind = Kind::bounded;
  /// For `bounded`: the cost is at most this multiple of the optimum.
  double factor = 1;

  bool is_optimal() const { return kind == Kind::bounded && factor == 1; }
  std::string describe() const;
};

}  // namespace manystar
