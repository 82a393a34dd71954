#include "manystar/generate.hpp"
#include "manystar/names.hpp"
#include "solvers/built_in.hpp"
#include "viewer/replies.hpp"

namespace manystar::viewer {
namespace {

Json describe(const SolverInfo& solver) {
  const bool emulated = needs_emulation(solver);
  return {{"name", solver.name},
          {"summary", solver.summary},
          {"emulated", emulated},
          {"unavailable", solver.unavailable ? solver.unavailable(emulated) : ""},
          {"repairs", repairs(solver)},
          {"honours",
           {{"heuristic", solver.has(Feature::heuristic)},
            {"tie-break", solver.has(Feature::tie_break)},
            {"weight", solver.has(Feature::weight)},
            {"queues", solver.has(Feature::queues)},
            {"plain", solver.tests_components}}}};
}

template <class Enum>
Json choices() {
  const Names names = names_of(Enum{});
  return std::vector(names.begin(), names.end());
}

}  // namespace

bool repairs(const SolverInfo& solver) { return solver.name == dstar_lite_solver().name; }

bool needs_emulation(const SolverInfo& solver) {
  return solver.has(Feature::emulate_gpu) && solver.unavailable &&
         !solver.unavailable(false).empty();
}

std::string catalogue_reply() {
  Json watchable = Json::array();
  for (const SolverInfo& solver : solvers()) {
    if (solver.has(Feature::trace)) watchable.push_back(describe(solver));
  }
  return encode({{"solvers", watchable},
                 {"moves", choices<Moves>()},
                 {"heuristics", choices<Heuristic>()},
                 {"tieBreaks", choices<TieBreak>()},
                 {"maxQueues", max_queues},
                 {"maxBytes", max_message_bytes},
                 {"kinds", map_kinds()}});
}

}  // namespace manystar::viewer
