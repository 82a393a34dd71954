// The two persistent kernels of `gpu-tiles`. Their blocks are one warp.
#pragma once

#include "field/format.hpp"
#include "kernels/jobs.hpp"
#include "kernels/tile_rounds.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

static_assert(tiles::counter_count <= job_counters && tiles::side == warp_size);

template <class Costs, class Team, class Log>
struct LoggingTileQueriesKernel {
  tiles::TiledGrid<Costs> grid;
  TileBank bank;
  GridDistance estimate;
  Cost max_cost;
  Jobs jobs;
  Log log;

  MANYSTAR_DEVICE void operator()(Thread thread) const {
    Team team(thread, jobs.team_words);
    TileRounds<Costs, Team, Log> rounds(thread, team, grid, bank, log);
    for (std::uint64_t job = team.next_job(); job < jobs.count(); job = team.next_job()) {
      const Task task = jobs.task(job);
      const TileTarget target = {true, task.goal, estimate, max_cost};
      const unsigned count = rounds.search(
          1, [&](std::size_t /*i*/) { return task.start; }, target, jobs.counters_of(job));
      if (team.member() != 0) continue;
      if (log.overflowed()) {
        jobs.results.store(job, JobResult::without_path(no_cost, count, Ending::queue_full));
        continue;
      }
      const Cost cost = rounds.bound() < target.first_bound() ? rounds.bound() : no_cost;
      const auto walk = [&](const auto& visit) {
        tiles::walk_downhill(
            grid.domain, [&](Node cell) { return rounds.g(cell); }, task, visit);
        return cost;
      };
      jobs.results.store(job, cost == no_cost || jobs.trails.size == 0
                                  ? JobResult::without_path(cost, count)
                                  : jobs.with_trail(count, walk));
    }
  }
};

template <class Costs, class Team>
using TileQueriesKernel = LoggingTileQueriesKernel<Costs, Team, NoLog>;

/// The words that the fields of a launch add to, after the tiles' own counters.
enum FieldCounter { field_rounds = tiles::counter_count, field_misfits, field_counters };

struct FieldJobs {
  Span<Node> goals;
  /// One table for all goals, instead of one each.
  bool nearest;
  FieldType type;
  CostScale scale;
  Span<std::byte> distances;
  /// Empty if it is not wanted.
  Span<std::int8_t> flow;
  Span<std::uint64_t> counters;
  Span<std::uint64_t> team_words;
};

template <class Costs, class Team>
struct TileFieldsKernel {
  tiles::TiledGrid<Costs> grid;
  TileBank bank;
  FieldJobs jobs;

  MANYSTAR_DEVICE void operator()(Thread thread) const {
    Team team(thread, jobs.team_words);
    TileRounds<Costs, Team> rounds(thread, team, grid, bank);
    for (std::uint64_t job = team.next_job(); job < (jobs.nearest ? 1 : jobs.goals.size);
         job = team.next_job()) {
      const std::size_t sources = jobs.nearest                      ? jobs.goals.size
                                  : jobs.goals.load(job) == no_node ? 0
                                                                    : 1;
      const unsigned count = rounds.search(
          sources, [&](std::size_t i) { return jobs.goals.load(job + i); }, TileTarget{},
          jobs.counters);
      if (team.member() == 0) jobs.counters.atomic_add(field_rounds, count);
      write_table(job, team, rounds);
    }
  }

 private:
  MANYSTAR_DEVICE void write_table(std::size_t job, const Team& team,
                                   const TileRounds<Costs, Team>& rounds) const {
    const auto g_at = [&](Node cell) { return rounds.g(cell); };
    const auto width = static_cast<std::uint32_t>(grid.width);
    const std::size_t cells = std::size_t{width} * static_cast<std::size_t>(grid.height);
    bool fits = true;
    for (std::size_t i = team.member(); i < cells; i += team.size()) {
      const Node cell = cell_node(static_cast<int>(static_cast<std::uint32_t>(i) % width),
                                  static_cast<int>(static_cast<std::uint32_t>(i) / width));
      const Cost g = g_at(cell);
      fits &= store(job * cells + i, g < tiles::wall ? jobs.scale.length_of(g) : INFINITY);
      if (jobs.flow.size != 0)
        jobs.flow.store(job * cells + i,
                        static_cast<std::int8_t>(tiles::downhill(grid.domain, g_at, cell, 0)));
    }
    if (!fits) jobs.counters.atomic_add(field_misfits, 1);
  }

  MANYSTAR_DEVICE bool store(std::size_t i, double length) const {
    return with_element(jobs.type, [&](auto element) {
      using T = decltype(element);
      const bool fits = encode_length(length, element);
      Span<T>{reinterpret_cast<T*>(jobs.distances.data), jobs.distances.size / sizeof(T)}.store(
          i, element);
      return fits;
    });
  }
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
