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

/// Reads a Moving AI `.map`, gzipped or not. An `InputError` names the file, line and cause.
Map load_map(const std::filesystem::path& file);

/// Reads a Moving AI `.scen` or a CSV file, gzipped or not.
QuerySet load_queries(const std::filesystem::path& file, const Map& map,
                      Moves moves = Moves::octile);

/// An existing file is replaced only by a complete new one.
void save_map(const Map& map, const std::filesystem::path& file);

}  // namespace manystar
