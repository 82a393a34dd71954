#pragma once

#include <string_view>
#include <vector>

#include "manystar/manystar.hpp"

namespace manystar::test {

inline constexpr Moves all_moves[] = {Moves::octile, Moves::four, Moves::king};

/// Rows are separated by `/`; `@` is blocked.
Map grid_of(std::string_view rows);

/// Rows of weights; negative is blocked.
Map grid_of(const std::vector<std::vector<double>>& rows, std::optional<double> blocked = {});

/// Nodes are named by their numbers, from 0.
Map graph_of(const std::vector<GraphArc>& arcs);

/// Weights from `lightest` to `heaviest`, evenly in their logarithm; a fifth of the cells blocked.
Map random_weighted_grid(int width, int height, double lightest, double heaviest,
                         std::uint64_t seed);

enum class Weights { whole, with_zeros, real, huge };

/// Mostly short arcs between scattered places, with loops, parallel arcs and one hub.
Map random_graph(Node nodes, Weights weights, std::uint64_t seed);

struct NamedMap {
  std::string name;
  Map map;
};

/// Every generated kind, at sizes around a machine word and down to one cell; grids with extreme
/// weights; and graphs.
std::vector<NamedMap> assorted_maps();

/// Any two places: blocked, unreachable, equal, and now and then outside the map.
std::vector<Query> arbitrary_queries(const Map& map, std::size_t count, std::uint64_t seed);

}  // namespace manystar::test
