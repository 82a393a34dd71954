#include "cli/launcher.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "io/text.hpp"
#include "system/resources.hpp"

namespace manystar::cli {
namespace {

/// As Open MPI, and MPICH and its kin, announce it; under PMIx, as Slurm does.
int launched_copies() {
  const bool has_pmix = std::getenv("PMIX_RANK") != nullptr;
  for (const char* name :
       {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", has_pmix ? "SLURM_STEP_NUM_TASKS" : ""}) {
    if (const char* value = std::getenv(name)) return parse_number<int>(value, name);
  }
  return 1;
}

}  // namespace

std::unique_ptr<Ranks> join_ranks() {
  const int copies = launched_copies();
  if (copies <= 1) return nullptr;
  const auto folder = std::filesystem::read_symlink("/proc/self/exe").parent_path();
  const auto in_build = folder / "manystar-mpi.so";
  const auto module = exists(in_build) ? in_build : folder / "../lib/manystar/manystar-mpi.so";
  // MPI's own plug-ins need its symbols to be global.
  void* library = dlopen(module.c_str(), RTLD_NOW | RTLD_GLOBAL);
  void* entry = library != nullptr ? dlsym(library, "manystar_join_ranks") : nullptr;
  if (entry == nullptr)
    throw ResourceError(fmt::format("{} ranks were started, but this build has no usable MPI: {}",
                                    copies, dlerror()));
  std::unique_ptr<Ranks> ranks(reinterpret_cast<decltype(&manystar_join_ranks)>(entry)());
  if (ranks->count != copies)
    throw ResourceError(
        "the launcher is from another MPI than the one that manystar was built with");
  return ranks;
}

void share_computer(const Ranks& ranks, Options& options) {
  options.kernel.gpu_number = ranks.local_own;
  // What the others have loaded is gone already, and what this rank has loaded counts toward its
  // share.
  keep_memory_within(peak_memory_of(getpid()) +
                     available_memory() / static_cast<std::size_t>(ranks.local_count));
  const bool has_every_core = available_threads() == sysconf(_SC_NPROCESSORS_ONLN);
  if (!options.threads && has_every_core)
    options.threads = std::max(1U, available_threads() / static_cast<unsigned>(ranks.local_count));
}

}  // namespace manystar::cli
