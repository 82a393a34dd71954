// Feeds a batch to a kernel piece by piece. While one piece runs, the last one's paths are copied
// back and delivered. Jobs that ran out of room are run again with more.
#pragma once

#include <thrust/remove.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform.h>

#include <algorithm>
#include <array>

#include "kernels/jobs.hpp"
#include "kernels/team.hpp"
#include "runtime/device_array.hpp"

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

class JobPiece {
 public:
  /// `first` is the index of the first task in the whole batch.
  template <class Estimate>
  void load(std::span<const Task> tasks, std::size_t first, const Estimate& estimate,
            std::size_t trail_capacity) {
    const auto policy = Device::thrust_policy();
    first_ = first;
    tasks_.upload(tasks);
    order_.resize(tasks.size());
    sort_keys_.resize(tasks.size());
    thrust::sequence(policy, order_.begin(), order_.end());
    thrust::transform(policy, tasks_.begin(), tasks_.end(), sort_keys_.begin(),
                      LongestFirst<Estimate>{estimate});
    thrust::stable_sort_by_key(policy, sort_keys_.begin(), sort_keys_.end(), order_.begin());
    trails_.resize(std::max(trails_.size(), trail_capacity));
  }

  Jobs fresh_jobs() {
    results_.resize(order_.size());
    counters_.assign(order_.size() * job_counters, 0);
    trails_used_.assign(1, 0);
    team_words_.assign(team_words, 0);
    return {tasks_.span(),  order_.span(),       results_.span(),   counters_.span(),
            trails_.span(), trails_used_.span(), team_words_.span()};
  }

  /// Drops what a batch that failed has left.
  void forget() { fetched_.clear(); }
  void fetch_results() { fetched_ = results_.download(); }
  std::size_t count(Ending ending) const {
    return static_cast<std::size_t>(
        std::count_if(fetched_.begin(), fetched_.end(),
                      [=](const JobResult& result) { return result.ending == ending; }));
  }

  /// Calls `take(task, result, counters, trail)` for each fetched job that is done.
  template <class Take>
  void deliver(const Take& take) {
    if (fetched_.empty()) return;
    const auto order = order_.download();
    const auto counters = counters_.download();
    const auto trails =
        trails_.download(std::min<std::size_t>(trails_used_.download().front(), trails_.size()));
    for (std::size_t job = 0; job < order.size(); ++job) {
      const JobResult& result = fetched_[job];
      if (result.ending != Ending::done) continue;
      take(first_ + order[job], result, &counters[job * job_counters],
           std::span(trails).subspan(result.trail_start, result.trail_size));
    }
    fetched_.clear();
  }

  void keep_unfinished() {
    const std::uint32_t* end = thrust::remove_if(Device::thrust_policy(), order_.begin(),
                                                 order_.end(), results_.begin(), IsDone{});
    order_.resize(static_cast<std::size_t>(end - order_.begin()));
    const std::size_t needed = trails_used_.download().front();
    if (needed > trails_.size()) trails_.resize(2 * needed);
  }

 private:
  std::size_t first_ = 0;
  DeviceArray<Task> tasks_;
  DeviceArray<std::uint32_t> order_;
  DeviceArray<Cost> sort_keys_;
  DeviceArray<JobResult> results_;
  DeviceArray<std::uint64_t> counters_;
  DeviceArray<Node> trails_;
  DeviceArray<std::uint64_t> trails_used_;
  DeviceArray<std::uint64_t> team_words_;
  std::vector<JobResult> fetched_;
};

class JobPipeline {
 public:
  /// A path is expected to have about `trail_guess` nodes.
  JobPipeline(const Options& options, std::size_t trail_guess)
      : options_(options), trail_guess_(trail_guess) {}

  /// `launch(jobs)` starts a kernel, `grow_queues()` makes room after a queue was full, and
  /// `outcome_of(counters)` takes a job's counts.
  template <class Estimate, class Launch, class Grow, class OutcomeOf>
  void run(std::span<const Task> tasks, std::size_t teams, const Estimate& estimate,
           const Launch& launch, const Grow& grow_queues, const OutcomeOf& outcome_of,
           const BatchEngine::Deliver& deliver, BatchEngine::Counters& totals) {
    const auto take = [&](std::size_t task, const JobResult& result, const std::uint64_t* counters,
                          std::span<const Node> trail) {
      totals["rounds"] += result.rounds;
      const Outcome counted = outcome_of(counters);
      deliver(task, result.cost == no_cost ? counted : counted.found(result.cost), trail);
    };
    // Pieces bound the path buffers and let progress show.
    const std::size_t size = 32 * teams;
    pieces_[0].forget();
    pieces_[1].forget();
    for (std::size_t first = 0; first < tasks.size();
         first += size, std::swap(pieces_[0], pieces_[1])) {
      auto& [running, previous] = pieces_;
      const std::size_t count = std::min(size, tasks.size() - first);
      running.load(tasks.subspan(first, count), first, estimate, trail_capacity(count));
      for (;;) {
        launch(running.fresh_jobs());
        previous.deliver(take);
        Device::wait();
        running.fetch_results();
        const std::size_t queue_full = running.count(Ending::queue_full);
        const std::size_t unfinished = queue_full + running.count(Ending::trail_full);
        totals["restarts"] += unfinished;
        if (unfinished == 0) break;
        running.deliver(take);
        running.keep_unfinished();
        if (queue_full > 0) grow_queues();
      }
    }
    pieces_[1].deliver(take);
  }

 private:
  std::size_t trail_capacity(std::size_t jobs) const {
    if (options_.paths == PathDetail::none) return 0;
    return options_.kernel.path_capacity != 0 ? options_.kernel.path_capacity : trail_guess_ * jobs;
  }

  const Options& options_;
  std::size_t trail_guess_;
  std::array<JobPiece, 2> pieces_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
