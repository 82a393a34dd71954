// The batch solver. Threads share only read-only tables and one counter of claimed queries; each
// has its own workspace and path store, and writes each answer at the query's own index.

#include "manystar/solver.hpp"

#include <algorithm>
#include <mutex>
#include <numeric>

#include "batch/path_store.hpp"
#include "batch/screen.hpp"
#include "manystar/error.hpp"
#include "registry/choice.hpp"
#include "system/parallel.hpp"
#include "system/resources.hpp"
#include "system/stopwatch.hpp"

namespace manystar {
namespace {

struct alignas(128) Worker {
  std::unique_ptr<Search> search;
  Trail trail;
  PathStore paths;
  Totals totals;
};

struct Batch {
  std::span<const Query> queries;
  Progress* progress;
  Observer* observer;
  Results& results;

  void note_done(std::size_t count) const {
    if (progress != nullptr) progress->queries_done.fetch_add(count, std::memory_order_relaxed);
  }
};

}  // namespace

class Solver::State {
 public:
  State(Map searched, Options given)
      : map(std::move(searched)),
        options(std::move(given)),
        info(choose_solver(map, options)),
        threads(options.threads.value_or(available_threads())),
        limit_(threads),
        form_(path_form(map, options, info.guarantee)) {
    options.solver = info.name;
    if (!options.max_expansions) options.max_expansions = info.default_max_expansions;
    const Stopwatch watch;
    limit_.run([&] {
      screen_.emplace(map, options, info);
      engine = info.prepare(map, options);
    });
    serial_ = dynamic_cast<SerialEngine*>(engine.get());
    if (serial_ != nullptr) {
      threads = count_that_fits(threads, serial_->workspace_bytes(), "a search of this map");
    }
    workers_.resize(serial_ != nullptr ? threads : 1);
    prepare_s = watch.seconds();
  }

  Results solve(std::span<const Query> queries, Progress* progress, Observer* observer) {
    const std::scoped_lock lock(mutex_);
    Results results(map);
    limit_.run([&] {
      anticipate(queries);
      answer({queries, progress, observer, results});
    });
    return results;
  }

  Totals stream(std::span<const Query> queries, const Consumer& consume, Progress* progress) {
    const std::scoped_lock lock(mutex_);
    Results results(map);
    Totals totals;
    limit_.run([&] {
      anticipate(queries);
      for (std::size_t first = 0; first < queries.size(); first += results.size()) {
        const std::size_t count = std::min(next_piece(results), queries.size() - first);
        answer({queries.subspan(first, count), progress, nullptr, results});
        totals += results.totals;
        consume(first, results);
      }
    });
    return totals;
  }

  const Map map;
  Options options;
  const SolverInfo info;
  unsigned threads;
  std::unique_ptr<Engine> engine;
  std::atomic<double> prepare_s = 0;

 private:
  void anticipate(std::span<const Query> queries) {
    const Stopwatch watch;
    engine->anticipate(queries);
    prepare_s += watch.seconds();
  }

  /// Enough queries to keep the threads or the device busy, and few enough that their paths, judged
  /// by the last piece's, stay in the cache.
  std::size_t next_piece(const Results& last) const {
    const std::size_t lanes = serial_ != nullptr ? threads : 256;
    const std::size_t fitting = (last.size() << 17) / (last.path_nodes.size() + 1);
    return lanes * std::clamp<std::size_t>(fitting, 128, 4096);
  }

  void answer(const Batch& batch) {
    const Stopwatch watch;
    const std::size_t count = batch.queries.size();
    Results& results = batch.results;
    results.counts_expansions = info.counts_expansions;
    results.status.reuse(count);
    results.cost.reuse(count);
    results.exact_cost.reuse(count);
    results.expanded.reuse(count);
    results.path_offsets.reuse(count + 1);
    const auto workers =
        std::span(workers_).first(std::clamp<std::size_t>(count, 1, workers_.size()));
    for (Worker& worker : workers) {
      worker.paths.clear();
      worker.totals = {};
    }
    if (serial_ != nullptr) {
      search_on_threads(batch, workers);
    } else {
      search_all_at_once(batch, workers.front());
    }
    gather(results, workers);
    results.totals.solve_s = watch.seconds();
  }

  template <class Work>
  static void on_each(std::span<Worker> workers, const Work& work) {
    for_ranges(workers.size(), 1, [&](std::size_t first, std::size_t last) {
      for (std::size_t i = first; i < last; ++i) work(workers[i]);
    });
  }

  void search_on_threads(const Batch& batch, std::span<Worker> workers) const {
    const std::size_t count = batch.queries.size();
    const std::size_t share = std::clamp<std::size_t>(count / (128 * workers.size()), 1, 64);
    alignas(128) std::atomic<std::size_t> claimed = 0;
    on_each(workers, [&](Worker& worker) {
      // From the back, because scenario files end with their longest queries.
      for (std::size_t taken = 0; (taken = claimed.fetch_add(share)) < count;) {
        const std::size_t last = count - taken;
        const std::size_t first = last - std::min(share, last);
        for (std::size_t i = first; i < last; ++i) search_one(batch, worker, i);
        batch.note_done(last - first);
      }
    });
  }

  void search_one(const Batch& batch, Worker& worker, std::size_t i) const {
    const std::optional<Task> task = screen(batch, worker, i);
    if (!task) return;
    if (!worker.search) worker.search = serial_->new_search();
    worker.trail.clear();
    Trail* trail = options.paths == PathDetail::none ? nullptr : &worker.trail;
    // A search that throws may be left half-way, so it is only put back if it returns.
    std::unique_ptr<Search> search = std::move(worker.search);
    Outcome outcome = search->run(*task, trail, batch.observer);
    worker.search = std::move(search);
    outcome.status = screen_->status_after_search(*task, outcome.status);
    record(batch.results, worker, i, outcome, worker.trail);
  }

  void search_all_at_once(const Batch& batch, Worker& worker) const {
    std::vector<Task> tasks;
    std::vector<std::size_t> query_of_task;
    for (std::size_t i = 0; i < batch.queries.size(); ++i) {
      if (const std::optional<Task> task = screen(batch, worker, i)) {
        tasks.push_back(*task);
        query_of_task.push_back(i);
      }
    }
    batch.note_done(batch.queries.size() - tasks.size());
    const auto deliver = [&](std::size_t task, Outcome outcome, std::span<const Node> trail) {
      outcome.status = screen_->status_after_search(tasks[task], outcome.status);
      record(batch.results, worker, query_of_task[task], outcome, trail);
      batch.note_done(1);
    };
    worker.totals.counters = dynamic_cast<BatchEngine&>(*engine).run(tasks, deliver);
  }

  /// Records the answer if it needs no search, and otherwise returns the task.
  std::optional<Task> screen(const Batch& batch, Worker& worker, std::size_t i) const {
    const auto verdict = (*screen_)(batch.queries[i]);
    if (const Task* task = std::get_if<Task>(&verdict)) return *task;
    const Node start = map.node_at(batch.queries[i].start).value_or(0);
    record(batch.results, worker, i, {std::get<Status>(verdict), 0}, {&start, 1});
    return std::nullopt;
  }

  void record(Results& results, Worker& worker, std::size_t i, Outcome outcome,
              std::span<const Node> trail) const {
    const bool found = outcome.status == Status::found;
    results.status[i] = outcome.status;
    results.exact_cost[i] = found ? outcome.cost : no_cost;
    results.cost[i] = found ? map.length(outcome.cost) : std::numeric_limits<double>::infinity();
    results.expanded[i] = outcome.expanded;
    const bool has_path = found && options.paths != PathDetail::none && !trail.empty();
    results.path_offsets[i + 1] = has_path ? worker.paths.add(i, trail, form_) : 0;
    worker.totals.queries += 1;
    worker.totals.found += found ? 1 : 0;
    worker.totals.limit_reached += outcome.status == Status::limit_reached ? 1 : 0;
    worker.totals.expanded += outcome.expanded;
    worker.totals.reopened += outcome.reopened;
  }

  void gather(Results& results, std::span<Worker> workers) const {
    results.totals = {};
    for (const Worker& worker : workers) results.totals += worker.totals;
    if (options.paths == PathDetail::none) return;
    Buffer<std::size_t>& offsets = results.path_offsets;
    std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
    const std::size_t nodes = offsets[results.size()];
    count_that_fits(1, nodes * sizeof(Node), "holding the paths");
    results.path_nodes.reuse(nodes);
    on_each(workers, [&](const Worker& worker) { worker.paths.copy_to(results, form_); });
  }

  ThreadLimit limit_;
  PathForm form_;
  std::optional<Screen> screen_;
  SerialEngine* serial_ = nullptr;
  std::vector<Worker> workers_;
  std::mutex mutex_;
};

Solver::Solver(Map map, Options options)
    : state_(std::make_unique<State>(std::move(map), std::move(options))) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Results Solver::solve(std::span<const Query> queries, Progress* progress) {
  return state_->solve(queries, progress, nullptr);
}

Totals Solver::stream(std::span<const Query> queries, const Consumer& consume, Progress* progress) {
  return state_->stream(queries, consume, progress);
}

Results Solver::trace(const Query& query, Observer& observer) {
  if (!options().trace) throw InputError("tracing needs a solver made with the trace option");
  return state_->solve({&query, 1}, nullptr, &observer);
}

const Map& Solver::map() const { return state_->map; }
const Options& Solver::options() const { return state_->options; }
Guarantee Solver::guarantee() const { return guarantee_under(state_->info, map(), options()); }
std::string Solver::device() const { return state_->engine->device(); }
unsigned Solver::threads() const { return state_->threads; }
double Solver::prepare_s() const { return state_->prepare_s; }

}  // namespace manystar
