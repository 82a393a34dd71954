#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "batch/path_store.hpp"
#include "batch/screen.hpp"
#include "batch/sharing.hpp"
#include "manystar/solver.hpp"

namespace manystar {

/// Runs batches through one named solver, on the current arena. Threads share only read-only tables
/// and one counter of claimed work; each has its own workspace and path store, and writes each
/// answer at the query's own index.
class Runner {
 public:
  /// `connectivity` is filled in if it is needed and still empty.
  Runner(const Map& map, Options options, SolverInfo info,
         std::optional<Connectivity>& connectivity);

  const Options& options() const { return options_; }
  const SolverInfo& info() const { return info_; }
  Engine& engine() const { return *engine_; }
  unsigned threads() const { return threads_; }

  /// The time that `answer` has spent on the map alone, since the last call.
  double take_late_prepare_s() { return std::exchange(late_prepare_s_, 0); }

  /// Picks the searches that the queries of a whole batch will share.
  void plan_sharing(std::span<const Query> queries);

  bool shares_searches() const { return sharing_.is_active(); }
  /// Enough queries to keep the threads or the device busy, and few enough that their paths, judged
  /// by the last piece's, stay in the cache.
  std::size_t next_piece(const Results& last) const;

  /// Reuses the memory of `results`.
  void answer(std::span<const Query> queries, Results& results, Progress* progress = nullptr,
              Observer* observer = nullptr);

 private:
  struct alignas(128) Worker {
    std::unique_ptr<Search> search;
    std::unique_ptr<TreeSearch> tree;
    Trail trail;
    PathStore paths;
    Totals totals;
    /// The queries that it has left for shared searches.
    std::vector<SharedTask> postponed;
  };
  struct Batch;

  void search_on_threads(const Batch& batch, std::span<Worker> workers) const;
  void search_one(const Batch& batch, Worker& worker, std::size_t i) const;
  void search_shared(const Batch& batch, std::span<Worker> workers) const;
  void search_all_at_once(const Batch& batch, Worker& worker) const;
  std::optional<Task> screen(const Batch& batch, Worker& worker, std::size_t i) const;
  void record(Results& results, Worker& worker, std::size_t i, Outcome outcome,
              std::span<const Node> trail) const;
  void gather(Results& results, std::span<Worker> workers) const;

  const Map& map_;
  Options options_;
  SolverInfo info_;
  PathForm form_;
  Screen screen_;
  std::unique_ptr<Engine> engine_;
  SerialEngine* serial_;
  unsigned threads_;
  std::vector<Worker> workers_;
  Sharing sharing_;
  double late_prepare_s_ = 0;
};

}  // namespace manystar
