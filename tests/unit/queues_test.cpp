#include <gtest/gtest.h>

#include <map>
#include <set>

#include "generate/random.hpp"
#include "search/bucket_queue.hpp"
#include "search/indexed_heap.hpp"
#include "search/step_queue.hpp"
#include "search/study_queues.hpp"

namespace manystar {
namespace {

template <class List>
class Queue : public ::testing::Test {};
using OpenLists =
    ::testing::Types<BinaryHeap, IndexedHeap, FibonacciQueue, ArrayQueue, BucketQueue>;
TYPED_TEST_SUITE(Queue, OpenLists, );

TYPED_TEST(Queue, PopsEachNodeAtItsLeastFThenTieThenNode) {
  using Key = std::tuple<Cost, std::uint32_t, Node>;
  Random random(1);
  TypeParam queue({100, {}, 50});
  std::map<Node, Key> model;
  Cost f = 0;
  for (int step = 0; step < 40000; ++step) {
    if (step % 5000 == 0) queue.clear(), model.clear();
    if (model.empty() || random.chance(step % 200 < 100 ? 0.7 : 0.2)) {
      // Mostly a little ahead, but also behind, and far beyond any ring.
      const Key key = {f - std::min<Cost>(f, 3) + random.below(random.chance(0.05) ? 9000U : 40U),
                       random.below(3U) << 30, random.below(100U)};
      Key& kept = model.try_emplace(std::get<2>(key), key).first->second;
      kept = std::min(kept, key);
      queue.push(std::apply(OpenEntry::of, key));
      continue;
    }
    const auto best = std::min_element(model.begin(), model.end(),
                                       [](auto& a, auto& b) { return a.second < b.second; });
    const OpenEntry expected = std::apply(OpenEntry::of, best->second);
    // Lists without decrease-key also give up stale entries, in their turn.
    OpenEntry entry = queue.pop();
    while (TypeParam::bytes_a_slot == 0 && entry < expected) entry = queue.pop();
    ASSERT_EQ(entry.f, expected.f);
    ASSERT_EQ(entry.tie_and_node, expected.tie_and_node);
    model.erase(best);
    f = entry.f;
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
