#pragma once

#include <string>
#include <vector>

#include "batch/summary.hpp"

namespace manystar::experiments {

/// For each map, a line a solver: its repetition with the median time, or its first wrong one.
std::string comparison_table(const std::vector<Json>& rows);

}  // namespace manystar::experiments
