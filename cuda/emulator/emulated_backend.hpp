#pragma once

#include <thrust/execution_policy.h>

#include <cstring>
#include <string>

#include "emulator/emulator.hpp"
#include "system/resources.hpp"

#define MANYSTAR_BACKEND emulated
#define MANYSTAR_DEVICE inline
#define MANYSTAR_UNROLL

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

inline void note_access(const void* element, bool in_bounds, Access access) {
  Emulator::current().note_access(element, in_bounds, access);
}

class Thread {
 public:
  Thread(Emulator& emulator, unsigned block, unsigned index)
      : emulator_(&emulator), block_(block), index_(index) {}

  unsigned index() const { return index_; }
  unsigned block() const { return block_; }
  unsigned block_size() const { return emulator_->shape().threads; }
  unsigned block_count() const { return emulator_->shape().blocks; }
  void* shared_memory() const { return emulator_->shared_memory(); }
  void sync_block() const { emulator_->sync_block(); }
  bool any_in_block(bool vote) const { return emulator_->any_in_block(vote); }
  std::uint64_t least_in_warp(std::uint64_t value) const { return emulator_->least_in_warp(value); }
  void sync_grid() const { emulator_->sync_grid(); }

 private:
  Emulator* emulator_;
  unsigned block_;
  unsigned index_;
};

/// A small GPU, so that small tests already span several blocks.
class Device {
 public:
  static constexpr unsigned max_block_size = 32;

  explicit Device(const KernelSettings& settings)
      : emulator_(settings), memory_limit_(settings.memory_limit) {}

  static std::string absence() { return {}; }
  static std::string name() { return "emulated"; }
  static unsigned multiprocessors() { return 2; }
  static auto thrust_policy() { return thrust::host; }
  std::size_t free_memory() const {
    return memory_limit_ != 0 ? memory_limit_ : available_memory() / 2;
  }

  /// Enough for as many queues as a large GPU holds.
  template <class Kernel>
  static unsigned resident_blocks(LaunchShape /*shape*/) {
    return 2048;
  }

  template <class Kernel>
  void launch(const Kernel& kernel, LaunchShape shape) {
    emulator_.launch(
        shape, [&](unsigned block, unsigned index) { kernel(Thread(emulator_, block, index)); });
  }

  static void wait() {}

  static void* allocate(std::size_t bytes) {
    count_that_fits(1, bytes, "the emulated GPU");
    return std::memset(::operator new(bytes), Emulator::poison, bytes);
  }
  static void release(void* memory) noexcept { ::operator delete(memory); }
  static void copy(void* to, const void* from, std::size_t bytes) { std::memcpy(to, from, bytes); }

 private:
  Emulator emulator_;
  std::size_t memory_limit_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
