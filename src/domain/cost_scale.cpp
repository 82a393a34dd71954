#include "manystar/core/cost_scale.hpp"

#include <fmt/format.h>

#include <cmath>

#include "manystar/error.hpp"

namespace manystar {

double rounding_factor(double lightest, double total, int wanted_bits) {
  constexpr int fewest_bits = 20;
  // The GPU packs four more bits beside a cost, so extra precision must leave them free.
  constexpr double roomy = 0x1p58;
  if (lightest < std::ldexp(1.0, wanted_bits - 1023))
    throw InputError(
        "the lightest weight above 0 is too small to compute with; scale the weights up");
  int bits = wanted_bits;
  const auto factor = [&] { return std::ldexp(1.0, bits - std::ilogb(lightest)); };
  while (bits > fewest_bits && total * factor() > roomy) --bits;
  if (!(total * factor() < 0.99 * static_cast<double>(max_cost_bound))) {
    throw InputError(
        fmt::format("the weights span too wide a range for exact sums: a path could cost {:.3g} "
                    "times the lightest",
                    total / lightest));
  }
  return factor();
}

}  // namespace manystar
