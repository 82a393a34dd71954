#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "manystar/check.hpp"
#include "manystar/map.hpp"

namespace manystar {

struct QuerySet {
  std::vector<Query> queries;
  /// The file's own ids, one a query; empty if it has none.
  std::vector<std::string> ids;
  /// The file's optimal costs, one a query; empty if it has none for these moves.
  std::vector<Optimum> optima;
};

/// Reads a Moving AI map, a NumPy array of weights, or a DIMACS, Matrix Market or edge-list graph,
/// gzipped or not. An `InputError` names the file, line and cause. `blocked` is for arrays.
Map load_map(const std::filesystem::path& file, std::optional<double> blocked = {});

/// Reads a Moving AI `.scen`, a DIMACS `.p2p` or a CSV file, gzipped or not.
QuerySet load_queries(const std::filesystem::path& file, const Map& map,
                      Moves moves = Moves::octile);

/// The same, at most `chunk_size` queries at a time. `take` may move from its argument.
void stream_queries(const std::filesystem::path& file, const Map& map, Moves moves,
                    std::size_t chunk_size, const std::function<void(QuerySet&)>& take);

/// Reads CSV with the columns `x,y`, or on a graph `node`.
std::vector<Point> load_points(const std::filesystem::path& file, const Map& map);

/// Writes a grid: as `.npy` if it has weights or the name says so, and otherwise as `.map`.
/// An existing file is replaced only by a complete new one.
void save_map(const Map& map, const std::filesystem::path& file);

}  // namespace manystar
