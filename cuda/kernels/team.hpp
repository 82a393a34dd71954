// The threads that work on one query together: a block, or the whole device.
#pragma once

#include "runtime/span.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// How many words of zeroed global memory the teams of a launch share.
inline constexpr std::size_t team_words = 2;
/// How much of the start of shared memory a team uses.
inline constexpr unsigned team_shared_bytes = sizeof(std::uint64_t);

class BlockTeam {
 public:
  static constexpr bool cooperative = false;

  MANYSTAR_DEVICE BlockTeam(Thread thread, Span<std::uint64_t> words)
      : thread_(thread), claimed_(words) {}

  MANYSTAR_DEVICE unsigned number() const { return thread_.block(); }
  MANYSTAR_DEVICE unsigned member() const { return thread_.index(); }
  MANYSTAR_DEVICE unsigned size() const { return thread_.block_size(); }
  MANYSTAR_DEVICE void sync() const { thread_.sync_block(); }
  MANYSTAR_DEVICE bool any(bool vote) const { return thread_.any_in_block(vote); }

  /// A barrier, which must be followed by another before the next call.
  MANYSTAR_DEVICE std::uint64_t next_job() const {
    const Span<std::uint64_t> job = {static_cast<std::uint64_t*>(thread_.shared_memory()), 1};
    if (member() == 0) job.store(0, claimed_.atomic_add(0, 1));
    sync();
    return job.load(0);
  }

 private:
  Thread thread_;
  Span<std::uint64_t> claimed_;
};

class GridTeam {
 public:
  static constexpr bool cooperative = true;

  MANYSTAR_DEVICE GridTeam(Thread thread, Span<std::uint64_t> words)
      : thread_(thread), ballots_(words) {}

  MANYSTAR_DEVICE static unsigned number() { return 0; }
  MANYSTAR_DEVICE unsigned member() const {
    return thread_.block() * thread_.block_size() + thread_.index();
  }
  MANYSTAR_DEVICE unsigned size() const { return thread_.block_count() * thread_.block_size(); }
  MANYSTAR_DEVICE void sync() const { thread_.sync_grid(); }

  /// A yes writes the ballot's number, so nothing is reset. Two words take turns, because a fast
  /// block may vote again before a slow one has read the result.
  MANYSTAR_DEVICE bool any(bool vote) {
    ++ballot_;
    if (thread_.any_in_block(vote) && thread_.index() == 0)
      ballots_.atomic_store(ballot_ % 2, ballot_);
    sync();
    return ballots_.load(ballot_ % 2) == ballot_;
  }

  MANYSTAR_DEVICE std::uint64_t next_job() {
    sync();
    return jobs_++;
  }

 private:
  Thread thread_;
  Span<std::uint64_t> ballots_;
  std::uint64_t ballot_ = 0;
  std::uint64_t jobs_ = 0;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
