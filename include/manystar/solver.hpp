#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "manystar/guarantee.hpp"
#include "manystar/map.hpp"
#include "manystar/observer.hpp"
#include "manystar/options.hpp"
#include "manystar/results.hpp"

namespace manystar {

/// Another thread may read this while a batch runs.
struct Progress {
  std::atomic<std::size_t> queries_done{0};
};

/// A solver, chosen by name and prepared for one map. Keep it: its workspaces are reused.
/// Calls from several threads take turns.
class Solver {
 public:
  /// Throws `InputError` if the solver cannot honour the map or an option, and `ResourceError` if
  /// it cannot run here.
  explicit Solver(Map map, Options options = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  Results solve(std::span<const Query> queries, Progress* progress = nullptr);
  Results solve(const Query& query) { return solve({&query, 1}); }

  /// Takes the index of a piece's first query, and results that hold until it returns.
  using Consumer = std::function<void(std::size_t first, const Results& results)>;
  /// Solves piece by piece, in input order, in memory that does not grow with the batch.
  /// `consume` must not call this solver's `solve`, `stream` or `trace`.
  Totals stream(std::span<const Query> queries, const Consumer& consume,
                Progress* progress = nullptr);

  /// Solves one query in view of `observer`. Needs `Options::trace`.
  Results trace(const Query& query, Observer& observer);

  const Map& map() const;
  /// With `solver` naming the one that runs, never `auto`.
  const Options& options() const;
  Guarantee guarantee() const;
  /// `cpu`, the GPU's name, or `emulated`.
  std::string device() const;
  /// The most CPU threads that a batch gets.
  unsigned threads() const;
  /// Time spent on the map alone so far.
  double prepare_s() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace manystar
