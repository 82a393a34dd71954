// Runs a kernel on the CPU: a fiber a thread, all blocks alive together, switched at barriers and
// atomics in a seeded random order. It cannot show weak memory ordering, or speed.
#pragma once

#include <boost/context/detail/fcontext.hpp>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "emulator/race_checker.hpp"
#include "generate/random.hpp"
#include "manystar/options.hpp"

namespace manystar::gpu {

/// The kernel did something whose result on a GPU is undefined.
class KernelFault : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

class Emulator {
 public:
  /// Fresh device and shared memory is filled with this. As a cost it is too good to be true.
  static constexpr unsigned char poison = 0x01;

  explicit Emulator(const KernelSettings& settings);

  /// Runs `kernel(block, thread)` on every thread. Throws `KernelFault`.
  void launch(LaunchShape shape, const std::function<void(unsigned, unsigned)>& kernel);

  /// The rest is for the running kernel.
  static Emulator& current();
  LaunchShape shape() const { return shape_; }
  void* shared_memory();
  void sync_block();
  bool any_in_block(bool vote);
  std::uint64_t least_in_warp(std::uint64_t value);
  void sync_grid();
  void note_access(const void* element, bool in_bounds, Access access);

 private:
  // Bare contexts, so that a faulty kernel can be abandoned without unwinding through it.
  using Context = boost::context::detail::fcontext_t;

  struct Barrier {
    std::vector<unsigned> waiting;
    std::uint32_t times_passed = 0;
    /// Each thread brings a value, and all leave with the least.
    std::uint64_t least = UINT64_MAX;
    std::uint64_t result = 0;
  };

  struct Block {
    Barrier barrier;
    Barrier shuffle;
    std::vector<unsigned char> shared_memory;
  };

  static void fiber_main(boost::context::detail::transfer_t from);
  void start_fibers();
  Block& running_block() { return blocks_[running_block_]; }
  void suspend();
  std::uint64_t wait_at(Barrier& barrier, std::size_t members, std::uint64_t value);
  void fail(const char* fault);

  KernelSettings settings_;
  Random random_;
  LaunchShape shape_;
  const std::function<void(unsigned, unsigned)>* kernel_ = nullptr;
  std::vector<std::unique_ptr<char[]>> stacks_;
  std::vector<Context> fibers_;
  Context scheduler_ = nullptr;
  std::vector<unsigned> ready_;
  unsigned running_ = 0;
  unsigned running_block_ = 0;
  std::size_t finished_ = 0;
  unsigned atomics_per_switch_ = 1;
  std::vector<Block> blocks_;
  Barrier grid_barrier_;
  RaceChecker races_;
  const char* fault_ = nullptr;
};

}  // namespace manystar::gpu
