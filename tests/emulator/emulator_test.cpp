// The emulator stands in for a GPU in CI, so each of its checks is shown to fail.

#include <gtest/gtest.h>

#include <set>

#include "manystar/manystar.hpp"
#include "runtime/device_array.hpp"
#include "support/files.hpp"

namespace manystar::gpu {
namespace {

using Sabotage = KernelSettings::Sabotage;
using Ints = Span<int>;

template <class Action>
std::string fault_of(const Action& action) {
  try {
    action();
  } catch (const KernelFault& fault) {
    return fault.what();
  }
  return "none";
}

std::string fault_in(void (*kernel)(Thread, Ints), LaunchShape shape) {
  DeviceArray<int> memory;
  memory.assign(8, 0);
  return fault_of([&] {
    Device({.check_races = true}).launch([&](Thread t) { kernel(t, memory.span()); }, shape);
  });
}

enum class Barrier { none, block, grid };

template <Barrier barrier>
void write_then_read(Thread thread, Ints ints) {
  if (thread.block() == 0 && thread.index() == 0) ints.store(0, 1);
  if (barrier == Barrier::block) thread.sync_block();
  if (barrier == Barrier::grid) thread.sync_grid();
  ints.load(0);
}

TEST(Emulator, ABarrierOrdersOnlyThoseWhoTakePart) {
  EXPECT_CONTAINS(fault_in(write_then_read<Barrier::none>, {1, 4}), "data race");
  EXPECT_EQ(fault_in(write_then_read<Barrier::block>, {1, 4}), "none");
  EXPECT_CONTAINS(fault_in(write_then_read<Barrier::block>, {2, 4}), "data race");
  EXPECT_EQ(fault_in(write_then_read<Barrier::grid>, {2, 4, 0, true}), "none");
  EXPECT_CONTAINS(fault_in(write_then_read<Barrier::grid>, {2, 4}), "cooperative");
}

TEST(Emulator, AtomicsRaceOnlyWithPlainAccesses) {
  EXPECT_EQ(fault_in([](Thread, Ints ints) { ints.atomic_add(0, 1); }, {2, 4}), "none");
  EXPECT_CONTAINS(fault_in([](Thread, Ints ints) { ints.atomic_add(0, ints.load(0)); }, {1, 2}),
                  "data race");
}

TEST(Emulator, FindsADivergentBarrierAndAStrayAccess) {
  const auto diverge = [](Thread thread, Ints) {
    if (thread.index() != 2) thread.sync_block();
  };
  EXPECT_CONTAINS(fault_in(diverge, {1, 4}), "never reach");
  EXPECT_CONTAINS(fault_in([](Thread thread, Ints ints) { ints.store(thread.index(), 0); }, {1, 9}),
                  "out of bounds");
}

TEST(Emulator, PoisonsFreshMemory) {
  DeviceArray<int> memory;
  memory.resize(2);
  const auto copy_shared = [&](Thread thread) {
    memory.span().store(1, *static_cast<int*>(thread.shared_memory()));
  };
  Device({}).launch(copy_shared, {1, 1, sizeof(int)});
  EXPECT_EQ(memory.download(), std::vector<int>(2, 0x01010101));
}

TEST(Emulator, TheSeedPicksTheSchedule) {
  const auto order_under = [](std::uint64_t seed) {
    std::vector<unsigned> order;
    Device({.schedule_seed = seed})
        .launch([&](Thread t) { order.push_back(8 * t.block() + t.index()); }, {2, 8});
    return order;
  };
  EXPECT_EQ(order_under(1), order_under(1));
  EXPECT_EQ(std::set({order_under(1), order_under(2), order_under(3)}).size(), 3U);
}

TEST(Emulator, CatchesABrokenSearchKernel) {
  const Map map = generate_map({"random", 70, 40, 1});
  for (const auto& [solver, queues] :
       {std::pair{"gpu-queues", 16U}, {"gpu-queues", 64U}, {"gpu-tiles", 4U}}) {
    Options options = {
        .solver = solver, .queues = queues, .emulate_gpu = true, .kernel = {.check_races = true}};
    const auto fault_under = [&](Sabotage sabotage) {
      options.kernel.sabotage = sabotage;
      return fault_of([&] { Solver(map, options).solve(corner_to_corner(map)); });
    };
    EXPECT_EQ(fault_under(Sabotage::none), "none");
    EXPECT_NE(fault_under(Sabotage::skip_barriers), "none");
    EXPECT_CONTAINS(fault_under(Sabotage::plain_minimum), "data race");
  }
}

}  // namespace
}  // namespace manystar::gpu
