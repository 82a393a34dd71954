#include "domain/connectivity.hpp"

#include <algorithm>
#include <array>
#include <queue>

#include "system/stopwatch.hpp"

namespace manystar {
namespace {

constexpr std::size_t large_grid = std::size_t{1} << 22;
constexpr std::size_t few_queries = 32;
/// A step takes as long as labelling some 30 to 300 cells.
constexpr std::size_t cells_a_step = 1024;

}  // namespace

Connectivity::Connectivity(const Map& map) : map_(map) {
  if (map.is_graph() || map.grid().cell_count() < large_grid) {
    components_.emplace(map);
  } else {
    steps_left_ = map.grid().cell_count() / cells_a_step;
  }
}

// Each end floods greedily toward the other, until they meet or one has nowhere left to go.
bool Connectivity::settle(Node from, Node to) {
  using Entry = std::pair<int, Node>;
  std::array<std::priority_queue<Entry, std::vector<Entry>, std::greater<>>, 2> open;
  const std::array ends = {from, to};
  std::unordered_map<Node, int> flooded_by = {{from, 0}, {to, 1}};
  open[0].emplace(0, from);
  open[1].emplace(0, to);
  const auto conclude = [&](bool connected) {
    return settled_[key_of(from, to)] = connected, true;
  };
  for (int side = 0; steps_left_ > 0; side ^= 1) {
    --steps_left_;
    if (open[side].empty()) return conclude(false);
    const Node cell = open[side].top().second;
    open[side].pop();
    for (int d = 0; d < 4; ++d) {
      if (!map_.grid().is_free(cell_x(cell) + direction_dx(d), cell_y(cell) + direction_dy(d)))
        continue;
      const Node next = cell + direction_step(d);
      const auto [owner, is_new] = flooded_by.emplace(next, side);
      if (owner->second != side) return conclude(true);
      const auto [longer, shorter] = separation(next, ends[side ^ 1]);
      if (is_new) open[side].emplace(2 * longer + shorter, next);
    }
  }
  return false;
}

double Connectivity::anticipate(std::span<const Query> queries) {
  if (components_) return 0;
  const auto is_settled = [&](const Query& query) {
    const auto from = map_.node_at(query.start);
    const auto to = map_.node_at(query.goal);
    return !from || !to || !map_.is_free(*from) || !map_.is_free(*to) || from == to ||
           settle(*from, *to);
  };
  settled_.clear();
  if (queries.size() <= few_queries && std::all_of(queries.begin(), queries.end(), is_settled))
    return 0;
  const Stopwatch watch;
  components_.emplace(map_);
  return watch.seconds();
}

}  // namespace manystar
