#pragma once

#include <memory>

#include "manystar/engine.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar {

enum class Order : std::uint8_t { by_f, by_h };

/// The fastest best-first search that honours the options.
std::unique_ptr<Engine> best_first_engine(const Map& map, Options options, Order order);

}  // namespace manystar
