// Queries with a common goal or start, answered by one search from it.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <unordered_set>

#include "manystar/engine.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"
#include "manystar/results.hpp"

namespace manystar {

struct SharedTask {
  /// The common end, and above it a bit that is set if that is the goal.
  std::uint64_t root;
  Task task;
  std::size_t query;

  bool shares_goal() const { return root >> 32 != 0; }
};

/// One thread's workspace.
class TreeSearch {
 public:
  using Answer = std::function<void(const SharedTask&, Outcome, std::span<const Node> trail)>;

  virtual ~TreeSearch() = default;
  /// All tasks have the same root. Returns the counts of the search.
  virtual Totals run(std::span<const SharedTask> tasks, const Answer& answer) = 0;
};

class Sharing {
 public:
  /// Goes by the whole batch, so that the choice does not depend on threads or pieces. `pays_at` is
  /// how many of the solver's own searches cost as much as one tree of the same reach.
  void plan(const Map& map, const Options& options, std::span<const Query> queries, double pays_at);

  bool is_active() const { return !roots_.empty(); }
  std::optional<std::uint64_t> root_of(Task task) const;

  std::unique_ptr<TreeSearch> new_search() const { return make_search_(); }
  std::size_t workspace_bytes() const { return workspace_bytes_; }

 private:
  std::unordered_set<std::uint64_t> roots_;
  std::function<std::unique_ptr<TreeSearch>()> make_search_;
  std::size_t workspace_bytes_ = 0;
};

}  // namespace manystar
