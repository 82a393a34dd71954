// The spelling of each enumeration in files, options and messages.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "manystar/field.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"

namespace manystar {

using Names = std::span<const std::string_view>;

/// The names of all values of the argument's type, in order.
Names names_of(Status);
Names names_of(Moves);
Names names_of(DomainKind);
Names names_of(Heuristic);
Names names_of(TieBreak);
Names names_of(OpenList);
Names names_of(PathDetail);
Names names_of(FieldType);

template <class Enum>
std::string_view name(Enum value) {
  return names_of(value)[static_cast<std::size_t>(value)];
}

/// Throws `InputError`, naming `what` and the choices, if `text` is not among them.
std::size_t position_among(Names names, std::string_view text, std::string_view what);

template <class Enum>
Enum from_name(std::string_view text, std::string_view what) {
  return static_cast<Enum>(position_among(names_of(Enum{}), text, what));
}

}  // namespace manystar
