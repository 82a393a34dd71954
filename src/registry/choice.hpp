// From a map and options to the solver that runs, and what it then guarantees.
#pragma once

#include <string_view>
#include <vector>

#include "manystar/registry.hpp"

namespace manystar {

/// An option that was given and that not every solver honours.
struct Request {
  Feature feature;
  std::string_view option;
};

std::vector<Request> requests(const Options& options);

/// Whether the options leave `auto` a choice.
bool leaves_auto_free(const Options& options);

/// Resolves `auto` from the map alone. Throws `InputError` if the solver cannot honour the map or
/// the options, and `ResourceError` if it cannot run here.
SolverInfo choose_solver(const Map& map, const Options& options);

/// The same for distance fields.
SolverInfo choose_field_solver(const Map& map, const FieldOptions& options);

Guarantee guarantee_under(const SolverInfo& solver, const Map& map, const Options& options);

}  // namespace manystar
