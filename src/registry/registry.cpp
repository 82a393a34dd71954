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
      reference_solver(),
      astar_solver(),
      jps_solver(),
      gpu_queues_solver(),
  };
  return entries;
}

template <class T>
bool contains(const std::vector<T>& values, T value) {
  return std::find(values.begin(), values.end(), value) != values.end();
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
  return {};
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
