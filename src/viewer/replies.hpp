// What the page can ask for. No reply depends on an earlier one: the page holds all state.
#pragma once

#include <atomic>

#include "manystar/registry.hpp"
#include "viewer/message.hpp"

namespace manystar::viewer {

/// The solvers that can be watched, and the values of their options.
std::string catalogue_reply();

/// A grid, with a start and a goal to begin with.
std::string map_reply(const Map& map, std::string_view name);
std::string generated_map_reply(const Message& request);
std::string uploaded_map_reply(const Message& request);

/// The events of a search, and its result.
std::string search_reply(Message request, const std::atomic<bool>& abandoned);

/// More would make the emulator slow, and a kernel cannot be interrupted.
inline constexpr unsigned max_queues = 128;

/// Whether it is the solver that `Replanner` runs.
bool repairs(const SolverInfo& solver);
bool needs_emulation(const SolverInfo& solver);

}  // namespace manystar::viewer
