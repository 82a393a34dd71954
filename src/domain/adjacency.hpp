#pragma once

#include <numeric>

#include "manystar/error.hpp"
#include "manystar/graph.hpp"
#include "system/resources.hpp"

namespace manystar {

/// A counting sort by tail. `for_each_arc(visit)` calls `visit(from, to, cost)`.
template <class ForEachArc>
Adjacency group_by_tail(std::size_t nodes, std::size_t arcs, const ForEachArc& for_each_arc) {
  count_that_fits(1, 4 * nodes + 12 * arcs, "holding the graph");
  Adjacency rows = {Buffer<std::uint32_t>(nodes + 2), Buffer<Node>(arcs), Buffer<Cost>(arcs)};
  for_each_arc([&](Node from, Node /*to*/, Cost /*cost*/) { ++rows.first[from + 2]; });
  std::partial_sum(rows.first.begin(), rows.first.end(), rows.first.begin());
  for_each_arc([&](Node from, Node to, Cost cost) {
    const std::uint32_t at = rows.first[from + 1]++;
    rows.heads[at] = to;
    rows.costs[at] = cost;
  });
  rows.first.reuse(nodes + 1);
  return rows;
}

struct CostedArc {
  Node from;
  Node to;
  Cost cost;
};
using ArcPart = std::vector<CostedArc>;

/// Joins the arcs that threads have found apart.
inline Adjacency assemble(std::size_t nodes, const std::vector<ArcPart>& parts) {
  std::size_t count = 0;
  for (const ArcPart& part : parts) count += part.size();
  if (count > Graph::max_arcs) throw ResourceError("the map makes a graph of too many arcs");
  return group_by_tail(nodes, count, [&](const auto& visit) {
    for (const ArcPart& part : parts) {
      for (const CostedArc& arc : part) visit(arc.from, arc.to, arc.cost);
    }
  });
}

}  // namespace manystar
