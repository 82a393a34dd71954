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
  std::string index;
  std::optional<double> blocked;
  Options options;

  bool has_queries() const { return !queries.empty() || !from.empty() || !to.empty(); }
};

/// The whole query file is read and checked up front. A long one is then not kept, but read again.
class Job {
 public:
  explicit Job(const JobArguments& arguments);

  std::size_t query_count() const { return count_; }
  void for_each_chunk(const std::function<void(const QuerySet&)>& use) const;

  const Map map;

 private:
  const JobArguments& arguments_;
  std::vector<QuerySet> chunks_;
  std::size_t count_ = 0;
};

/// The arguments' options, with the saved index that they name.
Options options_for(const JobArguments& arguments, const Map& map);

/// Throws `InputError` if an output would replace an input or another output.
void protect_files(const std::vector<std::string>& inputs, const std::vector<std::string>& outputs);

}  // namespace manystar::cli
