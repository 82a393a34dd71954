#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "manystar/field.hpp"
#include "manystar/generate.hpp"
#include "manystar/options.hpp"

namespace manystar::experiments {

/// A map and its queries, each from a file or generated.
struct Workload {
  std::string name;
  std::filesystem::path map_file;
  std::optional<double> blocked;
  std::optional<MapRecipe> recipe;
  std::filesystem::path query_file;
  /// The job is a distance field to each query's goal.
  bool fields = false;
  bool corners = false;
  std::size_t count = 0;
  std::uint64_t seed = 1;
  /// How many times over the queries are asked.
  std::size_t repeat = 1;
};

/// A solver with its options.
struct Contender {
  std::string name;
  Options options;
  FieldType dtype = FieldType::float64;
  bool on_device = false;
  /// The options as the file gives them.
  std::map<std::string, std::string> settings;
  /// Runs on this many evenly spaced queries, for baselines that are too slow for all.
  std::optional<std::size_t> sample;
};

struct Experiment {
  std::string name;
  unsigned repetitions = 1;
  std::vector<Workload> workloads;
  std::vector<Contender> contenders;
  /// Tells this experiment's rows from another's.
  std::string fingerprint;
};

/// An `InputError` names the file, the line and the cause.
Experiment load_experiment(const std::filesystem::path& file, bool emulate_gpu);

}  // namespace manystar::experiments
