#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "manystar/field.hpp"
#include "manystar/generate.hpp"
#include "manystar/options.hpp"
#include "runner/isolation.hpp"

namespace manystar::experiments {

/// Keys and values as the file gives them.
using Settings = std::map<std::string, std::string>;

/// A map and its queries, each from a file or generated.
struct Workload {
  std::string name;
  /// Common to workloads that differ only in their size, seeds and number of queries.
  std::string family;
  std::filesystem::path map_file;
  std::optional<double> blocked;
  std::optional<MapRecipe> recipe;
  std::filesystem::path query_file;
  /// The job is a distance field to each query's goal.
  bool fields = false;
  bool corners = false;
  std::size_t count = 0;
  std::uint64_t seed = 1;
  /// Keeps this many evenly spaced queries.
  std::optional<std::size_t> sample;
  /// How many times over the queries are asked.
  std::size_t repeat = 1;
};

/// An outside program that speaks the protocol of the Grid-based Path Planning Competition.
struct Peer {
  std::filesystem::path program;
  /// Why it cannot run; empty if it can.
  std::string absence;
  bool is_optimal = true;
};

/// A solver with its options.
struct Contender {
  std::string name;
  /// Common to contenders that differ only in what is `swept`.
  std::string series;
  Settings settings;
  Settings swept;
  Options options;
  FieldType dtype = FieldType::float64;
  bool on_device = false;
  std::optional<Peer> peer;
  /// Runs on this many evenly spaced queries, for baselines that are too slow for all.
  std::optional<std::size_t> sample;
};

struct Experiment {
  std::string name;
  unsigned repetitions = 1;
  /// Queries before the timed ones. By default a twentieth of them, and at least one a thread.
  std::optional<std::size_t> warm_up;
  bool per_query = false;
  Limits limits = {.seconds = 3600};
  std::vector<Workload> workloads;
  std::vector<Contender> contenders;
  /// Tells this experiment's rows from another's.
  std::string fingerprint;
};

/// An `InputError` names the file, the line and the cause.
Experiment load_experiment(const std::filesystem::path& file, bool emulate_gpu);

}  // namespace manystar::experiments
