#include "index/label_matrix.hpp"

#include <oneapi/tbb/enumerable_thread_specific.h>

#include <array>
#include <cstring>

#include "index/matrix_ends.hpp"
#include "system/parallel.hpp"
#include "system/simd.hpp"

namespace manystar::hubs {
namespace {

constexpr std::size_t lanes = 16;
using Lanes = std::array<Cost, lanes>;

MANYSTAR_WIDE_LOOPS void through_hubs(const Lanes* hub_costs, std::span<const HubEntry> label,
                                      Lanes& result) {
  // Signed, because AVX2 compares only those. No sum reaches the sign bit.
  using Four [[gnu::vector_size(32)]] = std::int64_t;
  constexpr Four none = Four{} + static_cast<std::int64_t>(far);
  Four least[lanes / 4] = {none, none, none, none};
  for (const HubEntry& entry : label) {
    const auto distance = static_cast<std::int64_t>(entry.distance);
    for (std::size_t part = 0; part < lanes / 4; ++part) {
      Four costs;
      std::memcpy(&costs, &hub_costs[entry.hub][4 * part], sizeof costs);
      costs += distance;
      least[part] = costs < least[part] ? costs : least[part];
    }
  }
  std::memcpy(result.data(), least, sizeof result);
}

/// Fills the rows of up to `lanes` sources.
void fill_rows(const IndexView& index, const CostScale& scale, const MatrixEnds& sources,
               std::size_t first, const MatrixEnds& targets, std::vector<Lanes>& hub_costs,
               double* rows) {
  const std::size_t count = std::min(lanes, sources.ends.size() - first);
  for (std::size_t lane = 0; lane < count; ++lane) {
    for (const HubEntry& entry : sources.label(first + lane))
      hub_costs[entry.hub][lane] = entry.distance;
  }
  const std::size_t columns = targets.ends.size();
  for (std::size_t column = 0; column < columns; ++column) {
    Lanes least;
    through_hubs(hub_costs.data(), targets.label(column), least);
    for (std::size_t lane = 0; lane < count; ++lane) {
      rows[lane * columns + column] = matrix_entry(index, scale, sources.ends[first + lane],
                                                   targets.ends[column].node, least[lane]);
    }
  }
  for (std::size_t lane = 0; lane < count; ++lane) {
    for (const HubEntry& entry : sources.label(first + lane)) hub_costs[entry.hub][lane] = far;
  }
}

}  // namespace

void label_matrix(const IndexView& index, const Map& map, std::span<const Node> sources,
                  std::span<const Node> targets, const MatrixConsumer& consume) {
  const MatrixEnds rows = merge_sources(index, sources);
  const MatrixEnds columns = merge_targets(index, map, targets);
  Lanes unreached;
  unreached.fill(far);
  tbb::enumerable_thread_specific<std::vector<Lanes>> hub_costs(index.facts.vertex_count,
                                                                unreached);
  const std::size_t blocks = static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()) *
                             (16384 / targets.size() + 2);
  Buffer<double> piece(std::min(blocks * lanes, sources.size()) * targets.size());
  for (std::size_t first = 0; first < sources.size(); first += blocks * lanes) {
    const std::size_t count = std::min(blocks * lanes, sources.size() - first);
    for_ranges((count + lanes - 1) / lanes, 1, [&](std::size_t block, std::size_t last) {
      for (; block < last; ++block)
        fill_rows(index, map.scale(), rows, first + block * lanes, columns, hub_costs.local(),
                  &piece[block * lanes * targets.size()]);
    });
    consume(first, {piece.data(), count * targets.size()});
  }
}

}  // namespace manystar::hubs
