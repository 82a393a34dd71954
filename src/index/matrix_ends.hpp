// A matrix's sources and targets, each with the labels of all its links merged into one.
#pragma once

#include <vector>

#include "index/view.hpp"
#include "manystar/engine.hpp"
#include "manystar/map.hpp"

namespace manystar::hubs {

struct MatrixEnd {
  /// `no_node` if it is blocked.
  Node node;
  Reach reach;
  /// Its label is [first, last) of the entries.
  std::size_t first;
  std::size_t last;
};

struct MatrixEnds {
  std::vector<MatrixEnd> ends;
  std::vector<HubEntry> entries;

  std::span<const HubEntry> label(std::size_t i) const {
    return {entries.data() + ends[i].first, entries.data() + ends[i].last};
  }
};

MatrixEnds merge_sources(const IndexView& index, std::span<const Node> sources);
/// A target is linked to every corner that it sees, so that any path with a turn meets a hub.
MatrixEnds merge_targets(const IndexView& index, const Map& map, std::span<const Node> targets);

/// An entry of the matrix, given the least cost through a hub.
MANYSTAR_HOST_DEVICE inline double matrix_entry(const IndexView& index, const CostScale& scale,
                                                const MatrixEnd& source, Node target,
                                                Cost through_hubs) {
  if (source.node == no_node || target == no_node) return INFINITY;
  if (source.node == target) return 0;
  if (index.is_grid() && index.grid.sees(source.node, source.reach, target))
    return scale.length_of(index.grid.distance(source.node, target));
  return through_hubs < far ? scale.length_of(through_hubs) : INFINITY;
}

}  // namespace manystar::hubs
