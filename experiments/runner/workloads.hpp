#pragma once

#include "runner/yaml_entries.hpp"

namespace manystar::experiments {

/// An entry of `maps`: one workload, or one for each file that its pattern matches.
std::vector<Workload> read_workloads(const YAML::Node& node, Sweep& sweep,
                                     const std::filesystem::path& folder);

}  // namespace manystar::experiments
