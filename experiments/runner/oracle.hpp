#pragma once

#include <unordered_map>

#include "runner/instance.hpp"

namespace manystar::experiments {

/// A digest of the table of each query's goal.
std::vector<std::uint64_t> field_digests(const Map& map, const FieldOptions& options,
                                         std::span<const Query> queries);

/// The right answers to a contender's queries. Each is worked out once for a map, in another
/// process.
class Oracle {
 public:
  std::vector<Optimum> optima(const Instance& instance, const Contender& contender);
  /// Of Dijkstra's tables.
  std::vector<std::uint64_t> digests(const Instance& instance, const Contender& contender);

 private:
  using Answers = std::vector<std::uint64_t>;
  struct QueryHash {
    std::size_t operator()(const Query& query) const;
  };

  /// `question` tells apart the kinds of answer that one query has.
  Answers recall(const Instance& instance, const std::string& question,
                 std::span<const Query> queries,
                 const std::function<Answers(std::span<const Query>)>& work_out);

  std::string map_hash_;
  std::map<std::string, std::unordered_map<Query, std::uint64_t, QueryHash>> known_;
};

}  // namespace manystar::experiments
