// A* over tiles of 32 x 32 cells, on all cores and in SIMD lanes. It does several times the
// relaxations of A*, but each is so much cheaper that it wins wherever the search is wide, as on
// weighted terrain. It loses on short queries and along single corridors.

#include <mutex>

#include "field/host_engine.hpp"
#include "solvers/built_in.hpp"
#include "system/resources.hpp"
#include "system/simd.hpp"
#include "tiles/round_reporter.hpp"
#include "tiles/tile_search.hpp"
#include "tiles/tiled_problem.hpp"

namespace manystar {
namespace {

using tiles::TiledProblem;
using tiles::TileSearch;

std::size_t arena_threads() {
  return static_cast<std::size_t>(tbb::this_task_arena::max_concurrency());
}

/// A batch gives each thread its own queries, which needs no barriers. A few queries, or a map too
/// large for a workspace a thread, share the threads.
template <class Costs>
class TilesEngine final : public BatchEngine {
 public:
  explicit TilesEngine(TiledProblem<Costs> problem, bool wants_paths)
      : problem_(std::move(problem)),
        wants_paths_(wants_paths),
        searches_(count_that_fits(static_cast<unsigned>(arena_threads()),
                                  TileSearch<Costs>::bytes(problem_.grid),
                                  "a search of this map")) {}

  Counters run(std::span<const Task> tasks, const Deliver& deliver) override {
    const std::size_t workers = tasks.size() < 2 * searches_.size() ? 1 : searches_.size();
    std::atomic<std::size_t> claimed = 0;
    std::mutex delivering;
    Totals totals;
    for_ranges(workers, 1, [&](std::size_t worker, std::size_t /*last*/) {
      if (!searches_[worker]) searches_[worker].emplace(problem_.grid);
      TileSearch<Costs>& search = *searches_[worker];
      Trail trail;
      for (std::size_t i = 0; (i = claimed++) < tasks.size(); trail.clear()) {
        const Outcome outcome = solve(search, tasks[i], arena_threads() / workers, trail);
        const std::scoped_lock lock(delivering);
        deliver(i, outcome, trail);
      }
      const std::scoped_lock lock(delivering);
      search.move_counts_to(totals);
    });
    return totals.counters;
  }

  Counters run_observed(Task task, const Deliver& deliver, Observer& observer) override {
    // A workspace of its own, because the observer may throw.
    TileSearch<Costs> search(problem_.grid);
    Trail trail;
    const Outcome outcome = solve(search, task, arena_threads(), trail,
                                  tiles::RoundReporter<Costs>(problem_, search, task, observer));
    deliver(0, outcome, trail);
    Totals totals;
    search.move_counts_to(totals);
    return totals.counters;
  }

 private:
  template <class AfterRound = typename TileSearch<Costs>::Unobserved>
  Outcome solve(TileSearch<Costs>& search, Task task, std::size_t threads, Trail& trail,
                AfterRound after_round = {}) const {
    const Cost cost =
        search.run({&task.start, 1}, {{task.goal, problem_.estimate, problem_.max_cost}}, threads,
                   std::move(after_round));
    if (cost == no_cost) return {};
    if (wants_paths_) {
      tiles::walk_downhill(
          problem_.grid.domain, [&](Node cell) { return search.g(cell); }, task,
          [&](Node cell) { trail.push_back(cell); });
    }
    return {Status::found, cost};
  }

  TiledProblem<Costs> problem_;
  bool wants_paths_;
  std::vector<std::optional<TileSearch<Costs>>> searches_;
};

/// Null stands for cells that have no path.
MANYSTAR_WIDE_LOOPS bool write_lengths(const TableOutput& table, std::size_t first,
                                       std::size_t count, const Cost* g, CostScale scale) {
  if (g == nullptr)
    return table.write(first, count, [](std::size_t /*i*/) { return double{INFINITY}; });
  return table.write(first, count, [=](std::size_t i) {
    return scale.length_of(g[i]) + (g[i] < tiles::wall ? 0 : double{INFINITY});
  });
}

template <class Costs>
class TileField final : public FieldSearch {
 public:
  explicit TileField(const TiledProblem<Costs>& problem)
      : problem_(problem), search_(problem.grid) {}

  static std::size_t bytes(const TiledProblem<Costs>& problem) {
    return TileSearch<Costs>::bytes(problem.grid);
  }

  void nearest(std::span<const Node> sources, const TableOutput& table, bool alone) override {
    search_.run(sources, std::nullopt, alone ? arena_threads() : 1);
    search_.move_counts_to(counts);
    const int height = problem_.grid.height;
    for_ranges(height, alone ? 2 * tiles::side : height, [&](int top, int bottom) {
      for (int y = top; y < bottom; ++y) write_row(y, table);
    });
  }

 private:
  void write_row(int y, const TableOutput& table) const {
    const int width = problem_.grid.width;
    const std::size_t row = std::size_t(y) * std::size_t(width);
    for (int x = 0; x < width; x += tiles::side) {
      table.require_fit(write_lengths(table, row + x, std::min(tiles::side, width - x),
                                      search_.row_from(x, y), problem_.scale));
    }
    for (int x = 0; table.wants_flow() && x < width; ++x) {
      table.flow<std::int8_t>()[row + x] = static_cast<std::int8_t>(tiles::downhill(
          problem_.grid.domain, [this](Node cell) { return search_.g(cell); }, cell_node(x, y), 0));
    }
  }

  const TiledProblem<Costs>& problem_;
  TileSearch<Costs> search_;
};

}  // namespace

SolverInfo tiles_solver() {
  return {
      .name = "tiles",
      .summary = "A* over tiles: one query on all cores, in SIMD lanes",
      .domains = grid_domains(),
      .features = {Feature::max_cost, Feature::trace},
      .counts_expansions = false,
      .objection = unless_weights_are_positive,
      .prepare =
          [](const Map& map, const Options& options) {
            return tiles::with_tiled_problem(
                map, options,
                [&]<class Costs>(TiledProblem<Costs> problem) -> std::unique_ptr<Engine> {
                  return std::make_unique<TilesEngine<Costs>>(std::move(problem),
                                                              options.paths != PathDetail::none);
                });
          },
      .prepare_fields =
          [](const Map& map, const FieldOptions& options) {
            return tiles::with_tiled_problem(
                map, options.search,
                [&]<class Costs>(TiledProblem<Costs> problem) -> std::unique_ptr<FieldEngine> {
                  return std::make_unique<SharedFieldEngine<TileField<Costs>, TiledProblem<Costs>>>(
                      map, options, std::move(problem));
                });
          }};
}

}  // namespace manystar
