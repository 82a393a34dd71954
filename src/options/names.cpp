#include "manystar/names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "manystar/error.hpp"

namespace manystar {
namespace {

using namespace std::string_view_literals;

constexpr std::array statuses = {"found"sv,        "no_path"sv,     "start_blocked"sv,
                                 "goal_blocked"sv, "outside_map"sv, "limit_reached"sv};
constexpr std::array move_rules = {"octile"sv, "four"sv, "king"sv};
constexpr std::array domains = {"uniform grids"sv, "weighted grids"sv, "graphs"sv};
constexpr std::array heuristics = {"zero"sv,      "manhattan"sv, "octile"sv,
                                   "euclidean"sv, "chebyshev"sv, "landmarks"sv};
constexpr std::array tie_breaks = {"auto"sv, "high-g"sv, "low-g"sv, "straight"sv};
constexpr std::array open_lists = {"auto"sv,      "binary"sv, "indexed"sv,
                                   "fibonacci"sv, "array"sv,  "bucket"sv};
constexpr std::array field_types = {"float64"sv, "float32"sv, "uint32"sv, "uint16"sv, "uint8"sv};
constexpr std::array path_details = {"none"sv, "waypoints"sv, "cells"sv};

}  // namespace

Names names_of(Status) { return statuses; }
Names names_of(Moves) { return move_rules; }
Names names_of(DomainKind) { return domains; }
Names names_of(Heuristic) { return heuristics; }
Names names_of(TieBreak) { return tie_breaks; }
Names names_of(OpenList) { return open_lists; }
Names names_of(FieldType) { return field_types; }
Names names_of(PathDetail) { return path_details; }

std::size_t position_among(Names names, std::string_view text, std::string_view what) {
  const auto match = std::find(names.begin(), names.end(), text);
  if (match == names.end()) {
    throw InputError(
        fmt::format("unknown {} '{}'; choose from {}", what, text, fmt::join(names, ", ")));
  }
  return static_cast<std::size_t>(match - names.begin());
}

}  // namespace manystar
