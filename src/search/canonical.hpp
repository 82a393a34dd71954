#pragma once

#include <array>
#include <cstdint>

#include "manystar/core/geometry.hpp"

namespace manystar {

/// Stands for the direction of arrival at the start, where every legal move is a successor.
inline constexpr int no_arrival = direction_count;

/// The directions worth following, by direction of arrival and byte of legal moves.
using SuccessorTable = std::array<std::array<std::uint8_t, 256>, direction_count + 1>;

SuccessorTable all_successors();

/// Drops a move if the parent has a shorter way to its target, or an equally short one that is
/// canonical: diagonal first, or with four moves, horizontal first (Harabor and Grastien, 2011).
/// Each cell keeps the optimal last move of the highest rank, so costs stay optimal.
SuccessorTable canonical_successors(Moves moves);

}  // namespace manystar
