#pragma once

#include <oneapi/tbb/blocked_range.h>
#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>

namespace manystar {

/// Calls `body(begin, end)` over pieces of [0, count) on the current arena's threads. A job of one
/// piece never starts the scheduler, which would cost more than a short query.
template <class Index, class Body>
void for_ranges(Index count, std::size_t grain, const Body& body) {
  if (static_cast<std::size_t>(count) <= grain) return body(Index{0}, count);
  tbb::parallel_for(tbb::blocked_range<Index>(0, count, grain),
                    [&](const auto& range) { body(range.begin(), range.end()); });
}

/// Confines parallel work to a number of threads, which may exceed the number of cores.
class ThreadLimit {
 public:
  explicit ThreadLimit(unsigned threads) : arena_(static_cast<int>(threads)) {
    constexpr auto parallelism = tbb::global_control::max_allowed_parallelism;
    if (threads > tbb::global_control::active_value(parallelism)) {
      oversubscription_.emplace(parallelism, threads);
    }
  }

  template <class Work>
  auto run(const Work& work) {
    return arena_.execute(work);
  }

 private:
  std::optional<tbb::global_control> oversubscription_;
  tbb::task_arena arena_;
};

}  // namespace manystar
