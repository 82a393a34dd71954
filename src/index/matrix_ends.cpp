#include "index/matrix_ends.hpp"

#include <algorithm>

#include "index/corner_graph.hpp"

namespace manystar::hubs {
namespace {

/// `for_each_link(node, visit(vertex, cost))` returns the node's reach.
template <class ForEachLink>
MatrixEnds merge(const IndexView& index, const LabelSet& labels, std::span<const Node> nodes,
                 const ForEachLink& for_each_link) {
  MatrixEnds merged;
  std::vector<Cost> costs(index.facts.vertex_count, far);
  for (const Node node : nodes) {
    MatrixEnd end = {node, {}, merged.entries.size(), 0};
    const auto add = [&](Node vertex, Cost cost) {
      for (const HubEntry& entry : labels.of(vertex)) {
        if (costs[entry.hub] == far) merged.entries.push_back(entry);
        costs[entry.hub] = std::min(costs[entry.hub], cost + entry.distance);
      }
    };
    if (node != no_node) end.reach = for_each_link(node, add);
    end.last = merged.entries.size();
    for (HubEntry& entry : std::span(merged.entries).subspan(end.first))
      entry.distance = std::exchange(costs[entry.hub], far);
    merged.ends.push_back(end);
  }
  return merged;
}

}  // namespace

MatrixEnds merge_sources(const IndexView& index, std::span<const Node> sources) {
  return merge(index, index.to_hubs, sources,
               [&](Node node, const auto& visit) { return index.for_each_link(node, visit); });
}

MatrixEnds merge_targets(const IndexView& index, const Map& map, std::span<const Node> targets) {
  if (!index.is_grid())
    return merge(index, index.from_hubs, targets,
                 [&](Node node, const auto& visit) { return index.for_each_link(node, visit); });
  const JumpScanner scanner(map.grid());
  const CornerFinder finder(scanner, index.grid.four != 0);
  std::vector<Node> corners;
  return merge(index, index.to_hubs, targets, [&](Node cell, const auto& visit) {
    scanner.corners().bits().test(cell_x(cell), cell_y(cell)) ? corners.assign(1, cell)
                                                              : finder.find(cell, corners);
    for (const Node corner : corners)
      visit(scanner.corners().number(corner), index.grid.distance(cell, corner));
    return Reach{};
  });
}

}  // namespace manystar::hubs
