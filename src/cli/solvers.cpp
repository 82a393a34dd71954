#include <fmt/format.h>

#include "cli/commands.hpp"
#include "io/output_file.hpp"
#include "manystar/names.hpp"
#include "manystar/registry.hpp"

namespace manystar::cli {
namespace {

template <class Enum>
std::string listed(const std::vector<Enum>& values) {
  std::string text;
  for (const Enum value : values) text.append(text.empty() ? "" : ", ").append(name(value));
  return text;
}

std::string availability(const SolverInfo& solver) {
  const std::string reason = solver.unavailable ? solver.unavailable(false) : "";
  if (reason.empty()) return "";
  const bool emulates = solver.has(Feature::emulate_gpu) && solver.unavailable(true).empty();
  return fmt::format("{:15}unavailable: {}{}\n", "", reason,
                     emulates ? "; runs with --emulate-gpu" : "");
}

}  // namespace

ExitStatus list_solvers() {
  std::string text;
  for (const SolverInfo& solver : solvers()) {
    const bool any_moves = solver.moves.size() == names_of(Moves{}).size();
    text += fmt::format("{:14} {}\n{:15}{}{}; {}\n{}", solver.name, solver.summary, "",
                        listed(solver.domains),
                        any_moves ? "" : fmt::format(" ({} moves)", listed(solver.moves)),
                        solver.guarantee.describe(), availability(solver));
  }
  text += fmt::format("{:14} Whichever optimal CPU solver ends the job soonest\n", "auto");
  OutputFile("-").write(text);
  return ran;
}

}  // namespace manystar::cli
