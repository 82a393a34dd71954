#pragma once

#include "cli/rows.hpp"
#include "mpi/ranks.hpp"

namespace manystar::cli {

/// Answers a chunk on all ranks, each of which must call it. Rank 0 deals out pieces as the ranks
/// ask for them, works on pieces itself, and is the one to get the rows, in order, and the tally.
Tally spread(Ranks& ranks, Solver& solver, RowMaker& rows, const Chunk& chunk,
             const TextSink& sink);

/// Throws `InputError` on a rank whose `what` is not rank 0's.
void require_agreement(Ranks& ranks, const std::string& value, std::string_view what);

}  // namespace manystar::cli
