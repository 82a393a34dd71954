#pragma once

#include "batch/summary.hpp"

namespace manystar::experiments {

/// This build and this computer.
Json describe_machine();

}  // namespace manystar::experiments
