#include "emulator/emulator.hpp"

#include <fmt/format.h>
#include <sanitizer/asan_interface.h>

#include <numeric>

namespace manystar::gpu {
namespace {

namespace context = boost::context::detail;
using Sabotage = KernelSettings::Sabotage;

constexpr std::size_t stack_bytes = std::size_t{64} << 10;

thread_local Emulator* launching = nullptr;

}  // namespace

Emulator::Emulator(const KernelSettings& settings)
    : settings_(settings), random_(settings.schedule_seed) {}

Emulator& Emulator::current() { return *launching; }

void Emulator::fiber_main(context::transfer_t from) {
  Emulator& self = current();
  self.scheduler_ = from.fctx;
  (*self.kernel_)(self.running_ / self.shape_.threads, self.running_ % self.shape_.threads);
  ++self.finished_;
  self.suspend();
}

void Emulator::start_fibers() {
  const std::size_t count = std::size_t{shape_.blocks} * shape_.threads;
  while (stacks_.size() < count)
    stacks_.push_back(std::make_unique_for_overwrite<char[]>(stack_bytes));
  fibers_.resize(count);
  for (std::size_t i = 0; i < count; ++i) {
    // The stack's last fiber never returned from its frames.
    ASAN_UNPOISON_MEMORY_REGION(stacks_[i].get(), stack_bytes);
    fibers_[i] = context::make_fcontext(stacks_[i].get() + stack_bytes, stack_bytes, fiber_main);
  }
  ready_.resize(count);
  std::iota(ready_.begin(), ready_.end(), 0U);
}

void Emulator::launch(LaunchShape shape, const std::function<void(unsigned, unsigned)>& kernel) {
  launching = this;
  shape_ = shape;
  kernel_ = &kernel;
  finished_ = 0;
  fault_ = nullptr;
  atomics_per_switch_ = 1U << random_.below(5);
  blocks_.assign(shape.blocks, {{}, {}, std::vector<unsigned char>(shape.shared_bytes, poison)});
  grid_barrier_ = {};
  races_.forget_all();
  start_fibers();

  while (!ready_.empty() && fault_ == nullptr) {
    std::swap(ready_[random_.below(ready_.size())], ready_.back());
    running_ = ready_.back();
    running_block_ = running_ / shape_.threads;
    ready_.pop_back();
    fibers_[running_] = context::jump_fcontext(fibers_[running_], nullptr).fctx;
  }
  if (fault_ != nullptr) {
    throw KernelFault(fmt::format("{} in block {}, thread {}", fault_, running_ / shape.threads,
                                  running_ % shape.threads));
  }
  if (finished_ != fibers_.size()) {
    throw KernelFault(fmt::format("{} threads wait at a barrier that others never reach",
                                  fibers_.size() - finished_));
  }
}

void Emulator::suspend() { scheduler_ = context::jump_fcontext(scheduler_, nullptr).fctx; }

void Emulator::fail(const char* fault) {
  fault_ = fault;
  suspend();
}

std::uint64_t Emulator::wait_at(Barrier& barrier, std::size_t members, std::uint64_t value) {
  barrier.least = std::min(barrier.least, value);
  barrier.waiting.push_back(running_);
  if (barrier.waiting.size() == members) {
    ready_.insert(ready_.end(), barrier.waiting.begin(), barrier.waiting.end());
    barrier.waiting.clear();
    barrier.result = std::exchange(barrier.least, UINT64_MAX);
    ++barrier.times_passed;
    if (&barrier == &grid_barrier_) races_.pass_grid_barrier();
  }
  suspend();
  return barrier.result;
}

void* Emulator::shared_memory() { return running_block().shared_memory.data(); }

bool Emulator::any_in_block(bool vote) {
  return wait_at(running_block().barrier, shape_.threads, vote ? 0 : 1) == 0;
}

std::uint64_t Emulator::least_in_warp(std::uint64_t value) {
  if (shape_.threads != warp_size) fail("a shuffle in a block that is not one warp");
  return wait_at(running_block().shuffle, warp_size, value);
}

void Emulator::sync_block() {
  if (settings_.sabotage != Sabotage::skip_barriers) any_in_block(false);
}

void Emulator::sync_grid() {
  if (!shape_.cooperative) fail("a grid barrier without a cooperative launch");
  if (settings_.sabotage != Sabotage::skip_barriers) wait_at(grid_barrier_, fibers_.size(), 0);
}

void Emulator::note_access(const void* element, bool in_bounds, Access access) {
  if (!in_bounds) fail("an access out of bounds");
  if (access == Access::atomic_minimum && settings_.sabotage == Sabotage::plain_minimum)
    access = Access::write;
  if (access >= Access::atomic_read && random_.below(atomics_per_switch_) == 0) {
    ready_.push_back(running_);
    suspend();
  }
  if (!settings_.check_races) return;
  const RaceChecker::Accessor accessor = {running_block_, running_,
                                          running_block().barrier.times_passed};
  if (!races_.admits(element, access, accessor)) fail("a data race");
}

}  // namespace manystar::gpu
