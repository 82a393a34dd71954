#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "manystar/engine.hpp"
#include "manystar/field.hpp"
#include "manystar/guarantee.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar {

/// An option that only some solvers honour.
enum class Feature : std::uint8_t {
  heuristic,
  custom_heuristic,
  cluster_size,
  index,
  weight,
  tie_break,
  open_list,
  max_expansions,
  max_cost,
  queues,
  emulate_gpu,
  trace
};

/// Describes a solver to the command line, the experiments and the conformance tests.
struct SolverInfo {
  std::string name;
  std::string summary;
  std::vector<DomainKind> domains;
  std::vector<Moves> moves = {Moves::octile, Moves::four, Moves::king};
  /// With the default heuristic and weight.
  Guarantee guarantee{};
  std::vector<Feature> features{};
  /// Whether a goal in another component is answered without a search, unless `plain` is set.
  bool tests_components = true;
  /// False for a solver whose work is not expansions, and that has counters of its own.
  bool counts_expansions = true;
  bool gives_paths = true;
  /// If set, queries with a common end may share one search. It gives how many of the solver's own
  /// searches cost as much as that one.
  std::function<double(const Map&)> sharing_pays_at{};
  std::optional<std::uint64_t> default_max_expansions{};
  /// Gives a reason for refusing that the fields above cannot express, or nothing.
  std::function<std::string(const Map&, const Options&)> objection{};
  /// Gives the reason why it cannot run here, or nothing. Unset, it always can.
  std::function<std::string(bool emulate_gpu)> unavailable{};
  /// Does the work on the map alone. The map and the options outlive the engine.
  std::function<std::unique_ptr<Engine>(const Map&, const Options&)> prepare{};
  /// The same for distance fields, if it makes them.
  std::function<std::unique_ptr<FieldEngine>(const Map&, const FieldOptions&)> prepare_fields{};

  bool has(Feature feature) const;
  /// Why it cannot honour this map and these options; empty if it can.
  std::string refusal(const Map& map, const Options& options) const;
};

std::vector<SolverInfo> solvers();

/// Throws `InputError` on an unknown name.
SolverInfo find_solver(std::string_view name);

/// Adds a solver of your own. Throws `InputError` if the name is taken.
void register_solver(SolverInfo info);

}  // namespace manystar
