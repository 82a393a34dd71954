#include "mpi/ranks.hpp"

#include <mpi.h>

#include <algorithm>

namespace manystar {
namespace {

/// MPI counts in `int`s, so long messages go in parts. A shorter part is the last.
constexpr int part_size = 1 << 30;

class MpiRanks final : public Ranks {
 public:
  MpiRanks() {
    int provided = 0;
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &own);
    MPI_Comm_size(MPI_COMM_WORLD, &count);
    MPI_Comm local = MPI_COMM_NULL;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, own, MPI_INFO_NULL, &local);
    MPI_Comm_rank(local, &local_own);
    MPI_Comm_size(local, &local_count);
    MPI_Comm_free(&local);
  }
  ~MpiRanks() override { MPI_Finalize(); }

  void send(int to, std::string_view bytes) override {
    for (int size = part_size; size == part_size; bytes.remove_prefix(size)) {
      size = static_cast<int>(std::min<std::size_t>(bytes.size(), part_size));
      MPI_Send(bytes.data(), size, MPI_BYTE, to, 0, MPI_COMM_WORLD);
    }
  }

  std::string receive(int from) override {
    std::string bytes;
    for (int size = part_size; size == part_size;) {
      MPI_Status status;
      MPI_Probe(from, 0, MPI_COMM_WORLD, &status);
      MPI_Get_count(&status, MPI_BYTE, &size);
      bytes.resize(bytes.size() + size);
      MPI_Recv(&bytes[bytes.size() - size], size, MPI_BYTE, from, 0, MPI_COMM_WORLD, &status);
    }
    return bytes;
  }

  std::optional<int> sender() override {
    int is_waiting = 0;
    MPI_Status status;
    MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &is_waiting, &status);
    return is_waiting != 0 ? std::optional(status.MPI_SOURCE) : std::nullopt;
  }

  void abort(int exit_status) override { MPI_Abort(MPI_COMM_WORLD, exit_status); }
};

}  // namespace
}  // namespace manystar

manystar::Ranks* manystar_join_ranks() { return new manystar::MpiRanks(); }
