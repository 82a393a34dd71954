#include "search/jump_graph.hpp"

#include <algorithm>
#include <atomic>
#include <numeric>

#include "system/parallel.hpp"

namespace manystar {

std::optional<JumpGraph> JumpGraph::build(const JumpScanner& scanner, std::size_t max_arcs) {
  const BitRank& corners = scanner.corners();
  const int height = corners.bits().height();
  JumpGraph graph;
  graph.first_arc_ = Buffer<std::uint32_t>(std::size_t{4} * corners.count() + 1);
  std::vector<std::vector<JumpPoint>> arcs_by_row(static_cast<std::size_t>(height));
  std::atomic<std::size_t> arc_count = 0;

  for_ranges(height, 16, [&](int top, int bottom) {
    std::vector<JumpPoint> arcs;
    for (int y = top; y < bottom && arc_count <= max_arcs; ++y) {
      for_each_bit_in_row(corners.bits(), y, [&](int x) {
        const Node cell = cell_node(x, y);
        std::uint32_t* counts = &graph.first_arc_[std::size_t{4} * corners.number(cell) + 1];
        for (int arrival = 0; arrival < 4; ++arrival) {
          const std::size_t before = arcs.size();
          scanner.for_each_jump(
              cell, scanner.onward_directions(cell, arrival),
              [&](Node to, int d) { arcs.push_back(JumpPoint::at(scanner, to, d)); });
          counts[arrival] = static_cast<std::uint32_t>(arcs.size() - before);
        }
      });
      arc_count += arcs.size();
      arcs_by_row[y] = arcs;
      arcs.clear();
    }
  });
  if (arc_count > std::min<std::size_t>(max_arcs, UINT32_MAX)) return std::nullopt;

  std::partial_sum(graph.first_arc_.begin(), graph.first_arc_.end(), graph.first_arc_.begin());
  graph.arcs_ = Buffer<JumpPoint>(arc_count);
  JumpPoint* next = graph.arcs_.data();
  for (const auto& arcs : arcs_by_row) next = std::copy(arcs.begin(), arcs.end(), next);
  return graph;
}

}  // namespace manystar
