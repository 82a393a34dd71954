#pragma once

#include <memory>

#include "manystar/engine.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar {

/// Whether moves raise f by a few fixed steps: a uniform grid, and a consistent linear heuristic.
bool suits_step_search(const Map& map, const Options& options);

std::unique_ptr<Engine> step_search_engine(const Map& map, const Options& options);

}  // namespace manystar
