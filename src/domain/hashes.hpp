#pragma once

#include <cstdint>
#include <span>

#include "manystar/map.hpp"

namespace manystar {

/// Continues the hash `seed`. Saved files hold these values, so they must never change.
std::uint64_t hash_on(std::uint64_t seed, std::span<const std::byte> bytes);

/// Of the cells or arcs, and their costs.
std::uint64_t hash_of(const Map& map);

}  // namespace manystar
