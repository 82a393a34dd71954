// Running under `mpirun` or `srun`.
#pragma once

#include <memory>

#include "manystar/options.hpp"
#include "mpi/ranks.hpp"

namespace manystar::cli {

/// Null unless a launcher has started several copies of this program.
std::unique_ptr<Ranks> join_ranks();

/// Gives this rank its own GPU and its share of the memory, and of the cores if the launcher has
/// not.
void share_computer(const Ranks& ranks, Options& options);

}  // namespace manystar::cli
