#include "batch/runner.hpp"

#include <algorithm>
#include <numeric>

#include "registry/choice.hpp"
#include "system/parallel.hpp"
#include "system/resources.hpp"
#include "system/stopwatch.hpp"
#include "system/transfer_clock.hpp"

namespace manystar {
namespace {

template <class Worker, class Work>
void on_each(std::span<Worker> workers, const Work& work) {
  for_ranges(workers.size(), 1, [&](std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < last; ++i) work(workers[i]);
  });
}

Options completed(Options options, const SolverInfo& info) {
  options.solver = info.name;
  if (!options.max_expansions) options.max_expansions = info.default_max_expansions;
  return options;
}

}  // namespace

struct Runner::Batch {
  std::span<const Query> queries;
  Progress* progress;
  Observer* observer;
  Results& results;
  const Options& options;

  void note_done(std::size_t count) const {
    if (progress != nullptr) progress->queries_done.fetch_add(count, std::memory_order_relaxed);
    if (queries.size() > 1 && options.checkpoint) options.checkpoint();
  }
};

Runner::Runner(const Map& map, Options options, SolverInfo info,
               std::optional<Connectivity>& connectivity)
    : map_(map),
      options_(completed(std::move(options), info)),
      info_(std::move(info)),
      form_(path_form(map, options_, info_.guarantee)),
      screen_(map, options_, info_, connectivity),
      engine_(info_.prepare(map, options_)),
      serial_(dynamic_cast<SerialEngine*>(engine_.get())),
      threads_(count_that_fits(options_.threads.value_or(available_threads()),
                               serial_ != nullptr ? serial_->workspace_bytes() : 0,
                               "a search of this map")),
      workers_(serial_ != nullptr ? threads_ : 1) {}

void Runner::plan_sharing(std::span<const Query> queries) {
  if (!info_.sharing_pays_at || options_.plain || !requests(options_).empty()) return;
  sharing_.plan(map_, options_, queries, info_.sharing_pays_at(map_));
}

std::size_t Runner::next_piece(const Results& last) const {
  // Each piece repeats its shared searches, so those pieces are as large as memory allows.
  const bool shares = sharing_.is_active();
  const std::size_t fitting = (last.size() << (shares ? 26 : 17)) / (last.path_nodes.size() + 1);
  if (shares)
    return options_.paths == PathDetail::none
               ? 1U << 20
               : std::clamp<std::size_t>(fitting, 1U << 15, 1U << 20);
  return (serial_ != nullptr ? threads_ : 256) * std::clamp<std::size_t>(fitting, 128, 4096);
}

void Runner::answer(std::span<const Query> queries, Results& results, Progress* progress,
                    Observer* observer) {
  const Stopwatch watch;
  const double labelling_s = screen_.anticipate(queries);
  late_prepare_s_ += labelling_s;
  seconds_transferring = 0;
  const std::size_t count = queries.size();
  results.counts_expansions = info_.counts_expansions;
  results.status.reuse(count);
  results.cost.reuse(count);
  results.exact_cost.reuse(count);
  results.expanded.reuse(count);
  results.path_offsets.reuse(count + 1);
  const auto workers =
      std::span(workers_).first(std::clamp<std::size_t>(count, 1, workers_.size()));
  for (Worker& worker : workers) {
    worker.paths.clear();
    worker.postponed.clear();
    worker.totals = {};
  }
  const Batch batch = {queries, progress, observer, results, options_};
  serial_ != nullptr ? search_on_threads(batch, workers)
                     : search_all_at_once(batch, workers.front());
  if (sharing_.is_active()) search_shared(batch, workers);
  gather(results, workers);
  results.totals.solve_s = watch.seconds() - labelling_s;
  results.totals.transfer_s = seconds_transferring;
}

void Runner::search_shared(const Batch& batch, std::span<Worker> workers) const {
  std::vector<SharedTask> tasks;
  for (const Worker& worker : workers)
    tasks.insert(tasks.end(), worker.postponed.begin(), worker.postponed.end());
  std::sort(tasks.begin(), tasks.end(),
            [](const SharedTask& a, const SharedTask& b) { return a.root < b.root; });
  std::vector<std::span<const SharedTask>> groups;
  for (auto first = tasks.begin(), last = first; first != tasks.end(); first = last) {
    last = std::find_if(first, tasks.end(),
                        [&](const SharedTask& task) { return task.root != first->root; });
    groups.emplace_back(first, last);
  }
  if (groups.empty()) return;
  const auto wanted = static_cast<unsigned>(std::min(workers.size(), groups.size()));
  std::atomic<std::size_t> claimed = 0;
  on_each(workers.first(count_that_fits(wanted, sharing_.workspace_bytes(), "a shared search")),
          [&](Worker& worker) {
            const auto answer_one = [&](const SharedTask& shared, Outcome outcome,
                                        std::span<const Node> trail) {
              record(batch.results, worker, shared.query, outcome, trail);
            };
            for (std::size_t i = 0; (i = claimed++) < groups.size();) {
              if (!worker.tree) worker.tree = sharing_.new_search();
              worker.totals += worker.tree->run(groups[i], answer_one);
              batch.note_done(groups[i].size());
            }
          });
}

void Runner::search_on_threads(const Batch& batch, std::span<Worker> workers) const {
  const std::size_t count = batch.queries.size();
  const std::size_t share = std::clamp<std::size_t>(count / (128 * workers.size()), 1, 64);
  alignas(128) std::atomic<std::size_t> claimed = 0;
  on_each(workers, [&](Worker& worker) {
    // From the back, because scenario files end with their longest queries.
    for (std::size_t taken = 0; (taken = claimed.fetch_add(share)) < count;) {
      const std::size_t last = count - taken;
      const std::size_t first = last - std::min(share, last);
      const std::size_t postponed = worker.postponed.size();
      for (std::size_t i = first; i < last; ++i) search_one(batch, worker, i);
      batch.note_done(last - first - (worker.postponed.size() - postponed));
    }
  });
}

void Runner::search_one(const Batch& batch, Worker& worker, std::size_t i) const {
  const std::optional<Task> task = screen(batch, worker, i);
  if (!task) return;
  if (const auto root = sharing_.is_active() ? sharing_.root_of(*task) : std::nullopt)
    return worker.postponed.push_back({*root, *task, i});
  if (!worker.search) worker.search = serial_->new_search();
  worker.trail.clear();
  Trail* trail = options_.paths == PathDetail::none ? nullptr : &worker.trail;
  // A search that throws may be left half-way, so it is only put back if it returns.
  std::unique_ptr<Search> search = std::move(worker.search);
  Outcome outcome = search->run(*task, trail, batch.observer);
  worker.search = std::move(search);
  outcome.status = screen_.status_after_search(*task, outcome.status);
  record(batch.results, worker, i, outcome, worker.trail);
}

void Runner::search_all_at_once(const Batch& batch, Worker& worker) const {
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
    outcome.status = screen_.status_after_search(tasks[task], outcome.status);
    record(batch.results, worker, query_of_task[task], outcome, trail);
    batch.note_done(1);
  };
  auto& engine = dynamic_cast<BatchEngine&>(*engine_);
  worker.totals.counters = batch.observer != nullptr && tasks.size() == 1
                               ? engine.run_observed(tasks.front(), deliver, *batch.observer)
                               : engine.run(tasks, deliver);
}

/// Records the answer if it needs no search, and otherwise returns the task.
std::optional<Task> Runner::screen(const Batch& batch, Worker& worker, std::size_t i) const {
  const auto verdict = screen_(batch.queries[i]);
  if (const Task* task = std::get_if<Task>(&verdict)) return *task;
  const Node start = map_.node_at(batch.queries[i].start).value_or(0);
  record(batch.results, worker, i, {std::get<Status>(verdict), 0}, {&start, 1});
  return std::nullopt;
}

void Runner::record(Results& results, Worker& worker, std::size_t i, Outcome outcome,
                    std::span<const Node> trail) const {
  const bool found = outcome.status == Status::found;
  results.status[i] = outcome.status;
  results.exact_cost[i] = found ? outcome.cost : no_cost;
  results.cost[i] = found ? map_.length(outcome.cost) : std::numeric_limits<double>::infinity();
  results.expanded[i] = outcome.expanded;
  const bool has_path = found && options_.paths != PathDetail::none && !trail.empty();
  results.path_offsets[i + 1] = has_path ? worker.paths.add(i, trail, form_) : 0;
  worker.totals.queries += 1;
  worker.totals.found += found ? 1 : 0;
  worker.totals.limit_reached += outcome.status == Status::limit_reached ? 1 : 0;
  worker.totals.expanded += outcome.expanded;
  worker.totals.generated += outcome.generated;
  worker.totals.reopened += outcome.reopened;
}

void Runner::gather(Results& results, std::span<Worker> workers) const {
  results.totals = {};
  for (const Worker& worker : workers) results.totals += worker.totals;
  if (options_.paths == PathDetail::none) return;
  Buffer<std::size_t>& offsets = results.path_offsets;
  std::partial_sum(offsets.begin(), offsets.end(), offsets.begin());
  const std::size_t nodes = offsets[results.size()];
  count_that_fits(1, nodes * sizeof(Node), "holding the paths");
  results.path_nodes.reuse(nodes);
  on_each(workers, [&](const Worker& worker) { worker.paths.copy_to(results, form_); });
}

}  // namespace manystar
