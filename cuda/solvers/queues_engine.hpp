// The host side of `gpu-queues`: it shapes the launches, and grows whatever turns out too small.
#pragma once

#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include "search/problems.hpp"
#include "solvers/queues_workspace.hpp"
#include "solvers/resident_domain.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// A sort key that puts the longest queries first, so that teams end together.
template <class Estimate>
struct LongestFirst {
  Estimate estimate;
  MANYSTAR_HOST_DEVICE Cost operator()(Task task) const { return ~estimate(task.start, task.goal); }
};

struct IsDone {
  MANYSTAR_HOST_DEVICE bool operator()(const JobResult& result) const {
    return result.ending == Ending::done;
  }
};

template <class D, class Estimate>
class QueuesEngine final : public BatchEngine {
 public:
  QueuesEngine(const Problem<D, Estimate>& problem, const Map& map, const Options& options)
      : options_(options),
        device_(options.kernel),
        domain_(tables_.adopt(problem.domain)),
        backward_(map.is_graph() ? tables_.adopt(reversed(problem.domain, map)) : domain_),
        ranking_(tables_.adopt(problem.ranking, domain_.slot_count())),
        workspace_(domain_.slot_count(), map.scale().bound, options.kernel) {
    if (map.scale().bound > PackedLabels::max_cost_bound) {
      throw InputError("gpu-queues cannot run: a path could cost more than its 59-bit labels hold");
    }
    const unsigned most =
        block_size * device_.template resident_blocks<Kernel<GridTeam>>({1, block_size});
    if (options.queues > most) {
      throw InputError("--queues is at most " + std::to_string(most) + " on this device");
    }
  }

  std::string device() const override { return device_.name(); }

  Counters run(std::span<const Task> tasks, const Deliver& deliver) override {
    Counters counters = {{"rounds", 0}, {"restarts", 0}};
    if (tasks.empty()) return counters;
    const unsigned queues = options_.queues.value_or(fitted_queues(tasks.size()));
    if (queues > block_size) {
      run_on<GridTeam>(tasks, queues, deliver, counters);
    } else {
      run_on<BlockTeam>(tasks, queues, deliver, counters);
    }
    return counters;
  }

 private:
  template <class Team>
  using Kernel = ManyQueuesKernel<D, Estimate, Team>;
  static constexpr unsigned block_size = Device::max_block_size;

  /// A batch gives each query a block. A few queries take turns on the whole device, with about a
  /// queue for each node of the frontier; more would only expand nodes too early.
  unsigned fitted_queues(std::size_t task_count) const {
    const auto side = static_cast<unsigned>(std::sqrt(static_cast<double>(domain_.slot_count())));
    const unsigned blocks = std::min(side / block_size + 1, device_.multiprocessors());
    return task_count <= blocks / 4 + 1 ? blocks * block_size : block_size;
  }

  template <class Team>
  void run_on(std::span<const Task> tasks, unsigned queues, const Deliver& deliver,
              Counters& counters) {
    constexpr unsigned warp = 32;
    LaunchShape shape = {(queues + block_size - 1) / block_size,
                         std::min((queues + warp - 1) / warp * warp, block_size),
                         Team::shared_bytes, Team::cooperative};
    const unsigned at_once = Team::cooperative
                                 ? 1
                                 : std::min(device_.template resident_blocks<Kernel<Team>>(shape),
                                            16 * device_.multiprocessors());
    workspace_.reserve(static_cast<unsigned>(std::min<std::size_t>(at_once, tasks.size())), queues);

    // Pieces bound the path buffer and let progress show.
    const std::size_t piece = std::size_t{32} * workspace_.teams();
    for (std::size_t first = 0; first < tasks.size(); first += piece) {
      queue_jobs(tasks.subspan(first, std::min(piece, tasks.size() - first)));
      while (jobs_.size() > 0) {
        if (!Team::cooperative)
          shape.blocks = std::min(workspace_.teams(), static_cast<unsigned>(jobs_.size()));
        device_.launch(Kernel<Team>{domain_, backward_, ranking_, fresh_memory()}, shape);
        collect(first, deliver, counters);
      }
    }
  }

  void queue_jobs(std::span<const Task> tasks) {
    const auto policy = Device::thrust_policy();
    tasks_.upload(tasks);
    jobs_.resize(tasks.size());
    sort_keys_.resize(tasks.size());
    thrust::sequence(policy, jobs_.begin(), jobs_.end());
    thrust::transform(policy, tasks_.begin(), tasks_.end(), sort_keys_.begin(),
                      LongestFirst<Estimate>{ranking_.estimate});
    thrust::stable_sort_by_key(policy, sort_keys_.begin(), sort_keys_.end(), jobs_.begin());
    if (options_.paths == PathDetail::none) return;
    const auto guess =
        static_cast<std::size_t>(2 * std::sqrt(static_cast<double>(domain_.slot_count()))) *
        tasks.size();
    const std::size_t given = options_.kernel.path_capacity;
    trails_.resize(std::max(trails_.size(), given != 0 ? given : guess));
  }

  QueuesMemory fresh_memory() {
    results_.resize(jobs_.size());
    counters_.assign(jobs_.size() * job_counters, 0);
    trails_used_.assign(1, 0);
    team_words_.assign(team_words, 0);
    QueuesMemory memory = {};
    memory.tasks = tasks_.span();
    memory.jobs = jobs_.span();
    memory.results = results_.span();
    memory.counters = counters_.span();
    memory.trails = trails_.span();
    memory.trails_used = trails_used_.span();
    memory.team_words = team_words_.span();
    workspace_.lend_to(memory);
    return memory;
  }

  /// Delivers the jobs that are done, and keeps the others for a launch with more room.
  void collect(std::size_t first_task, const Deliver& deliver, Counters& counters) {
    const auto jobs = jobs_.download();
    const auto results = results_.download();
    const auto counts = counters_.download();
    const std::size_t trails_needed = trails_used_.download().front();
    const auto trails = trails_.download(std::min(trails_needed, trails_.size()));
    bool queue_was_full = false;
    for (std::size_t job = 0; job < jobs.size(); ++job) {
      const JobResult& result = results[job];
      queue_was_full |= result.ending == Ending::queue_full;
      if (result.ending != Ending::done) {
        ++counters["restarts"];
        continue;
      }
      counters["rounds"] += result.rounds;
      const std::uint64_t* count = &counts[job * job_counters];
      deliver(first_task + jobs[job],
              {result.cost == no_cost ? Status::no_path : Status::found, result.cost,
               count[expanded_count], count[reopened_count]},
              std::span(trails).subspan(result.trail_start, result.trail_size));
    }
    const std::uint32_t* end = thrust::remove_if(Device::thrust_policy(), jobs_.begin(),
                                                 jobs_.end(), results_.begin(), IsDone{});
    jobs_.resize(static_cast<std::size_t>(end - jobs_.begin()));
    if (queue_was_full) workspace_.double_queues();
    if (trails_needed > trails_.size()) trails_.resize(2 * trails_needed);
  }

  const Options& options_;
  Device device_;
  ResidentTables tables_;
  D domain_;
  D backward_;
  Ranking<Estimate> ranking_;
  QueuesWorkspace workspace_;
  DeviceArray<Task> tasks_;
  DeviceArray<std::uint32_t> jobs_;
  DeviceArray<Cost> sort_keys_;
  DeviceArray<JobResult> results_;
  DeviceArray<std::uint64_t> counters_;
  DeviceArray<Node> trails_;
  DeviceArray<std::uint64_t> trails_used_;
  DeviceArray<std::uint64_t> team_words_;
};

inline std::unique_ptr<Engine> queues_engine(const Map& map, const Options& options) {
  return with_problem(map, options,
                      [&]<class D, class Estimate>(const Problem<D, Estimate>& problem) {
                        return std::make_unique<QueuesEngine<D, Estimate>>(problem, map, options);
                      });
}

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
