// The host side of `gpu-tiles`, for queries and for fields.
#pragma once

#include "kernels/tile_kernels.hpp"
#include "solvers/event_recorder.hpp"
#include "solvers/job_pipeline.hpp"
#include "solvers/tiles_workspace.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

inline void add_tile_counts(const std::uint64_t* counts, BatchEngine::Counters& totals) {
  for (int i = 0; i < tiles::counter_count; ++i) totals[tiles::counter_names[i]] += counts[i];
}

template <class Costs>
class TilesEngine final : public BatchEngine {
 public:
  TilesEngine(const tiles::TiledProblem<Costs>& problem, const Options& options)
      : options_(options),
        estimate_(problem.estimate),
        max_cost_(problem.max_cost),
        workspace_(problem.grid, options),
        pipeline_(options, static_cast<std::size_t>(problem.grid.width + problem.grid.height)) {
    workspace_.template plan<TileQueriesKernel>(1);
  }

  std::string device() const override { return workspace_.device.name(); }

  Counters run(std::span<const Task> tasks, const Deliver& deliver) override {
    const auto launch = [&](const Jobs& jobs) {
      workspace_.template launch<TileQueriesKernel>(estimate_, max_cost_, jobs, NoLog{});
    };
    return run_with(
        tasks, launch, [] {}, deliver);
  }

  Counters run_observed(Task task, const Deliver& deliver, Observer& observer) override {
    EventRecorder recorder(options_);
    const auto launch = [&](const Jobs& jobs) {
      workspace_.template launch_as_one_team<LoggingTileQueriesKernel<Costs, GridTeam, EventLog>>(
          estimate_, max_cost_, jobs, recorder.fresh_log());
    };
    Counters totals = run_with(
        {&task, 1}, launch, [&] { recorder.grow(); }, deliver);
    recorder.replay(totals["rounds"], observer);
    return totals;
  }

 private:
  template <class Launch, class Grow>
  Counters run_with(std::span<const Task> tasks, const Launch& launch, const Grow& grow,
                    const Deliver& deliver) {
    Counters totals = {{"rounds", 0}};
    if (tasks.empty()) return totals;
    workspace_.template plan<TileQueriesKernel>(tasks.size());
    const auto count = [&](const std::uint64_t* counts) {
      return add_tile_counts(counts, totals), Outcome{};
    };
    pipeline_.run(tasks, workspace_.teams(), estimate_, launch, grow, count, deliver, totals);
    return totals;
  }

  const Options& options_;
  GridDistance estimate_;
  Cost max_cost_;
  TilesWorkspace<Costs> workspace_;
  JobPipeline pipeline_;
};

/// The device fills a round of tables, one for each team, while the last round's go to the host in
/// pieces that keep to the memory cap.
template <class Costs>
class TileFieldsEngine final : public FieldEngine {
 public:
  TileFieldsEngine(const tiles::TiledProblem<Costs>& problem, const Map& map,
                   const FieldOptions& options)
      : layout_(map, options),
        scale_(problem.scale),
        on_device_(options.on_device),
        workspace_(problem.grid, options.search) {
    workspace_.template plan<TileFieldsKernel>(1);
  }

  std::string device() const override { return workspace_.device.name(); }

  Totals run(std::span<const Node> goals, bool nearest, const FieldConsumer& consume) override {
    const std::size_t tables = nearest ? 1 : goals.size();
    Totals totals;
    if (tables == 0) return totals;
    // The tables come first, and the labels take what is left.
    const std::size_t room = std::max<std::size_t>(
        workspace_.device.free_memory() / 4 / (layout_.table_bytes + layout_.flow_bytes), 1);
    const std::size_t size =
        std::min({tables, room, std::size_t{8} * workspace_.device.multiprocessors()});
    for (std::size_t i = 0; i < (tables > size ? 2 : 1); ++i) {
      rounds_[i].distances.resize(size * layout_.table_bytes);
      rounds_[i].flow.resize(size * layout_.flow_bytes);
    }
    workspace_.template plan<TileFieldsKernel>(size);

    rounds_[1].count = 0;
    for (std::size_t first = 0; first < tables; first += size, std::swap(rounds_[0], rounds_[1])) {
      auto& [running, previous] = rounds_;
      running.first = first;
      running.count = std::min(size, tables - first);
      goals_.upload(nearest ? goals : goals.subspan(first, running.count));
      counters_.assign(field_counters, 0);
      team_words_.assign(team_words, 0);
      workspace_.template launch<TileFieldsKernel>(
          FieldJobs{goals_.span(), nearest, layout_.type, scale_, running.distances.span(),
                    running.flow.span(), counters_.span(), team_words_.span()});
      hand_over(previous, consume);
      Device::wait();
      const auto counts = counters_.download();
      if (counts[field_misfits] != 0) layout_.refuse_misfit();
      add_tile_counts(counts.data(), totals.counters);
      totals.counters["rounds"] += counts[field_rounds];
    }
    hand_over(rounds_[1], consume);
    return totals;
  }

 private:
  struct Round {
    std::size_t first = 0;
    std::size_t count = 0;
    DeviceArray<std::byte> distances;
    DeviceArray<std::int8_t> flow;
  };

  void hand_over(const Round& round, const FieldConsumer& consume) {
    const std::size_t piece = on_device_ ? round.count : layout_.tables_in_piece;
    for (std::size_t i = 0; i < round.count; i += piece) {
      const std::size_t count = std::min(piece, round.count - i);
      const auto part = [&](const void* tables, std::size_t bytes,
                            Buffer<std::byte>& host) -> std::span<const std::byte> {
        const std::byte* first = static_cast<const std::byte*>(tables) + i * bytes;
        if (on_device_ || bytes == 0) return {first, count * bytes};
        host.reuse(count * bytes);
        Device::copy(host.data(), first, host.size());
        return host;
      };
      consume({round.first + i, count,
               part(round.distances.begin(), layout_.table_bytes, host_distances_),
               part(round.flow.begin(), layout_.flow_bytes, host_flow_)});
    }
  }

  FieldLayout layout_;
  CostScale scale_;
  bool on_device_;
  TilesWorkspace<Costs> workspace_;
  std::array<Round, 2> rounds_;
  DeviceArray<Node> goals_;
  DeviceArray<std::uint64_t> counters_;
  DeviceArray<std::uint64_t> team_words_;
  Buffer<std::byte> host_distances_;
  Buffer<std::byte> host_flow_;
};

inline std::unique_ptr<Engine> tiles_engine(const Map& map, const Options& options) {
  return tiles::with_tiled_problem(
      map, options,
      [&]<class Costs>(const tiles::TiledProblem<Costs>& problem) -> std::unique_ptr<Engine> {
        return std::make_unique<TilesEngine<Costs>>(problem, options);
      });
}

inline std::unique_ptr<FieldEngine> tile_fields_engine(const Map& map,
                                                       const FieldOptions& options) {
  return tiles::with_tiled_problem(
      map, options.search,
      [&]<class Costs>(const tiles::TiledProblem<Costs>& problem) -> std::unique_ptr<FieldEngine> {
        return std::make_unique<TileFieldsEngine<Costs>>(problem, map, options);
      });
}

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
