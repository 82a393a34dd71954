// A* over many priority queues (GA*: Zhou and Zeng, AAAI 2015), as one persistent kernel.
//
// A team takes a query, and each of its threads owns a queue. In a round, every thread takes its
// best node, expands it, keeps the successors that win the atomic minimum on g, and posts them to
// other queues. Pops are out of order, so nodes reopen. A thread drops entries whose f is not below
// the goal's g, so the search is over exactly when nothing is queued or in the post.
#pragma once

#include <cuda/std/array>

#include <cuda/std/bit>

#include "kernels/event_log.hpp"
#include "kernels/jobs.hpp"
#include "kernels/packed_labels.hpp"
#include "kernels/queue_bank.hpp"
#include "kernels/team.hpp"
#include "kernels/way_back.hpp"
#include "manystar/core/ranking.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// The words of a job that all members of its team add to.
enum JobCounter { expanded_count, reopened_count, generated_count, overflow_count };

/// The workspaces of all teams.
struct QueuesMemory {
  QueueBank bank;
  /// [team][slot]
  Span<PackedLabels::Word> labels;
  /// For each team, how many searches its labels can still take before they must be cleared.
  Span<std::uint64_t> floors_left;
  std::uint64_t floor_count;
  PackedLabels::Word storey;
};

template <class D, class Estimate, class Team, class Log = NoLog>
struct ManyQueuesKernel {
  D domain;
  D backward;
  Ranking<Estimate> ranking;
  QueuesMemory memory;
  Jobs jobs;
  Log log;

  MANYSTAR_DEVICE void operator()(Thread thread) const {
    Team team(thread, jobs.team_words);
    const auto words = memory.labels.part(team.number() * domain.slot_count(), domain.slot_count());
    std::uint64_t floors_left = memory.floors_left.load(team.number());
    for (std::uint64_t job = team.next_job(); job < jobs.count(); job = team.next_job()) {
      if (floors_left == 0) {
        for (std::size_t i = team.member(); i < words.size; i += team.size())
          words.store(i, PackedLabels::cleared);
        floors_left = memory.floor_count;
        team.sync();
      }
      const Member member = {*this, jobs.task(job),
                             PackedLabels(words, --floors_left * memory.storey, memory.storey),
                             jobs.counters_of(job)};
      const unsigned rounds = member.search(team);
      if (team.member() == 0) jobs.results.store(job, member.report(rounds, team.number()));
    }
    if (team.member() == 0) memory.floors_left.store(team.number(), floors_left);
  }

  /// One thread's part in one query.
  struct Member {
    const ManyQueuesKernel& kernel;
    Task task;
    PackedLabels labels;
    Span<std::uint64_t> counters;

    /// Returns the number of rounds.
    MANYSTAR_DEVICE unsigned search(Team& team) const {
      const bool owns_queue = team.member() < kernel.memory.bank.queues;
      OwnQueue queue(kernel.memory.bank, team.number(), team.member());
      if (team.member() == 0) {
        labels.offer(kernel.domain.slot(task.start), 0, unvisited_link);
        queue.push(OpenEntry::of(0, 0, task.start));
        note(0, SearchEvent::Kind::generating, task.start, task.start, 0);
      }
      std::uint64_t expanded = 0;
      std::uint64_t reopened = 0;
      std::uint64_t generated = team.member() == 0 ? 1 : 0;
      // The node in hand, which takes a round for each group of its arcs.
      Node node = 0;
      Cost g = no_cost;
      unsigned group = 0;
      unsigned round = 0;
      for (bool goes_on = true; goes_on; ++round) {
        unsigned lanes = 0;
        if (owns_queue) {
          const Cost best = best_cost();
          if ((round > 0 && !queue.receive(round - 1)) || kernel.log.overflowed()) abandon();
          if (group == 0) g = take_best(queue, best, node);
          if (g != no_cost) {
            const ArcGroup<D> arcs(kernel.domain, node, group);
            expanded += group == 0 ? 1 : 0;
            if (group == 0) note(round + 1, SearchEvent::Kind::expanding, node, node, g);
            lanes = expand(node, arcs, g, best, queue, round, reopened);
            generated += static_cast<unsigned>(cuda::std::popcount(lanes));
            group = arcs.is_last() ? 0 : group + 1;
          }
          queue.seal(round, lanes);
        }
        goes_on = team.any(lanes != 0 || group != 0 || !queue.empty());
      }
      if (expanded != 0) counters.atomic_add(expanded_count, expanded);
      if (reopened != 0) counters.atomic_add(reopened_count, reopened);
      if (generated != 0) counters.atomic_add(generated_count, generated);
      return round;
    }

    MANYSTAR_DEVICE void note(unsigned round, SearchEvent::Kind kind, Node node, Node parent,
                              Cost g) const {
      if constexpr (Log::records) {
        const Cost h = kernel.ranking.estimate(node, task.goal);
        kernel.log.add(round, {kind, node, parent, g, kernel.ranking.entry(task, node, g, h).f});
      }
    }

    /// The cheapest path so far that keeps to the cost limit.
    MANYSTAR_DEVICE Cost best_cost() const {
      const Cost g = labels.g(labels.read(kernel.domain.slot(task.goal)));
      return g <= kernel.ranking.max_cost ? g : no_cost;
    }

    /// No entry can beat a goal that costs nothing, so every queue empties. The host then searches
    /// again with larger queues, or a larger log.
    MANYSTAR_DEVICE void abandon() const {
      counters.atomic_add(overflow_count, 1);
      labels.offer(kernel.domain.slot(task.goal), 0, 0);
    }

    /// Closes the queue's best open node and returns its g, or `no_cost` if there is none. Whoever
    /// closes a node expands it with its latest g, whichever of its entries surfaced first.
    MANYSTAR_DEVICE Cost take_best(OwnQueue& queue, Cost best, Node& node) const {
      while (!queue.empty()) {
        const OpenEntry entry = queue.pop();
        if (entry.f >= best) break;
        node = entry.node();
        const PackedLabels::Word word = labels.close(kernel.domain.slot(node));
        if (PackedLabels::is_open(word)) return labels.g(word);
      }
      queue.clear();
      return no_cost;
    }

    /// Returns a bit for each lane in which it has sent a successor.
    MANYSTAR_DEVICE unsigned expand(Node node, const ArcGroup<D>& arcs, Cost g, Cost best,
                                    const OwnQueue& queue, unsigned round,
                                    std::uint64_t& reopened) const {
      unsigned lanes = arcs.lanes();
      // All offers go out before any answer is looked at, so that their latencies overlap.
      cuda::std::array<PackedLabels::Word, fan_out> before{};
      MANYSTAR_UNROLL
      for (unsigned lane = 0; lane < fan_out; ++lane) {
        if ((lanes >> lane & 1) == 0) continue;
        const auto arc = arcs.arc(lane);
        before[lane] = labels.offer(arc.slot, g + arc.cost, arc.link);
      }
      MANYSTAR_UNROLL
      for (unsigned lane = 0; lane < fan_out; ++lane) {
        if ((lanes >> lane & 1) == 0) continue;
        lanes ^= 1U << lane;
        const auto arc = arcs.arc(lane);
        const Cost old_g = labels.g(before[lane]);
        if (g + arc.cost < old_g)
          note(round + 1, reach_kind(old_g != no_cost), arc.node, node, g + arc.cost);
        if (g + arc.cost >= old_g || arc.node == task.goal) continue;
        const Cost h = kernel.ranking.estimate(arc.node, task.goal);
        const OpenEntry entry = kernel.ranking.entry(task, arc.node, g + arc.cost, h);
        if (entry.f >= best || !kernel.ranking.affordable(g + arc.cost, h)) continue;
        if (old_g != no_cost && !PackedLabels::is_open(before[lane])) ++reopened;
        queue.send(round, lane, entry);
        lanes ^= 1U << lane;
      }
      return lanes;
    }

    MANYSTAR_DEVICE JobResult report(unsigned rounds, unsigned team) const {
      const JobResult out_of_room = JobResult::without_path(no_cost, rounds, Ending::queue_full);
      if (counters.atomic_load(overflow_count) != 0 || kernel.log.overflowed()) return out_of_room;
      if (best_cost() == no_cost) return JobResult::without_path(no_cost, rounds);
      WayBack<D> way(kernel.backward, labels, task, kernel.memory.bank.heaps_of(team));
      if (!way.find()) return out_of_room;
      return kernel.jobs.with_trail(rounds, [&](const auto& visit) { return way.walk(visit); });
    }
  };
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
