#include "domain/components.hpp"

#include <algorithm>
#include <numeric>

#include "domain/disjoint_sets.hpp"
#include "system/parallel.hpp"

namespace manystar {
namespace {

BitMatrix run_starts(const BitMatrix& free) {
  BitMatrix starts(free.width(), free.height());
  for (int y = 0; y < free.height(); ++y) {
    for (std::ptrdiff_t i = 0; i < free.words_per_row(); ++i) {
      starts.row(y)[i] = free.row(y)[i] & ~free.shifted(i, y, -1);
    }
  }
  return starts;
}

}  // namespace

Components::Components(const Map& map) {
  map.is_graph() ? label_graph(map.graph().forward()) : label_grid(map.grid().free_cells());
}

void Components::label_grid(const BitMatrix& free) {
  const BitRank& runs = runs_.emplace(run_starts(free));
  const BitMatrix& starts = runs.bits();
  DisjointSets sets(runs.count());
  const auto join_upwards = [&](int y) {
    // Two runs first touch where one of them starts.
    const auto first_contacts = [&](std::ptrdiff_t i) {
      return free.row(y)[i] & free.row(y - 1)[i] & (starts.row(y)[i] | starts.row(y - 1)[i]);
    };
    for_each_bit(free.words_per_row(), first_contacts,
                 [&](int x) { sets.join(runs.number(x, y - 1), runs.number(x, y)); });
  };
  // Bands of rows have no run in common, so threads can label them apart before they are joined.
  const int band = (1 << 21) / free.width() + 1;
  for_ranges((free.height() + band - 1) / band, 1, [&](int first, int last) {
    for (int y = first * band; y < std::min(last * band, free.height()); ++y) {
      if (y % band != 0) join_upwards(y);
    }
  });
  for (int y = band; y < free.height(); y += band) join_upwards(y);
  component_ = std::move(sets).numbered();
}

// Tarjan's algorithm, which ends a component only after all those that it leads to.
void Components::label_graph(const Adjacency& arcs) {
  const std::size_t count = arcs.first.size() - 1;
  constexpr std::uint32_t finished = UINT32_MAX;
  struct Visit {
    Node node;
    std::uint32_t next_arc;
    std::uint32_t place;
  };
  // For a node on the stack, the lowest place, from 1, that it is known to reach.
  Buffer<std::uint32_t> lowest(count);
  std::vector<Node> stack;
  std::vector<Visit> visits;
  const auto enter = [&](Node node) {
    stack.push_back(node);
    lowest[node] = static_cast<std::uint32_t>(stack.size());
    visits.push_back({node, arcs.first[node], lowest[node]});
  };

  DisjointSets islands(count);
  component_ = Buffer<std::uint32_t>(count);
  std::uint32_t components = 0;
  for (Node root = 0; root < count; ++root) {
    if (lowest[root] == 0) enter(root);
    while (!visits.empty()) {
      const auto [node, arc, place] = visits.back();
      if (arc < arcs.first[node + 1]) {
        const Node head = arcs.heads[arc];
        if (lowest[head] == 0) {
          enter(head);
          continue;
        }
        islands.join(node, head);
        lowest[node] = std::min(lowest[node], lowest[head]);
        ++visits.back().next_arc;
        continue;
      }
      visits.pop_back();
      if (lowest[node] != place) continue;
      for (; stack.size() >= place; stack.pop_back()) {
        component_[stack.back()] = components;
        lowest[stack.back()] = finished;
      }
      ++components;
    }
  }
  island_ = std::move(islands).numbered();
}

ReachableGroups::ReachableGroups(const Map& map) {
  const Components components(map);
  const auto for_each_node = [&](const auto& visit) {
    if (map.is_graph()) {
      for (Node node = 0; node < map.graph().node_count(); ++node) visit(node);
      return;
    }
    for (int y = 0; y < map.grid().height(); ++y) {
      for_each_bit_in_row(map.grid().free_cells(), y, [&](int x) { visit(cell_node(x, y)); });
    }
  };
  for_each_node([&](Node node) {
    const std::size_t group = components.of(node);
    if (group + 2 > starts_.size()) starts_.resize(group + 2);
    ++starts_[group + 1];
  });
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  nodes_ = Buffer<Node>(starts_.back());
  std::vector<std::size_t> next = starts_;
  for_each_node([&](Node node) { nodes_[next[components.of(node)]++] = node; });
}

std::span<const Node> ReachableGroups::largest() const {
  std::span<const Node> largest;
  for (std::size_t group = 0; group < size(); ++group) {
    if ((*this)[group].size() > largest.size()) largest = (*this)[group];
  }
  return largest;
}

}  // namespace manystar
