// The tables of a hub-label index, wherever they lie: in memory, in a mapped file or on a GPU.
//
// Each vertex has a label: some hubs, with its distance to each. Any two vertices share a hub that
// lies on a shortest path between them. A graph's vertices are its nodes. A grid's are the convex
// corners of its obstacles, and a cell is linked to the first jump points that it meets.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "manystar/core/bit_matrix.hpp"
#include "manystar/core/cost_scale.hpp"
#include "manystar/core/graph_domain.hpp"
#include "manystar/core/grid_distance.hpp"

namespace manystar::hubs {

/// Above every distance, and two of it still fit in a word.
inline constexpr Cost far = max_cost_bound;
inline constexpr std::uint32_t top_bit = std::uint32_t{1} << 31;

#pragma pack(push, 4)
struct HubEntry {
  /// Hubs are numbered from the most important, and a label lists them in that order.
  std::uint32_t hub;
  Cost distance;
};
#pragma pack(pop)

/// A vertex in a hub's tree of shortest paths. Heavy paths are contiguous, so a walk to the hub
/// touches few cache lines.
struct TreeNode {
  /// A cell, or a graph's node.
  Node node;
  /// The parent's place, which at the hub is its own. The top bit marks a distance of zero.
  std::uint32_t up;
};

struct LabelSet {
  std::span<const std::uint32_t> first;
  std::span<const HubEntry> entries;
  /// For each entry, its place in `trees`.
  std::span<const std::uint32_t> places;
  std::span<const TreeNode> trees;

  MANYSTAR_HOST_DEVICE std::span<const HubEntry> of(Node vertex) const {
    return {entries.data() + first[vertex], entries.data() + first[vertex + 1]};
  }
};

struct Corner {
  Node cell;
  /// How many moves are free in each straight direction.
  std::uint16_t runs[4];
};

/// How many moves are free from a cell in each direction of sweeping.
struct Reach {
  int steps[4];
};

/// A canonical line sweeps diagonally, or under four moves vertically, and then turns straight.
struct CanonicalLine {
  MANYSTAR_HOST_DEVICE CanonicalLine(Node from, Node to, bool four) {
    const int dx = cell_x(to) - cell_x(from);
    const int dy = cell_y(to) - cell_y(from);
    steps = four ? (dy < 0 ? -dy : dy) : separation(from, to).shorter;
    sweep = four ? int{dy < 0} : (dx < 0 ? 1 + int{dy > 0} : 3 * int{dy < 0});
    turn = from + direction_step(first_sweep(four) + sweep) * static_cast<Node>(steps);
  }

  MANYSTAR_HOST_DEVICE static constexpr int first_sweep(bool four) { return four ? 2 : 4; }
  MANYSTAR_HOST_DEVICE static constexpr int sweep_count(bool four) { return four ? 2 : 4; }

  int sweep;
  int steps;
  Node turn;
};

/// The cost between two cells over open ground.
MANYSTAR_HOST_DEVICE inline Cost open_distance(Node a, Node b, bool four) {
  return GridDistance{straight_cost,
                      diagonal_cost(four ? Moves::four : Moves::octile) - straight_cost}(a, b);
}

/// How the cells of a grid are linked to its corners.
struct GridLinks {
  std::int32_t width;
  std::int32_t height;
  std::int32_t four;
  std::span<const Corner> corners;
  /// For each sweep and cell, where its links begin in `lists`. A corner has only itself: there,
  /// the first sweep holds its number under the top bit.
  std::span<const std::uint32_t> starts;
  /// The cells along a sweep share the tail of one list. It ends with the sweep's last row under
  /// the top bit.
  std::span<const std::uint32_t> lists;
  /// The words of the free cells, and of their transpose, from the first row on.
  std::span<const BitMatrix::Word> rows;
  std::span<const BitMatrix::Word> columns;

  MANYSTAR_HOST_DEVICE Cost distance(Node a, Node b) const {
    return open_distance(a, b, four != 0);
  }

  /// Calls `visit(corner)` for each link. A corner's reach is negative.
  template <class Visit>
  MANYSTAR_HOST_DEVICE Reach for_each_link(Node cell, const Visit& visit) const {
    const std::size_t cells = std::size_t(width) * std::size_t(height);
    const std::uint32_t* start =
        starts.data() + std::size_t(cell_y(cell)) * std::size_t(width) + cell_x(cell);
    Reach reach = {{-1, -1, -1, -1}};
    if ((*start & top_bit) != 0) return visit(*start ^ top_bit), reach;
    // All lists are asked for before the first is read, so that their cache misses overlap.
    const std::uint32_t* heads[4] = {};
    for (int sweep = 0; sweep < 4; ++sweep) {
      if (sweep >= CanonicalLine::sweep_count(four != 0)) continue;
      heads[sweep] = lists.data() + start[sweep * cells];
      prefetch(heads[sweep]);
    }
    for (int sweep = 0; sweep < 4; ++sweep) {
      const std::uint32_t* link = heads[sweep];
      if (link == nullptr) continue;
      for (; (*link & top_bit) == 0; ++link) visit(*link);
      const int rows_on = static_cast<int>(*link ^ top_bit) - cell_y(cell);
      reach.steps[sweep] = rows_on < 0 ? -rows_on : rows_on;
    }
    return reach;
  }

  /// Whether the canonical line from a cell with this reach to another cell is free.
  MANYSTAR_HOST_DEVICE bool sees(Node from, const Reach& reach, Node to) const {
    const CanonicalLine line(from, to, four != 0);
    if (!can_sweep(reach, line)) return false;
    const Node low = line.turn < to ? line.turn : to;
    const Node high = line.turn < to ? to : line.turn;
    if (cell_y(low) == cell_y(high))
      return all_bits_set(rows.data() + std::size_t(cell_y(low)) * (width / 64 + 1), cell_x(low),
                          cell_x(high));
    return all_bits_set(columns.data() + std::size_t(cell_x(low)) * (height / 64 + 1), cell_y(low),
                        cell_y(high));
  }

  /// The same for a corner, without a look at the map.
  MANYSTAR_HOST_DEVICE bool sees(Node from, const Reach& reach, const Corner& to) const {
    const CanonicalLine line(from, to.cell, four != 0);
    if (!can_sweep(reach, line)) return false;
    const int dx = cell_x(line.turn) - cell_x(to.cell);
    const int dy = cell_y(line.turn) - cell_y(to.cell);
    return dx <= to.runs[0] && -dx <= to.runs[1] && dy <= to.runs[2] && -dy <= to.runs[3];
  }

 private:
  MANYSTAR_HOST_DEVICE static bool can_sweep(const Reach& reach, const CanonicalLine& line) {
    const int* steps = reach.steps;
    // No indexing by a variable, which would take the array out of a GPU's registers.
    return line.steps <= (line.sweep < 2 ? (line.sweep == 0 ? steps[0] : steps[1])
                                         : (line.sweep == 2 ? steps[2] : steps[3]));
  }
};

/// The fixed-size part, as it is stored.
struct IndexFacts {
  std::uint64_t map_hash;
  std::uint64_t vertex_count;
  /// The greatest distance in any label.
  Cost longest;
  std::uint32_t is_grid;
  std::uint32_t is_complete;
};

struct IndexView {
  IndexFacts facts;
  GridLinks grid;
  /// A grid has the first only, since its paths can be turned round.
  LabelSet to_hubs;
  LabelSet from_hubs;
  /// The arcs between vertices, which only an incomplete index keeps.
  std::span<const std::uint32_t> first_arc;
  std::span<const Node> heads;
  std::span<const Cost> costs;

  MANYSTAR_HOST_DEVICE bool is_grid() const { return facts.is_grid != 0; }
  MANYSTAR_HOST_DEVICE const LabelSet& goal_labels() const {
    return is_grid() ? to_hubs : from_hubs;
  }
  GraphDomain arcs() const {
    return {first_arc.data(), heads.data(), costs.data(), facts.vertex_count};
  }

  /// More than any path through a hub can cost.
  Cost span() const {
    return 2 * facts.longest +
           2 * (is_grid() ? grid.distance(0, cell_node(grid.width, grid.height)) : 0) + 1;
  }

  /// Calls `visit(vertex, cost)` for each link of an end.
  template <class Visit>
  MANYSTAR_HOST_DEVICE Reach for_each_link(Node end, const Visit& visit) const {
    if (!is_grid()) return visit(end, Cost{0}), Reach{};
    return grid.for_each_link(
        end, [&](Node corner) { visit(corner, grid.distance(end, grid.corners[corner].cell)); });
  }

  /// Calls `visit(table)` for each span, in the order in which a file holds them.
  template <class View, class Visit>
  static void for_each_table(View& view, const Visit& visit) {
    visit(view.grid.corners), visit(view.grid.starts), visit(view.grid.lists),
        visit(view.grid.rows), visit(view.grid.columns);
    for (auto* set : {&view.to_hubs, &view.from_hubs})
      visit(set->first), visit(set->entries), visit(set->places), visit(set->trees);
    visit(view.first_arc), visit(view.heads), visit(view.costs);
  }
};

/// An index and whatever holds its tables.
struct OwnedIndex : IndexView {
  template <class Table>
  auto keep(Table table) {
    const auto kept = std::make_shared<const Table>(std::move(table));
    owners.push_back(kept);
    return std::span(kept->data(), kept->size());
  }

  std::vector<std::shared_ptr<const void>> owners;
};

}  // namespace manystar::hubs
