// Registers the CUDA solvers, whose kernels and drivers are under cuda/.

#include "solvers/backends.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

gpu::Backend backend([[maybe_unused]] bool emulate_gpu) {
#ifdef MANYSTAR_WITH_CUDA
  return emulate_gpu ? gpu::emulated_backend() : gpu::on_device_backend();
#else
  return {[] { return std::string("not built, since this build has no CUDA"); }, nullptr, nullptr,
          nullptr, nullptr};
#endif
}

std::string absence(bool emulate_gpu) { return backend(emulate_gpu).absence(); }

}  // namespace

SolverInfo gpu_queues_solver() {
  // An expansion limit is left out: the status would depend on the schedule.
  return {.name = "gpu-queues",
          .summary = "A* over many priority queues on a GPU (GA*)",
          .domains = all_domains(),
          .features = {Feature::heuristic, Feature::weight, Feature::tie_break, Feature::max_cost,
                       Feature::queues, Feature::emulate_gpu, Feature::trace},
          .unavailable = absence,
          .prepare = [](const Map& map, const Options& options) {
            return backend(options.emulate_gpu).queues_engine(map, options);
          }};
}

SolverInfo gpu_tiles_solver() {
  return {.name = "gpu-tiles",
          .summary = "A* over tiles on a GPU",
          .domains = grid_domains(),
          .features = {Feature::max_cost, Feature::queues, Feature::emulate_gpu, Feature::trace},
          .counts_expansions = false,
          .objection = unless_weights_are_positive,
          .unavailable = absence,
          .prepare =
              [](const Map& map, const Options& options) {
                return backend(options.emulate_gpu).tiles_engine(map, options);
              },
          .prepare_fields =
              [](const Map& map, const FieldOptions& options) {
                return backend(options.search.emulate_gpu).tile_fields_engine(map, options);
              }};
}

SolverInfo gpu_labels_solver() {
  SolverInfo info = labels_solver();
  info.name = "gpu-labels";
  info.summary = "Look-ups in a hub-label index on a GPU: costs and matrices";
  info.features.push_back(Feature::emulate_gpu);
  info.gives_paths = false;
  info.unavailable = absence;
  info.prepare = [](const Map& map, const Options& options) {
    return backend(options.emulate_gpu).labels_engine(map, options, index_for(map, options));
  };
  return info;
}

}  // namespace manystar
