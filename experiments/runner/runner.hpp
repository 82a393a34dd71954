#pragma once

#include <vector>

#include "batch/summary.hpp"
#include "runner/experiment.hpp"

namespace manystar::experiments {

/// Does each run that has no row in `folder` yet, and returns all rows.
std::vector<Json> run_experiment(const Experiment& experiment, const std::filesystem::path& folder);

}  // namespace manystar::experiments
