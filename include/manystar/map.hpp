#pragma once

#include <memory>
#include <optional>

#include "manystar/grid.hpp"
#include "manystar/types.hpp"

namespace manystar {

enum class DomainKind : std::uint8_t { uniform_grid };

/// Anything that can be searched. It is immutable; copies share it, between threads too.
class Map {
 public:
  explicit Map(Grid grid) : grid_(std::make_shared<const Grid>(std::move(grid))) {}

  DomainKind kind() const { return DomainKind::uniform_grid; }
  const Grid& grid() const { return *grid_; }

  /// Empty for a point outside the map.
  std::optional<Node> node_at(Point point) const;
  Point point(Node node) const { return {cell_x(node), cell_y(node)}; }
  bool is_free(Node node) const { return grid_->is_free(cell_x(node), cell_y(node)); }

  double length(Cost cost) const { return static_cast<double>(cost) / units_per_length(); }
  double units_per_length() const { return static_cast<double>(straight_cost); }
  /// The greatest cost that is reported as `length` or less.
  Cost cost_within(double length) const;

 private:
  std::shared_ptr<const Grid> grid_;
};

}  // namespace manystar
