// Seeded maps and queries. They use integer arithmetic only, so a seed gives the same bytes on
// every platform.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "manystar/map.hpp"

namespace manystar {

struct MapRecipe {
  std::string kind;
  int width = 0;
  int height = 0;
  std::uint64_t seed = 1;
  /// The share of blocked cells, for `random` and `rectangles`.
  std::optional<double> density{};
};

std::vector<std::string_view> map_kinds();

Map generate_map(const MapRecipe& recipe);

/// Distinct pairs of distinct places, uniformly random among those that reach each other both ways.
std::vector<Query> generate_queries(const Map& map, std::size_t count, std::uint64_t seed);

/// On a grid: the cells of the largest component that are nearest to the top left and bottom right
/// corners.
Query corner_to_corner(const Map& map);

}  // namespace manystar
