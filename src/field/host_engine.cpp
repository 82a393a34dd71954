#include "field/host_engine.hpp"

#include <fmt/format.h>

#include <atomic>

#include "manystar/error.hpp"
#include "manystar/names.hpp"
#include "system/parallel.hpp"
#include "system/resources.hpp"

namespace manystar {

void FieldLayout::refuse_misfit() const {
  throw InputError(fmt::format(
      "a distance does not fit {}, being too large or not whole; choose a wider --dtype",
      name(type)));
}

void FieldSearch::each(std::span<const Node> goals, const TableOutput& first, bool alone) {
  for (std::size_t i = 0; i < goals.size(); ++i)
    nearest(goals.subspan(i, goals[i] == no_node ? 0 : 1), first + i, alone);
}

HostFieldEngine::HostFieldEngine(const Map& map, const FieldOptions& options,
                                 std::size_t workspace_bytes, std::size_t goals_at_once)
    : layout_(map, options),
      goals_at_once_(goals_at_once),
      searches_(count_that_fits(static_cast<unsigned>(tbb::this_task_arena::max_concurrency()),
                                workspace_bytes, "a field of this map")) {}

FieldSearch& HostFieldEngine::search(std::size_t worker) {
  if (!searches_[worker]) searches_[worker] = new_search();
  return *searches_[worker];
}

void HostFieldEngine::fill(std::span<const Node> goals, const TableOutput& first) {
  const std::size_t share =
      std::min(goals_at_once_, (goals.size() + searches_.size() - 1) / searches_.size());
  const std::size_t workers = std::min(searches_.size(), (goals.size() + share - 1) / share);
  const bool has_spare_threads = std::cmp_less(workers, tbb::this_task_arena::max_concurrency());
  std::atomic<std::size_t> claimed = 0;
  for_ranges(workers, 1, [&](std::size_t worker, std::size_t last) {
    for (; worker < last; ++worker) {
      for (std::size_t i = 0; (i = claimed.fetch_add(share)) < goals.size();) {
        search(worker).each(goals.subspan(i, std::min(share, goals.size() - i)), first + i,
                            has_spare_threads);
      }
    }
  });
}

Totals HostFieldEngine::run(std::span<const Node> goals, bool nearest,
                            const FieldConsumer& consume) {
  const std::size_t tables = nearest ? 1 : goals.size();
  // A few megabytes a thread keep it busy, and are still in the cache when they are consumed.
  const std::size_t busy = searches_.size() * goals_at_once_ *
                           ((std::size_t{2} << 20) / (goals_at_once_ * layout_.table_bytes) + 1);
  const std::size_t piece = std::min({tables, layout_.tables_in_piece, busy});
  count_that_fits(1, piece * (layout_.table_bytes + layout_.flow_bytes), "holding the tables");
  distances_.reuse(piece * layout_.table_bytes);
  flow_.reuse(piece * layout_.flow_bytes);
  const TableOutput output(layout_, distances_.data(), flow_.data());
  for (std::size_t first = 0; first < tables; first += piece) {
    const std::size_t count = std::min(piece, tables - first);
    nearest ? search(0).nearest(goals, output, true) : fill(goals.subspan(first, count), output);
    consume({first,
             count,
             {distances_.data(), count * layout_.table_bytes},
             {flow_.data(), count * layout_.flow_bytes}});
  }
  Totals totals;
  for (const auto& search : searches_) {
    if (search) totals += std::exchange(search->counts, {});
  }
  return totals;
}

}  // namespace manystar
