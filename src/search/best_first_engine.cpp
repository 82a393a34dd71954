#include "search/best_first_engine.hpp"

#include "manystar/core/best_first.hpp"
#include "search/bucket_queue.hpp"
#include "search/indexed_heap.hpp"
#include "search/problems.hpp"
#include "search/shared_engine.hpp"
#include "search/step_search.hpp"
#include "search/study_queues.hpp"

namespace manystar {

namespace {

/// f = g, fixed at compile time.
struct RankingByG {
  static constexpr bool reopens = true;
  Cost max_cost;

  static Cost estimate(Node /*from*/, Node /*to*/) { return 0; }
  bool affordable(Cost g, Cost /*h*/) const { return g <= max_cost; }
  static OpenEntry entry(Task /*task*/, Node node, Cost g, Cost /*h*/) {
    return OpenEntry::of(g, 0, node);
  }
};

template <class D, class Estimate>
std::unique_ptr<Engine> dijkstra_engine(const Problem<D, Estimate>& problem) {
  using P = Problem<D, Estimate, RankingByG>;
  return make_engine<BestFirstSearch<P, BucketQueue>>(P{
      problem.domain, {problem.ranking.max_cost}, problem.limit, problem.long_arc, problem.tables});
}

}  // namespace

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
  const bool uninformed = options.heuristic == Heuristic::zero ||
                          (map.is_graph() && map.graph().coordinates().empty() &&
                           !options.heuristic && !options.custom_heuristic);
  const bool by_g = uninformed && order == Order::by_f && options.tie_break != TieBreak::straight;
  return with_problem(map, options, [&]<class P>(P problem) {
    problem.ranking.greedy = order == Order::by_h;
    if (order == Order::by_h) problem.ranking.reopens = false;
    switch (options.open_list == OpenList::automatic ? fastest : options.open_list) {
      case OpenList::indexed: return make_engine<BestFirstSearch<P, IndexedHeap>>(problem);
      case OpenList::fibonacci: return make_engine<BestFirstSearch<P, FibonacciQueue>>(problem);
      case OpenList::array: return make_engine<BestFirstSearch<P, ArrayQueue>>(problem);
      case OpenList::bucket:
        if (by_g) return dijkstra_engine(problem);
        return make_engine<BestFirstSearch<P, BucketQueue>>(problem);
      default: return make_engine<BestFirstSearch<P, BinaryHeap>>(problem);
    }
  });
}

}  // namespace manystar
