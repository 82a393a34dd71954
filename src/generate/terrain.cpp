#include "generate/terrain.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "generate/random.hpp"
#include "system/parallel.hpp"

namespace manystar {
namespace {

constexpr int feature = 256;
constexpr std::int64_t one = 1 << 12;

/// Random heights on a lattice, blended by the smoothstep curve.
class SmoothNoise {
 public:
  SmoothNoise(int width, int height, Random& random)
      : across_(width / feature + 2),
        heights_(static_cast<std::size_t>(across_ * (height / feature + 2))) {
    for (std::int64_t& value : heights_) value = random.below(one);
    for (std::int64_t t = 0; t < feature; ++t)
      ease_[t] = one * t * t * (3 * feature - 2 * t) / (feature * feature * feature);
  }

  std::int64_t at(int x, int y) const {
    const std::int64_t* corner = &heights_[y / feature * across_ + x / feature];
    const auto blend = [](std::int64_t a, std::int64_t b, std::int64_t share) {
      return a * (one - share) + b * share;
    };
    const std::int64_t right = ease_[x % feature];
    return blend(blend(corner[0], corner[1], right),
                 blend(corner[across_], corner[across_ + 1], right), ease_[y % feature]);
  }

 private:
  int across_;
  std::vector<std::int64_t> heights_;
  std::array<std::int64_t, feature> ease_{};
};

}  // namespace

Grid generate_terrain(int width, int height, std::uint64_t seed) {
  Random random(seed);
  const SmoothNoise noise(width, height, random);
  // The extremes lie on the lattice's lines, or on the map's last row or column.
  std::int64_t lowest = INT64_MAX;
  std::int64_t highest = 0;
  for (int y = 0; y < height + feature; y += feature) {
    for (int x = 0; x < width + feature; x += feature) {
      const std::int64_t value = noise.at(std::min(x, width - 1), std::min(y, height - 1));
      lowest = std::min(lowest, value);
      highest = std::max(highest, value);
    }
  }
  const std::uint64_t rows_seed = random.next();
  const std::int64_t span = std::max<std::int64_t>(highest - lowest, 1);
  const auto columns = static_cast<std::size_t>(width);
  Buffer<std::uint8_t> weights(columns * static_cast<std::size_t>(height));
  for_ranges(height, (1U << 18) / columns, [&](int top, int bottom) {
    for (int y = top; y < bottom; ++y) {
      Random speckle(Random(rows_seed + static_cast<std::uint64_t>(y)).next());
      for (int x = 0; x < width; ++x) {
        const std::int64_t smooth = one + 254 * one * (noise.at(x, y) - lowest) / span;
        const std::int64_t speckled = (smooth * speckle.between(900, 1100) / 1000 + one / 2) / one;
        weights[y * columns + x] =
            static_cast<std::uint8_t>(std::clamp<std::int64_t>(speckled, 1, 255));
      }
    }
  });
  return {width, height, [&](int y, std::span<double> row) {
            std::copy_n(&weights[y * columns], columns, row.begin());
          }};
}

}  // namespace manystar
