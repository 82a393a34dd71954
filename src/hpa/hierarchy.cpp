#include "hpa/hierarchy.hpp"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include "domain/adjacency.hpp"
#include "search/explore.hpp"
#include "system/parallel.hpp"

namespace manystar::hpa {
namespace {

constexpr int growth = 4;
/// Another level is not worth its build time once the top one is this few clusters across, or if
/// its clusters would have more border entrances than this on average.
constexpr int few_clusters = 32;
constexpr std::size_t most_border_entrances = 100;

/// Calls `visit(cell, d)` for each place on a cluster's rim that is an entrance toward `d`: the
/// middle of a narrow free stretch, and both ends of a wide one. Neighbours agree on these.
template <class Costs, class Visit>
void for_each_crossing(const Grid& grid, const GridDomain<Costs>& domain, Window cluster,
                       const Visit& visit) {
  const int width = std::min(cluster.width, grid.width() - cluster.left);
  const int height = std::min(cluster.height, grid.height() - cluster.top);
  for (int d = 0; d < 4; ++d) {
    const Node first =
        cell_node(cluster.left + (d == 0 ? width - 1 : 0), cluster.top + (d == 2 ? height - 1 : 0));
    const Node along = direction_step(d < 2 ? 2 : 0);
    const int length = d < 2 ? height : width;
    const auto cell = [&](int i) { return first + along * static_cast<Node>(i); };
    for (int begin = 0, end = 0; begin < length; begin = ++end) {
      while (end < length && ((domain.legal[domain.slot(cell(end))] >> d) & 1) != 0) ++end;
      const bool wide = end - begin >= 6;
      if (wide) visit(cell(begin), d);
      if (end > begin && (!wide || grid.is_weighted())) visit(cell((begin + end) / 2), d);
      if (wide) visit(cell(end - 1), d);
    }
  }
}

template <class Costs>
class Builder {
 public:
  Builder(const Grid& grid, const GridDomain<Costs>& domain, Moves moves, int side)
      : grid_(grid),
        domain_(domain),
        moves_(moves),
        built_{side, static_cast<std::size_t>((grid.width() + side - 1) / side)} {}

  Hierarchy build() && {
    find_entrances();
    add_lowest_level();
    while (std::max(grid_.width(), grid_.height()) > few_clusters * built_.levels.back().side &&
           add_level()) {
    }
    return std::move(built_);
  }

 private:
  /// Calls `work(window, arcs)` for each cluster, and joins the arcs.
  template <class Work>
  Adjacency from_each_cluster(int side, const Work& work) const {
    std::vector<ArcPart> rows(static_cast<std::size_t>((grid_.height() + side - 1) / side));
    for_ranges(static_cast<int>(rows.size()), 1, [&](int first, int last) {
      for (int row = first; row < last; ++row) {
        for (int left = 0; left < grid_.width(); left += side)
          work(Window{left, row * side, side, side}, rows[row]);
      }
    });
    for (ArcPart& row : rows) {
      // Free arcs could each be dropped in favour of the other when a level is thinned.
      for (CostedArc& arc : row) arc.cost = std::max<Cost>(arc.cost, 1);
    }
    return assemble(built_.cells.size(), rows);
  }

  void find_entrances() {
    std::vector<Node>& cells = built_.cells;
    built_.first_entrance = {0};
    for (int top = 0; top < grid_.height(); top += built_.side) {
      for (int left = 0; left < grid_.width(); left += built_.side) {
        for_each_crossing(
            grid_, domain_, {left, top, built_.side, built_.side}, [&](Node cell, int /*d*/) {
              if (std::find(cells.begin() + built_.first_entrance.back(), cells.end(), cell) ==
                  cells.end())
                cells.push_back(cell);
            });
        built_.first_entrance.push_back(static_cast<Node>(cells.size()));
      }
    }
  }

  Node entrance_at(Node cell) const {
    const auto near = built_.cells.begin() + built_.entrances_near(cell).first;
    return static_cast<Node>(std::find(near, built_.cells.end(), cell) - built_.cells.begin());
  }

  void add_lowest_level() {
    const QueueSetup setup = {static_cast<std::size_t>(built_.side * built_.side)};
    tbb::enumerable_thread_specific<Explorer<std::uint8_t>> explorers(setup);
    built_.levels.push_back(
        {built_.side, from_each_cluster(built_.side, [&](Window cluster, ArcPart& arcs) {
           for_each_crossing(grid_, domain_, cluster, [&](Node cell, int d) {
             const auto step = domain_.arc(cell, domain_.slot(cell), d);
             arcs.push_back({entrance_at(cell), entrance_at(step.node), step.cost});
           });
           join_entrances(cluster, explorers.local(), arcs);
         })});
  }

  void join_entrances(Window cluster, Explorer<std::uint8_t>& explorer, ArcPart& arcs) const {
    const WindowDomain<Costs> inside = {domain_, cluster};
    const auto [first, last] = built_.entrances_near(cell_node(cluster.left, cluster.top));
    for (Node from = first; from < last; ++from) {
      bool explored = false;
      for (Node to = from + 1; to < last; ++to) {
        // On a uniform grid, a free line is a shortest path.
        std::optional<Line> line;
        if (!explored && !grid_.is_weighted())
          line = free_line(domain_, moves_, built_.cells[from], built_.cells[to], no_cost);
        if (!line && !std::exchange(explored, true)) {
          explorer.run_dijkstra(inside, built_.cells[from],
                                [](Node /*cell*/, Cost /*g*/) { return true; });
        }
        const Cost cost = line ? line->cost : explorer.labels().g(inside.slot(built_.cells[to]));
        if (cost != no_cost) arcs.insert(arcs.end(), {{from, to, cost}, {to, from, cost}});
      }
    }
  }

  bool add_level() {
    const std::size_t below = built_.levels.size() - 1;
    const int side = growth * built_.levels[below].side;
    const GraphDomain lower = graph_domain(built_.levels[below].arcs);
    std::vector<bool> on_border(built_.cells.size());
    for (Node entrance = 0; entrance < on_border.size(); ++entrance) {
      const Window cluster = Window::cluster(built_.cells[entrance], side);
      lower.for_each_successor(entrance, [&](Arc<Node> arc) {
        if (!cluster.contains(built_.cells[arc.node])) on_border[entrance] = true;
      });
    }
    const std::size_t clusters = grid_.cell_count() / (std::size_t(side) * std::size_t(side)) + 1;
    if (std::size_t(std::count(on_border.begin(), on_border.end(), true)) >
        most_border_entrances * clusters)
      return false;

    tbb::enumerable_thread_specific<Explorer<Node>> explorers(QueueSetup{built_.cells.size()});
    Adjacency arcs = from_each_cluster(side, [&](Window cluster, ArcPart& found) {
      for (int y = cluster.top; y < std::min(cluster.top + side, grid_.height());
           y += built_.side) {
        const Node first = built_.entrances_near(cell_node(cluster.left, y)).first;
        const Node last =
            built_.entrances_near(cell_node(std::min(cluster.left + side, grid_.width()) - 1, y))
                .second;
        for (Node from = first; from < last; ++from) {
          if (on_border[from])
            cross_cluster({built_, below, cluster}, from, on_border, explorers.local(), found);
        }
      }
    });
    built_.levels.push_back({side, std::move(arcs)});
    return true;
  }

  /// Leaves out an arc whose path passes another border entrance, since two others make it up.
  void cross_cluster(const LevelDomain& inside, Node from, const std::vector<bool>& on_border,
                     Explorer<Node>& explorer, ArcPart& arcs) const {
    inside.graph.for_each_successor(from, [&](Arc<Node> arc) {
      if (!inside.window.contains(built_.cells[arc.node]))
        arcs.push_back({from, arc.node, arc.cost});
    });
    explorer.run_dijkstra(inside, from, [&](Node to, Cost g) {
      if (to == from || !on_border[to]) return true;
      Node before = explorer.labels().link(to);
      while (!on_border[before]) before = explorer.labels().link(before);
      if (before == from) arcs.push_back({from, to, g});
      return true;
    });
  }

  const Grid& grid_;
  GridDomain<Costs> domain_;
  Moves moves_;
  Hierarchy built_;
};

}  // namespace

template <class Costs>
Hierarchy build_hierarchy(const Grid& grid, const GridDomain<Costs>& domain, Moves moves,
                          int side) {
  return Builder<Costs>(grid, domain, moves, side).build();
}

template Hierarchy build_hierarchy(const Grid&, const UniformGridDomain&, Moves, int);
template Hierarchy build_hierarchy(const Grid&, const WeightedGridDomain&, Moves, int);

}  // namespace manystar::hpa
