#pragma once

#include <string_view>
#include <vector>

#include "manystar/manystar.hpp"

namespace manystar::test {

inline constexpr Moves all_moves[] = {Moves::octile, Moves::four, Moves::king};

/// Rows are separated by `/`; `@` is blocked.
Map grid_of(std::string_view rows);

struct NamedMap {
  std::string name;
  Map map;
};

/// Every generated kind, at sizes around a machine word and down to one cell.
std::vector<NamedMap> assorted_maps();

/// Any two places: blocked, unreachable, equal, and now and then outside the map.
std::vector<Query> arbitrary_queries(const Map& map, std::size_t count, std::uint64_t seed);

}  // namespace manystar::test
