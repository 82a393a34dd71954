#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <span>
#include <string>

#include "manystar/engine.hpp"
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
  explicit Solver(Map map, const Options& options = {});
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

  /// For a batch that `sharers` solvers divide among themselves: `plan` takes all of it, and
  /// `stream_part` then answers any part as `stream` would have. Returns whether small parts would
  /// waste work, as with shared searches or a GPU.
  bool plan(std::span<const Query> batch, std::size_t sharers);
  Totals stream_part(std::span<const Query> part, const Consumer& consume);

  /// The cost from each source to each target, row after row; infinite where there is no path.
  /// Make the solver with `PathDetail::none`. A point outside the map is an `InputError`.
  Totals matrix(std::span<const Point> sources, std::span<const Point> targets,
                const MatrixConsumer& consume);

  /// Tells `auto` how many queries the coming calls will bring in all.
  void expect(std::size_t queries);

  /// Solves one query in view of `observer`. Needs `Options::trace`.
  Results trace(const Query& query, Observer& observer);

  const Map& map() const;
  /// With `solver` naming the one that runs, never `auto`. Under `auto`, a batch may change it,
  /// so these are not for use while another thread solves.
  const Options& options() const;
  /// Why `auto` chose it; empty for a solver that was named.
  std::string reason() const;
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
