// What `manystar bench` does, for a program that has registered solvers of its own. It is in the
// library `manystar::experiments`.
#pragma once

#include <filesystem>
#include <string>

namespace manystar {

struct BenchOptions {
  bool emulate_gpu = false;
  /// Runs only the maps whose number leaves the same remainder as `shard` on division by `shards`.
  unsigned shard = 1;
  unsigned shards = 1;
};

struct BenchOutcome {
  /// For each map, a line a solver.
  std::string table;
  bool has_wrong_answer;
};

/// Does each run of the experiment that has no row in `folder` yet. It forks, so call it before
/// anything that starts a thread, as loading a map or solving may.
BenchOutcome run_experiment(const std::filesystem::path& file, const std::filesystem::path& folder,
                            const BenchOptions& options = {});

}  // namespace manystar
