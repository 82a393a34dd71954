#include "manystar/graph.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "domain/adjacency.hpp"
#include "manystar/error.hpp"

namespace manystar {
namespace {

constexpr double largest_whole_weight = 0x1p53;

void drop_loops_and_parallels(Adjacency& rows) {
  const std::size_t nodes = rows.first.size() - 1;
  // Short rows are searched; long ones get a table of where each head was last put.
  Buffer<std::uint32_t> place_of(nodes);
  std::uint32_t kept = 0;
  for (Node node = 0; node < nodes; ++node) {
    const std::uint32_t begin = std::exchange(rows.first[node], kept);
    const std::uint32_t end = rows.first[node + 1];
    const std::uint32_t row = kept;
    for (std::uint32_t i = begin; i < end; ++i) {
      const Node head = rows.heads[i];
      if (head == node) continue;
      std::uint32_t at = row;
      if (end - begin <= 16) {
        while (at < kept && rows.heads[at] != head) ++at;
      } else {
        at = place_of[head];
        if (at < row || at >= kept || rows.heads[at] != head) place_of[head] = at = kept;
      }
      rows.costs[at] = at == kept ? rows.costs[i] : std::min(rows.costs[at], rows.costs[i]);
      rows.heads[at] = head;
      kept += at == kept ? 1 : 0;
    }
  }
  rows.first[nodes] = kept;
}

CostScale scale_for(std::size_t nodes, std::span<const GraphArc> arcs) {
  bool whole = true;
  double lightest = INFINITY;
  double heaviest = 0;
  double total = 0;
  for (const GraphArc& arc : arcs) {
    if (std::max(arc.from, arc.to) >= nodes) {
      throw InputError(fmt::format("an arc joins nodes {} and {}, but there are only {}", arc.from,
                                   arc.to, nodes));
    }
    Graph::check_weight(arc.weight);
    if (arc.from == arc.to) continue;
    whole &= arc.weight == std::trunc(arc.weight);
    if (arc.weight > 0) lightest = std::min(lightest, arc.weight);
    heaviest = std::max(heaviest, arc.weight);
    total += arc.weight;
  }
  const double most = std::min(total + heaviest, heaviest * static_cast<double>(nodes));
  if (whole && most >= 0.99 * static_cast<double>(max_cost_bound)) {
    throw InputError(
        fmt::format("the weights are too large for exact sums: a path could cost {:.3g}", most));
  }
  const double units = whole ? 1 : rounding_factor(lightest, most, 32);
  return {units, 1, !whole, static_cast<Cost>(most * units * 1.00001) + 1};
}

}  // namespace

void Graph::check_size(std::size_t node_count, std::size_t arc_count) {
  if (node_count < 1 || node_count > max_nodes || arc_count > max_arcs) {
    throw InputError(
        fmt::format("a graph must have 1 to {} nodes and at most {} arcs, not {} and {}", max_nodes,
                    max_arcs, node_count, arc_count));
  }
}

void Graph::check_weight(double weight) {
  if (!(weight >= 0 && weight < largest_whole_weight)) {
    throw InputError(fmt::format("a weight must be 0 or more, and below 2^53, but is {}", weight));
  }
}

Graph::Graph(std::size_t node_count, std::span<const GraphArc> arcs, NodeData nodes)
    : nodes_(std::move(nodes)) {
  check_size(node_count, arcs.size());
  const auto& ids = nodes_.ids;
  if (!ids.empty() &&
      (ids.size() != node_count ||
       std::adjacent_find(ids.begin(), ids.end(), std::greater_equal()) != ids.end())) {
    throw InputError("a graph's ids must ascend, one a node");
  }
  if (!nodes_.coordinates.empty() && nodes_.coordinates.size() != node_count) {
    throw InputError("a graph needs coordinates for every node, or for none");
  }
  scale_ = scale_for(node_count, arcs);
  forward_ = group_by_tail(node_count, arcs.size(), [&](const auto& visit) {
    for (const GraphArc& arc : arcs) {
      visit(arc.from, arc.to,
            arc.from == arc.to ? 0 : static_cast<Cost>(std::llrint(arc.weight * scale_.units)));
    }
  });
  drop_loops_and_parallels(forward_);
}

const Adjacency& Graph::backward() const {
  std::call_once(reversal_->built, [this] {
    reversal_->arcs = group_by_tail(node_count(), arc_count(), [this](const auto& visit) {
      for (Node node = 0; node < node_count(); ++node) {
        for (auto i = forward_.first[node]; i < forward_.first[node + 1]; ++i)
          visit(forward_.heads[i], node, forward_.costs[i]);
      }
    });
  });
  return reversal_->arcs;
}

std::optional<Node> Graph::node_with_id(std::int64_t id) const {
  const auto& ids = nodes_.ids;
  if (ids.empty()) {
    const std::uint64_t node =
        static_cast<std::uint64_t>(id) - static_cast<std::uint64_t>(nodes_.first_id);
    return node < node_count() ? std::optional(static_cast<Node>(node)) : std::nullopt;
  }
  const auto match = std::lower_bound(ids.begin(), ids.end(), id);
  if (match == ids.end() || *match != id) return std::nullopt;
  return static_cast<Node>(match - ids.begin());
}

}  // namespace manystar
