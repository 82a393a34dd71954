// Registers `gpu-queues`, whose kernel and driver are under cuda/.

#include "solvers/backends.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

gpu::Backend backend([[maybe_unused]] bool emulate_gpu) {
#ifdef MANYSTAR_WITH_CUDA
  return emulate_gpu ? gpu::emulated_backend() : gpu::on_device_backend();
#else
  return {[] { return std::string("not built, since this build has no CUDA"); }, nullptr};
#endif
}

}  // namespace

SolverInfo gpu_queues_solver() {
  // An expansion limit is left out: the status would depend on the schedule.
  return {.name = "gpu-queues",
          .summary = "A* over many priority queues on a GPU (GA*)",
          .domains = all_domains(),
          .features = {Feature::heuristic, Feature::weight, Feature::tie_break, Feature::max_cost,
                       Feature::queues, Feature::emulate_gpu},
          .unavailable = [](bool emulate_gpu) { return backend(emulate_gpu).absence(); },
          .prepare =
              [](const Map& map, const Options& options) {
                return backend(options.emulate_gpu).queues_engine(map, options);
              }};
}

}  // namespace manystar
