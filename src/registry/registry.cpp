#include "manystar/registry.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "manystar/error.hpp"
#include "manystar/names.hpp"
#include "registry/choice.hpp"
#include "solvers/built_in.hpp"

namespace manystar {
namespace {

std::mutex registry_mutex;

std::vector<SolverInfo>& registry() {
  static std::vector<SolverInfo> entries = {
      reference_solver(), astar_solver(),      dijkstra_solver(),   bidirectional_solver(),
      ida_solver(),       bfs_solver(),        greedy_solver(),     jps_solver(),
      theta_solver(),     hpa_solver(),        dstar_lite_solver(), labels_solver(),
      tiles_solver(),     gpu_queues_solver(), gpu_tiles_solver(),  gpu_labels_solver(),
  };
  return entries;
}

template <class T>
bool contains(const std::vector<T>& values, T value) {
  return std::find(values.begin(), values.end(), value) != values.end();
}

/// Why no solver could honour the options on this map; empty if one could.
std::string misfit(const Map& map, const Options& options) {
  if (!map.is_graph()) return {};
  if (options.moves != Moves::octile) return "--moves is for grids";
  if (options.tie_break == TieBreak::straight) return "--tie-break straight is for grids";
  const Heuristic heuristic = options.heuristic.value_or(Heuristic::zero);
  if (heuristic == Heuristic::zero || heuristic == Heuristic::landmarks) return {};
  if (heuristic != Heuristic::euclidean)
    return fmt::format("--heuristic {} is for grids", name(heuristic));
  return map.graph().coordinates().empty() ? "--heuristic euclidean needs a graph with coordinates"
                                           : "";
}

}  // namespace

bool SolverInfo::has(Feature feature) const { return contains(features, feature); }

std::string SolverInfo::refusal(const Map& map, const Options& options) const {
  if (!contains(domains, map.kind())) {
    return fmt::format("{} does not search {}", name, manystar::name(map.kind()));
  }
  if (!contains(moves, options.moves)) {
    return fmt::format("{} does not search with --moves {}", name, manystar::name(options.moves));
  }
  for (const Request& request : requests(options)) {
    if (!has(request.feature)) return fmt::format("{} cannot honour --{}", name, request.option);
  }
  if (!gives_paths && options.paths != PathDetail::none)
    return name + " gives costs only; add --paths none";
  std::string reason = misfit(map, options);
  if (reason.empty() && objection) reason = objection(map, options);
  return reason.empty() ? reason : fmt::format("{} cannot run: {}", name, reason);
}

std::vector<SolverInfo> solvers() {
  const std::scoped_lock lock(registry_mutex);
  return registry();
}

SolverInfo find_solver(std::string_view name) {
  const std::scoped_lock lock(registry_mutex);
  std::vector<std::string_view> names;
  for (const SolverInfo& info : registry()) names.emplace_back(info.name);
  return registry()[position_among(names, name, "solver")];
}

void register_solver(SolverInfo info) {
  const std::scoped_lock lock(registry_mutex);
  const auto has_the_name = [&](const SolverInfo& other) { return other.name == info.name; };
  if (info.name == "auto" || std::any_of(registry().begin(), registry().end(), has_the_name)) {
    throw InputError(fmt::format("there is a solver named '{}' already", info.name));
  }
  if (!info.prepare) throw InputError(fmt::format("solver '{}' has no `prepare`", info.name));
  registry().push_back(std::move(info));
}

}  // namespace manystar
