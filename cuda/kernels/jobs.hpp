// The queries of one launch, and where their answers go.
#pragma once

#include "manystar/engine.hpp"
#include "runtime/span.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// A full event log counts as a full queue.
enum class Ending : std::uint32_t { done, queue_full, trail_full };

struct JobResult {
  Cost cost;
  std::uint64_t trail_start;
  std::uint32_t trail_size;
  std::uint32_t rounds;
  Ending ending;

  MANYSTAR_DEVICE static JobResult without_path(Cost cost, unsigned rounds,
                                                Ending ending = Ending::done) {
    return {cost, 0, 0, rounds, ending};
  }
};

/// Each job has this many zeroed words for its team to add to.
inline constexpr std::size_t job_counters = 4;

struct Jobs {
  Span<Task> tasks;
  /// For each job, its index in `tasks`.
  Span<std::uint32_t> order;
  Span<JobResult> results;
  Span<std::uint64_t> counters;
  /// Empty if no paths are wanted.
  Span<Node> trails;
  Span<std::uint64_t> trails_used;
  Span<std::uint64_t> team_words;

  MANYSTAR_DEVICE std::size_t count() const { return order.size; }
  MANYSTAR_DEVICE Task task(std::size_t job) const { return tasks.load(order.load(job)); }
  MANYSTAR_DEVICE Span<std::uint64_t> counters_of(std::size_t job) const {
    return counters.part(job * job_counters, job_counters);
  }

  /// `walk(visit)` calls `visit(node)` along the trail and returns its cost. It is walked once to
  /// measure it, and again to write it.
  template <class Walk>
  MANYSTAR_DEVICE JobResult with_trail(unsigned rounds, const Walk& walk) const {
    std::uint32_t size = 0;
    const Cost cost = walk([&](Node /*node*/) { ++size; });
    if (trails.size == 0) return JobResult::without_path(cost, rounds);
    const std::uint64_t start = trails_used.atomic_add(0, size);
    if (start + size > trails.size)
      return JobResult::without_path(no_cost, rounds, Ending::trail_full);
    std::uint64_t next = start;
    walk([&](Node node) { trails.store(next++, node); });
    return {cost, start, size, rounds, Ending::done};
  }
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
