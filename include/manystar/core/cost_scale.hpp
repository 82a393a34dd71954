#pragma once

#include "manystar/types.hpp"

namespace manystar {

/// No map may have a path that costs more, which leaves room to add a heuristic.
inline constexpr Cost max_cost_bound = Cost{1} << 62;

/// How a map's integer costs relate to the user's: `units` of them make a length of `length`.
struct CostScale {
  double units = 1;
  double length = 1;
  /// Whether the user's weights were rounded to make them integers.
  bool is_rounded = false;
  /// No search meets a greater g.
  Cost bound = 0;

  MANYSTAR_HOST_DEVICE double length_of(Cost cost) const {
    return static_cast<double>(cost) / units * length;
  }
  double units_of(double user_length) const { return user_length / length * units; }
};

/// The power of two to multiply weights by, so that `lightest` keeps up to `wanted_bits` bits, and
/// at least 20, while `total` stays a legal bound. Throws `InputError` if there is none.
double rounding_factor(double lightest, double total, int wanted_bits);

}  // namespace manystar
