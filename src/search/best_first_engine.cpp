#include "search/best_first_engine.hpp"

#include "manystar/core/best_first.hpp"
#include "search/bucket_queue.hpp"
#include "search/indexed_heap.hpp"
#include "search/problems.hpp"
#include "search/shared_engine.hpp"
#include "search/step_search.hpp"
#include "search/study_queues.hpp"

namespace manystar {

std::unique_ptr<Engine> best_first_engine(const Map& map, Options options, Order order) {
  if (options.weight == 0) {
    options.heuristic = Heuristic::zero;
    options.custom_heuristic = nullptr;
  }
  if (order == Order::by_f && suits_step_search(map, options))
    return step_search_engine(map, options);
  // Buckets help only while f rises.
  const bool f_rises =
      order == Order::by_f && options.weight.value_or(1) * overestimation(map, options) <= 1;
  const OpenList fastest = f_rises ? OpenList::bucket : OpenList::binary;
  return with_problem(map, options, [&]<class P>(P problem) {
    problem.ranking.greedy = order == Order::by_h;
    if (order == Order::by_h) problem.ranking.reopens = false;
    switch (options.open_list == OpenList::automatic ? fastest : options.open_list) {
      case OpenList::indexed: return make_engine<BestFirstSearch<P, IndexedHeap>>(problem);
      case OpenList::fibonacci: return make_engine<BestFirstSearch<P, FibonacciQueue>>(problem);
      case OpenList::array: return make_engine<BestFirstSearch<P, ArrayQueue>>(problem);
      case OpenList::bucket: return make_engine<BestFirstSearch<P, BucketQueue>>(problem);
      default: return make_engine<BestFirstSearch<P, BinaryHeap>>(problem);
    }
  });
}

}  // namespace manystar
