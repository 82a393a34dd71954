// The little of MPI that a batch needs. It is in a module of its own, which is loaded only under a
// launcher, so that the command starts quickly and runs where there is no MPI.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace manystar {

/// One thread at a time may call it. A failure of MPI itself ends the job.
class Ranks {
 public:
  virtual ~Ranks() = default;

  virtual void send(int to, std::string_view bytes) = 0;
  virtual std::string receive(int from) = 0;
  /// A rank whose message is waiting.
  virtual std::optional<int> sender() = 0;
  /// Ends every rank.
  virtual void abort(int exit_status) = 0;

  int own = 0;
  int count = 1;
  /// The same, among the ranks on this computer.
  int local_own = 0;
  int local_count = 1;
};

}  // namespace manystar

/// The module's entry. The caller owns the result.
extern "C" manystar::Ranks* manystar_join_ranks();
