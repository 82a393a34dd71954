#pragma once

#include "index/view.hpp"
#include "manystar/engine.hpp"
#include "manystar/map.hpp"

namespace manystar::hubs {

/// For a complete index. Sources go through in SIMD lanes, on the current arena's threads.
void label_matrix(const IndexView& index, const Map& map, std::span<const Node> sources,
                  std::span<const Node> targets, const MatrixConsumer& consume);

}  // namespace manystar::hubs
