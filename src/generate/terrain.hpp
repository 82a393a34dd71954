#pragma once

#include "manystar/grid.hpp"

namespace manystar {

/// Whole weights from 1 to 255, and no obstacles: smooth noise with features about 256 cells
/// across, stretched over the whole range, and then each cell changed by up to 10%.
Grid generate_terrain(int width, int height, std::uint64_t seed);

}  // namespace manystar
