#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "generate/random.hpp"
#include "manystar/types.hpp"

namespace manystar {

/// A high percentile of a sample, which a few extreme weights cannot distort.
template <class T>
Cost long_among(std::span<const T> costs) {
  if (costs.empty()) return 1;
  Random random(1);
  std::array<T, 256> sample{};
  for (T& cost : sample) cost = costs[random.below(costs.size())];
  const auto high = sample.begin() + 240;
  std::nth_element(sample.begin(), high, sample.end());
  return static_cast<Cost>(*high);
}

}  // namespace manystar
