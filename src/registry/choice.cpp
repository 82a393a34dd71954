#include "registry/choice.hpp"

#include <algorithm>

#include "manystar/error.hpp"
#include "search/heuristics.hpp"
#include "search/jump_scanner.hpp"

namespace manystar {
namespace {

SolverInfo choose_automatically(const Map& map, const Options& options) {
  if (options.emulate_gpu || options.queues) {
    throw InputError("auto does not pick a GPU solver; name one, as in --solver gpu-tiles");
  }
  if (options.cluster_size) throw InputError("auto does not pick hpa, which --cluster-size is for");
  if (options.index) return find_solver("labels");
  const char* by_kind = map.is_graph()             ? "bidirectional"
                        : map.grid().is_weighted() ? "tiles"
                                                   : "jps";
  SolverInfo fastest = find_solver(by_kind);
  const bool suits = leaves_auto_free(options) && fastest.refusal(map, options).empty() &&
                     (fastest.name != "jps" || !is_cluttered(map.grid()));
  return suits ? fastest : find_solver("astar");
}

bool moves_are_equally_long(const Map& map, Moves moves) {
  return map.kind() == DomainKind::uniform_grid && moves != Moves::octile;
}

}  // namespace

std::vector<Request> requests(const Options& options) {
  std::vector<Request> given;
  const auto note = [&](bool is_given, Feature feature, std::string_view option) {
    if (is_given) given.push_back({feature, option});
  };
  note(options.heuristic.has_value(), Feature::heuristic, "heuristic");
  note(bool(options.custom_heuristic), Feature::custom_heuristic,
       "heuristic with a custom function");
  note(options.cluster_size.has_value(), Feature::cluster_size, "cluster-size");
  note(options.index.has_value(), Feature::index, "index");
  note(options.weight.has_value(), Feature::weight, "weight");
  note(options.tie_break != TieBreak::automatic, Feature::tie_break, "tie-break");
  note(options.open_list != OpenList::automatic, Feature::open_list, "open-list");
  note(options.max_expansions.has_value(), Feature::max_expansions, "max-expansions");
  note(options.max_cost.has_value(), Feature::max_cost, "max-cost");
  note(options.queues.has_value(), Feature::queues, "queues");
  note(options.emulate_gpu, Feature::emulate_gpu, "emulate-gpu");
  note(options.trace, Feature::trace, "trace");
  return given;
}

bool leaves_auto_free(const Options& options) {
  const std::vector<Request> given = requests(options);
  return !options.plain && std::all_of(given.begin(), given.end(), [](const Request& request) {
    return request.feature == Feature::max_cost;
  });
}

SolverInfo choose_solver(const Map& map, const Options& options) {
  check_ranges(options);
  SolverInfo solver =
      options.solver == "auto" ? choose_automatically(map, options) : find_solver(options.solver);
  if (const std::string reason = solver.refusal(map, options); !reason.empty()) {
    throw InputError(reason);
  }
  const std::string missing = solver.unavailable ? solver.unavailable(options.emulate_gpu) : "";
  if (!missing.empty()) throw ResourceError(solver.name + " cannot run here: " + missing);
  return solver;
}

SolverInfo choose_field_solver(const Map& map, const FieldOptions& options) {
  Options search = options.search;
  for (const Request& request : requests(search)) {
    if (request.feature == Feature::emulate_gpu || request.feature == Feature::queues) continue;
    throw InputError("a field cannot honour --" + std::string(request.option));
  }
  if (search.solver == "auto" && requests(search).empty()) {
    const bool suits_tiles = find_solver("tiles").refusal(map, search).empty();
    search.solver = moves_are_equally_long(map, search.moves) ? "bfs"
                    : suits_tiles                             ? "tiles"
                                                              : "dijkstra";
  }
  SolverInfo solver = choose_solver(map, search);
  if (!solver.prepare_fields)
    throw InputError(solver.name + " makes no fields; dijkstra, bfs, tiles and gpu-tiles do");
  if (solver.guarantee.kind == Guarantee::Kind::fewest_moves &&
      !moves_are_equally_long(map, search.moves)) {
    throw InputError(solver.name + " makes fields only of uniform grids under four or king moves");
  }
  if (options.on_device && !solver.has(Feature::emulate_gpu))
    throw InputError(solver.name + " has no device to leave tables on");
  return solver;
}

Guarantee guarantee_under(const SolverInfo& solver, const Map& map, const Options& options) {
  Guarantee guarantee = solver.guarantee;
  if (guarantee.kind != Guarantee::Kind::bounded) return guarantee;
  guarantee.factor *= std::max(1.0, options.weight.value_or(1) * overestimation(map, options));
  return guarantee;
}

}  // namespace manystar
