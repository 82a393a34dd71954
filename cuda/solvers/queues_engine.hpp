// The host side of `gpu-queues`: it fits the queues to the device and shapes the launches.
#pragma once

#include "search/problems.hpp"
#include "solvers/event_recorder.hpp"
#include "solvers/job_pipeline.hpp"
#include "solvers/queues_workspace.hpp"
#include "solvers/resident_domain.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

template <class D, class Estimate>
class QueuesEngine final : public BatchEngine {
 public:
  QueuesEngine(const Problem<D, Estimate>& problem, const Map& map, const Options& options)
      : options_(options),
        device_(options.kernel),
        domain_(tables_.adopt(problem.domain)),
        backward_(map.is_graph() ? tables_.adopt(reversed(problem.domain, map)) : domain_),
        ranking_(tables_.adopt(problem.ranking, domain_.slot_count())),
        workspace_(device_, domain_.slot_count(), map.scale().bound, options.kernel),
        pipeline_(options, 2 * side()) {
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
    const auto no_log = [] { return NoLog{}; };
    const auto grow = [&] { workspace_.double_queues(); };
    if (queues > block_size) {
      run_on<GridTeam>(tasks, queues, no_log, grow, deliver, counters);
    } else {
      run_on<BlockTeam>(tasks, queues, no_log, grow, deliver, counters);
    }
    return counters;
  }

  /// A grid team may be one block, so one more kernel serves every number of queues.
  Counters run_observed(Task task, const Deliver& deliver, Observer& observer) override {
    Counters counters;
    EventRecorder recorder(options_);
    run_on<GridTeam>(
        {&task, 1}, options_.queues.value_or(fitted_queues(1)),
        [&] { return recorder.fresh_log(); },
        [&] { recorder.overflowed() ? recorder.grow() : workspace_.double_queues(); }, deliver,
        counters);
    recorder.replay(counters["rounds"], observer);
    return counters;
  }

 private:
  template <class Team, class Log = NoLog>
  using Kernel = ManyQueuesKernel<D, Estimate, Team, Log>;
  static constexpr unsigned block_size = Device::max_block_size;

  unsigned side() const {
    return static_cast<unsigned>(std::sqrt(static_cast<double>(domain_.slot_count())));
  }

  /// A batch gives each query a block. A few queries take turns on the whole device, with about a
  /// queue for each node of the frontier; more would only expand nodes too early.
  unsigned fitted_queues(std::size_t task_count) const {
    const unsigned blocks = std::min(side() / block_size + 1, device_.multiprocessors());
    return task_count <= blocks / 4 + 1 ? blocks * block_size : block_size;
  }

  template <class Team, class FreshLog, class Grow>
  void run_on(std::span<const Task> tasks, unsigned queues, const FreshLog& fresh_log,
              const Grow& grow, const Deliver& deliver, Counters& counters) {
    LaunchShape shape = {(queues + block_size - 1) / block_size,
                         std::min((queues + warp_size - 1) / warp_size * warp_size, block_size),
                         team_shared_bytes, Team::cooperative};
    const unsigned at_once = Team::cooperative
                                 ? 1
                                 : std::min(device_.template resident_blocks<Kernel<Team>>(shape),
                                            16 * device_.multiprocessors());
    workspace_.reserve(static_cast<unsigned>(std::min<std::size_t>(at_once, tasks.size())), queues);

    const auto launch = [&](const Jobs& jobs) {
      if (!Team::cooperative)
        shape.blocks = std::min(workspace_.teams(), static_cast<unsigned>(jobs.order.size));
      device_.launch(Kernel<Team, decltype(fresh_log())>{domain_, backward_, ranking_,
                                                         workspace_.memory(), jobs, fresh_log()},
                     shape);
    };
    const auto outcome_of = [](const std::uint64_t* counts) {
      return Outcome{.expanded = counts[expanded_count],
                     .reopened = counts[reopened_count],
                     .generated = counts[generated_count]};
    };
    pipeline_.run(tasks, workspace_.teams(), ranking_.estimate, launch, grow, outcome_of, deliver,
                  counters);
  }

  const Options& options_;
  Device device_;
  ResidentTables tables_;
  D domain_;
  D backward_;
  Ranking<Estimate> ranking_;
  QueuesWorkspace workspace_;
  JobPipeline pipeline_;
};

inline std::unique_ptr<Engine> queues_engine(const Map& map, const Options& options) {
  return with_problem(
      map, options,
      [&]<class D, class Estimate>(const Problem<D, Estimate>& problem) -> std::unique_ptr<Engine> {
        return std::make_unique<QueuesEngine<D, Estimate>>(problem, map, options);
      });
}

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
