#include "runner/instance.hpp"

#include <fmt/format.h>

#include "domain/hashes.hpp"
#include "manystar/error.hpp"
#include "system/parallel.hpp"
#include "system/stopwatch.hpp"

namespace manystar::experiments {
namespace {

std::vector<Query> queries_of(const Workload& workload, const Map& map) {
  if (!workload.query_file.empty()) return load_queries(workload.query_file, map).queries;
  std::vector<Query> queries = generate_queries(map, workload.count, workload.seed);
  if (workload.corners) queries.insert(queries.begin(), corner_to_corner(map));
  return queries;
}

Instance load_here(const Workload& workload) {
  const Stopwatch watch;
  const Map map = workload.recipe ? generate_map(*workload.recipe)
                                  : load_map(workload.map_file, workload.blocked);
  std::vector<Query> queries = sampled(queries_of(workload, map), workload.sample);
  if (queries.empty()) throw InputError(workload.query_file.string() + ": it has no queries");
  Json facts = {{"load_s", watch.seconds()}, {"batch", queries.size() * workload.repeat}};
  std::uint64_t map_hash = hash_on(hash_of(map), std::as_bytes(std::span(&map.scale().length, 1)));
  if (map.is_graph()) {
    facts["places"] = map.graph().node_count();
    map_hash = hash_on(map_hash, std::as_bytes(map.graph().coordinates()));
  } else {
    facts["places"] = map.grid().cell_count();
    facts["size"] = fmt::format("{}x{}", map.grid().width(), map.grid().height());
  }
  facts["map_hash"] = fmt::format("{:016x}", map_hash);
  facts["queries_hash"] = fmt::format("{:016x}", hash_on(0, std::as_bytes(std::span(queries))));
  return {workload, map, std::move(queries), std::move(facts)};
}

}  // namespace

Instance Instance::load(const Workload& workload) {
  return ThreadLimit(1).run([&] { return load_here(workload); });
}

std::vector<Optimum> Instance::published(Moves moves) const {
  if (workload.query_file.empty()) return {};
  return sampled(
      ThreadLimit(1).run([&] { return load_queries(workload.query_file, map, moves).optima; }),
      workload.sample);
}

}  // namespace manystar::experiments
