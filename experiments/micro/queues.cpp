// Each queue at a steady size: pop the best entry, and push one with a higher f.

#include <benchmark/benchmark.h>

#include <array>

#include "generate/random.hpp"
#include "search/bucket_queue.hpp"
#include "search/indexed_heap.hpp"
#include "search/step_queue.hpp"
#include "search/study_queues.hpp"

namespace manystar {
namespace {

/// The steps of the octile heuristic, in thousandths.
constexpr std::array<Cost, StepQueue::lane_count> steps = {0, 586, 828, 1414, 2000, 2828};

/// `push(f, lane)` adds an entry, and `pop()` returns the least f.
template <class Push, class Pop>
void hold(benchmark::State& state, const Push& push, const Pop& pop) {
  Random random(1);
  const auto push_after = [&](Cost f) {
    const unsigned lane = random.below(StepQueue::lane_count);
    push(f + steps[lane], lane);
  };
  for (std::int64_t i = 0; i < state.range(0); ++i) push_after(0);
  for ([[maybe_unused]] auto iteration : state) push_after(pop());
  state.SetItemsProcessed(state.iterations());
}

template <class Queue>
void open_list(benchmark::State& state) {
  // Nodes are used in turn, so that none is queued twice.
  constexpr Node nodes = 1 << 20;
  Queue heap({nodes, {}, steps.back()});
  Node node = 0;
  hold(
      state, [&](Cost f, unsigned /*lane*/) { heap.push(OpenEntry::of(f, 0, node++ % nodes)); },
      [&] { return heap.pop().f; });
}

void step_queue(benchmark::State& state) {
  StepQueue queue;
  hold(
      state,
      [&](Cost f, unsigned lane) {
        queue.push_if(true, {StepQueue::key_of(f, lane), 0, 0});
      },
      [&] { return StepQueue::f_of((queue.has_tie() ? queue.pop_tie() : queue.pop_next()).key); });
}

void bucket_ring(benchmark::State& state) {
  constexpr Cost width = 256;
  BucketRing<Cost> ring(steps.back() / width + 2);
  hold(
      state, [&](Cost f, unsigned /*lane*/) { ring.push(f / width, f); },
      [&] { return ring.pop(); });
}

BENCHMARK(open_list<BinaryHeap>)->Range(64, 1 << 16);
BENCHMARK(open_list<IndexedHeap>)->Range(64, 1 << 16);
BENCHMARK(open_list<FibonacciQueue>)->Range(64, 1 << 16);
BENCHMARK(open_list<ArrayQueue>)->Range(64, 1 << 12);
BENCHMARK(open_list<BucketQueue>)->Range(64, 1 << 16);
BENCHMARK(step_queue)->Range(64, 1 << 16);
BENCHMARK(bucket_ring)->Range(64, 1 << 16);

}  // namespace
}  // namespace manystar
