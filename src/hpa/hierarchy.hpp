#pragma once

#include <vector>

#include "domain/views.hpp"
#include "hpa/window.hpp"

namespace manystar::hpa {

/// The abstract graphs of HPA*. Their nodes are entrances: cells on either side of a free stretch
/// of the border between two of the smallest clusters.
struct Hierarchy {
  /// A level's arcs cross its clusters, from border to border, or step over a border.
  struct Level {
    int side;
    Adjacency arcs;
  };

  /// The entrances of the smallest cluster that holds a cell are [first, last).
  std::pair<Node, Node> entrances_near(Node cell) const {
    const std::size_t cluster = cluster_of(cell);
    return {first_entrance[cluster], first_entrance[cluster + 1]};
  }
  std::size_t cluster_of(Node cell) const {
    return static_cast<std::size_t>(cell_y(cell) / side) * clusters_across +
           static_cast<std::size_t>(cell_x(cell) / side);
  }

  int side;
  std::size_t clusters_across;
  /// Each entrance's cell, cluster after cluster.
  std::vector<Node> cells{};
  std::vector<Node> first_entrance{};
  std::vector<Level> levels{};
};

/// One level's graph inside a window.
struct LevelDomain {
  const Hierarchy& hierarchy;
  GraphDomain graph;
  Window window;

  LevelDomain(const Hierarchy& all, std::size_t level, Window inside)
      : hierarchy(all), graph(graph_domain(all.levels[level].arcs)), window(inside) {}

  static std::size_t slot(Node entrance) { return entrance; }
  template <class Visit>
  void for_each_successor(Node entrance, const Visit& visit) const {
    graph.for_each_successor(entrance, [&](Arc<Node> arc) {
      if (window.contains(hierarchy.cells[arc.node])) visit(arc);
    });
  }
};

/// Builds the clusters of each level in parallel.
template <class Costs>
Hierarchy build_hierarchy(const Grid& grid, const GridDomain<Costs>& domain, Moves moves, int side);

}  // namespace manystar::hpa
