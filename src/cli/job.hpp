// What the commands that route have in common: a map, queries and solver options.
#pragma once

#include <string>
#include <vector>

#include "manystar/io.hpp"
#include "manystar/options.hpp"

namespace manystar::cli {

struct JobArguments {
  std::string map;
  std::string queries;
  std::string from;
  std::string to;
  std::optional<double> blocked;
  Options options;

  bool has_queries() const { return !queries.empty() || !from.empty() || !to.empty(); }
};

struct Job {
  explicit Job(const JobArguments& arguments);

  Map map;
  QuerySet set;
};

/// With a progress line.
Index build_index(const Map& map, const Options& search, std::optional<std::size_t> max_bytes = {});

/// Throws `InputError` if an output would replace an input or another output.
void protect_files(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

}  // namespace manystar::cli
