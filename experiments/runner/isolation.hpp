// Work in a process of its own, so that nothing it does can end the experiment.
#pragma once

#include <cmath>
#include <functional>
#include <stdexcept>
#include <string>

namespace manystar::experiments {

struct Limits {
  double seconds = INFINITY;
  /// Of resident memory. Address space would not do: CUDA and the workspaces reserve far more than
  /// they touch.
  double megabytes = INFINITY;
};

/// Why a run has no result, with the status of its row.
struct RunFailure : std::runtime_error {
  RunFailure(std::string row_status, const std::string& reason)
      : std::runtime_error(reason), status(std::move(row_status)) {}

  std::string status;
};

/// The work calls this when the part that the limits are for is over. It gives the peak memory.
using EndOfLimits = std::function<std::size_t()>;

/// Forks, and returns what `work` returns there, or throws `RunFailure`. The child sees all of this
/// process's memory, and dies with it. This process must never have started a thread.
std::string in_own_process(const Limits& limits,
                           const std::function<std::string(const EndOfLimits&)>& work);

}  // namespace manystar::experiments
