// What a solver implements. `Solver` does the rest: screening queries, threads and path formats.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "manystar/observer.hpp"
#include "manystar/types.hpp"

namespace manystar {

/// A query whose ends are distinct and free.
struct Task {
  Node start;
  Node goal;
};

struct Outcome {
  /// `no_path` also stands for "none within the cost limit"; `Solver` tells the two apart.
  Status status = Status::no_path;
  Cost cost = no_cost;
  std::uint64_t expanded = 0;
  std::uint64_t reopened = 0;
  std::uint64_t generated = 0;

  Outcome found(Cost path_cost) const {
    return {Status::found, path_cost, expanded, reopened, generated};
  }
  Outcome gave_up() const {
    return {Status::limit_reached, no_cost, expanded, reopened, generated};
  }
};

/// A path backwards, from goal to start. On a grid it may skip the cells of a straight stretch.
using Trail = std::vector<Node>;

/// One thread's workspace. A run must not depend on earlier runs.
class Search {
 public:
  virtual ~Search() = default;
  /// Either pointer may be null. A trail arrives empty.
  virtual Outcome run(Task task, Trail* trail, Observer* observer) = 0;
};

/// Takes whole rows of a matrix, from `first_row` on, that hold until it returns.
using MatrixConsumer = std::function<void(std::size_t first_row, std::span<const double> rows)>;

/// A solver prepared for one map and one set of options. Derive from one of the two kinds below.
class Engine {
 public:
  virtual ~Engine() = default;
  /// Called before each batch, for work on the map that only pays off over many queries.
  virtual void anticipate(std::span<const Query> /*queries*/) {}
  /// Makes a matrix faster than query by query, or returns false. Neither list is empty.
  virtual bool matrix(std::span<const Node> /*sources*/, std::span<const Node> /*targets*/,
                      const MatrixConsumer& /*consume*/) {
    return false;
  }
  virtual std::string device() const { return "cpu"; }
};

/// Gives each query to one thread.
class SerialEngine : public Engine {
 public:
  virtual std::unique_ptr<Search> new_search() const = 0;
  /// The most that one `Search` takes; it caps the number of threads on a huge map.
  virtual std::size_t workspace_bytes() const = 0;
};

/// Spreads the work itself, as a GPU solver does.
class BatchEngine : public Engine {
 public:
  using Counters = std::map<std::string, std::uint64_t>;
  using Deliver = std::function<void(std::size_t task, Outcome, std::span<const Node> trail)>;

  /// Calls `deliver` once a task, in any order, and never twice at once.
  virtual Counters run(std::span<const Task> tasks, const Deliver& deliver) = 0;
  /// Runs one task in view of an observer, which it calls from one thread at a time. A solver with
  /// `Feature::trace` overrides it.
  virtual Counters run_observed(Task task, const Deliver& deliver, Observer& /*observer*/) {
    return run({&task, 1}, deliver);
  }
};

}  // namespace manystar
