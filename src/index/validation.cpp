#include "index/validation.hpp"

#include <algorithm>
#include <atomic>

#include "search/jump_scanner.hpp"
#include "system/parallel.hpp"

namespace manystar::hubs {
namespace {

/// Without early exits, so that the loops vectorise.
template <class Holds>
bool for_all(std::size_t count, const Holds& holds) {
  std::atomic<bool> all = true;
  for_ranges(count, std::size_t{1} << 18, [&](std::size_t first, std::size_t last) {
    unsigned faults = 0;
    for (std::size_t i = first; i < last; ++i) faults |= holds(i) ? 0 : 1;
    if (faults != 0) all = false;
  });
  return all;
}

bool divides(std::span<const std::uint32_t> first, std::size_t vertices, std::size_t items) {
  return first.size() == vertices + 1 && first.back() == items &&
         std::is_sorted(first.begin(), first.end());
}

bool is_place(const IndexView& index, Node node) {
  return index.is_grid() ? (cell_x(node) < index.grid.width) & (cell_y(node) < index.grid.height)
                         : node < index.facts.vertex_count;
}

bool are_labels(const IndexView& index, const LabelSet& labels) {
  const IndexFacts facts = index.facts;
  const auto is_label = [&](std::size_t vertex) {
    bool holds = true;
    std::uint64_t least_hub = 0;
    for (const HubEntry& entry : labels.of(static_cast<Node>(vertex))) {
      holds &= (entry.hub >= least_hub) & (entry.distance <= facts.longest);
      least_hub = std::uint64_t{entry.hub} + 1;
    }
    return holds && least_hub <= facts.vertex_count;
  };
  const std::size_t size = labels.entries.size();
  return divides(labels.first, facts.vertex_count, size) && labels.places.size() == size &&
         labels.trees.size() == size && for_all(facts.vertex_count, is_label) &&
         for_all(size, [&](std::size_t i) {
           return (labels.places[i] < size) & ((labels.trees[i].up & ~top_bit) <= i) &
                  is_place(index, labels.trees[i].node);
         });
}

bool are_links(const IndexView& index, const Grid& grid) {
  const GridLinks& links = index.grid;
  const std::size_t cells = grid.cell_count();
  const BitMatrix& free = grid.free_cells();
  const std::size_t corners = links.corners.size();
  const bool has_right_sizes =
      links.width == grid.width() && links.height == grid.height() &&
      corners == index.facts.vertex_count && corners == count_corners(grid) &&
      links.starts.size() == cells * CanonicalLine::sweep_count(links.four != 0) &&
      std::equal(links.rows.begin(), links.rows.end(), free.row(0), free.row(free.height())) &&
      links.columns.size() == std::size_t(grid.width()) * std::size_t(grid.height() / 64 + 1);
  if (!has_right_sizes) return false;
  if (links.lists.empty())
    return for_all(links.rows.size(), [&](std::size_t i) { return links.rows[i] == 0; });
  return (links.lists.back() & top_bit) != 0 &&
         for_all(corners, [&](std::size_t i) { return is_place(index, links.corners[i].cell); }) &&
         for_all(links.lists.size(),
                 [&](std::size_t i) {
                   return (links.lists[i] < corners) |
                          ((links.lists[i] ^ top_bit) < static_cast<std::uint32_t>(links.height));
                 }) &&
         links.lists.size() < top_bit && for_all(links.starts.size(), [&](std::size_t i) {
           return (links.starts[i] < links.lists.size()) |
                  ((i < cells) & ((links.starts[i] ^ top_bit) < corners));
         });
}

bool are_arcs(const IndexView& index) {
  const std::size_t vertices = index.facts.vertex_count;
  return divides(index.first_arc, vertices, index.heads.size()) &&
         index.costs.size() == index.heads.size() &&
         for_all(index.heads.size(), [&](std::size_t i) {
           return (index.heads[i] < vertices) & (index.costs[i] < far);
         });
}

}  // namespace

bool is_well_formed(const IndexView& index, const Map& map) {
  const bool fits_map = index.is_grid() ? are_links(index, map.grid())
                                        : index.facts.vertex_count == map.graph().node_count() &&
                                              are_labels(index, index.from_hubs);
  return fits_map && index.facts.longest <= map.scale().bound && are_labels(index, index.to_hubs) &&
         (index.facts.is_complete != 0 || are_arcs(index));
}

}  // namespace manystar::hubs
