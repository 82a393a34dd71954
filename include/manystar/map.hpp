#pragma once

#include <memory>
#include <optional>

#include "manystar/graph.hpp"
#include "manystar/grid.hpp"
#include "manystar/types.hpp"

namespace manystar {

enum class DomainKind : std::uint8_t { uniform_grid, weighted_grid, graph };

/// Anything that can be searched. It is immutable; copies share it, between threads too.
class Map {
 public:
  explicit Map(Grid grid) : grid_(std::make_shared<const Grid>(std::move(grid))) {}
  explicit Map(Graph graph) : graph_(std::make_shared<const Graph>(std::move(graph))) {}

  bool is_graph() const { return graph_ != nullptr; }
  DomainKind kind() const {
    if (is_graph()) return DomainKind::graph;
    return grid_->is_weighted() ? DomainKind::weighted_grid : DomainKind::uniform_grid;
  }
  /// Each throws `InputError` if the map is the other.
  const Grid& grid() const { return grid_ ? *grid_ : (refuse_as("grid"), *grid_); }
  const Graph& graph() const { return graph_ ? *graph_ : (refuse_as("graph"), *graph_); }

  /// Empty for a point outside the map.
  std::optional<Node> node_at(Point point) const;
  Point point(Node node) const {
    return is_graph() ? Point{graph_->id(node)} : Point{cell_x(node), cell_y(node)};
  }
  bool is_free(Node node) const { return is_graph() || grid_->is_free(cell_x(node), cell_y(node)); }

  const CostScale& scale() const { return is_graph() ? graph_->scale() : grid_->scale(); }
  double length(Cost cost) const { return scale().length_of(cost); }
  /// The greatest cost that is reported as `limit` or less.
  Cost cost_within(double limit) const;
  /// Whether a cost is itself the user's cost, as on a graph with whole weights.
  bool has_whole_costs() const { return is_graph() && !scale().is_rounded; }

 private:
  [[noreturn]] static void refuse_as(const char* needed);

  std::shared_ptr<const Grid> grid_;
  std::shared_ptr<const Graph> graph_;
};

}  // namespace manystar
