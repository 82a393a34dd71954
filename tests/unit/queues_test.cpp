#include <gtest/gtest.h>

#include <set>

#include "generate/random.hpp"
#include "manystar/core/binary_heap.hpp"
#include "search/bucket_ring.hpp"
#include "search/step_queue.hpp"

namespace manystar {
namespace {

TEST(BinaryHeap, PopsByFThenTieThenNode) {
  Random random(1);
  BinaryHeap heap;
  std::multiset<std::tuple<Cost, std::uint32_t, Node>> model;
  for (int step = 0; step < 20000; ++step) {
    if (model.empty() || random.chance(step % 2000 < 1000 ? 0.6 : 0.3)) {
      const auto [f, tie, node] =
          *model.emplace(random.below(20), random.below(3U) << 30, random.below(9U));
      heap.push(OpenEntry::of(f, tie, node));
    } else {
      const auto [f, tie, node] = model.extract(model.begin()).value();
      const OpenEntry entry = heap.pop();
      ASSERT_EQ(entry.f, f);
      ASSERT_EQ(entry.tie_and_node, OpenEntry::of(f, tie, node).tie_and_node);
    }
  }
}

TEST(StepQueue, PopsInOrderWhileItGrowsAndSlides) {
  Random random(2);
  StepQueue queue;
  std::multiset<Cost> model;
  Cost f = 0;
  for (int step = 0; step < 30000 || !model.empty(); ++step) {
    for (int push = 0; push < 3 && step < 30000; ++push) {
      const unsigned lane = random.below(StepQueue::lane_count);
      const bool wanted = model.empty() || random.chance(0.6);
      const Cost next = f + Cost{lane} * lane * 7;
      queue.push_if(wanted, {StepQueue::key_of(next, lane), 0, 0});
      if (wanted) model.insert(next);
    }
    f = StepQueue::f_of((queue.has_tie() ? queue.pop_tie() : queue.pop_next()).key);
    ASSERT_EQ(f, model.extract(model.begin()).value());
  }
  EXPECT_EQ(queue.pop_next().key, StepQueue::end_key);
}

TEST(BucketRing, PopsInOrderAroundTheRingAndAfterARestart) {
  Random random(3);
  BucketRing<std::uint64_t> ring(200);
  for (int search = 0; search < 20; ++search) {
    std::multiset<std::uint64_t> model;
    ring.restart_at(random.below(100000U));
    for (int step = 0; step < 2000; ++step) {
      ASSERT_EQ(ring.empty(), model.empty());
      if (model.empty() || random.chance(0.51)) {
        const std::uint64_t bucket = *model.insert(ring.current() + random.below(200U));
        ring.push(bucket, bucket);
      } else {
        const std::uint64_t bucket = ring.pop();
        ASSERT_EQ(bucket, model.extract(model.begin()).value());
        ASSERT_EQ(bucket, ring.current());
      }
    }
  }
}

}  // namespace
}  // namespace manystar
