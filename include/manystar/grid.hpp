#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include "manystar/core/bit_matrix.hpp"
#include "manystar/core/cost_scale.hpp"
#include "manystar/core/geometry.hpp"

namespace manystar {

/// An immutable rectangle of cells, each blocked or with a weight. A move costs its length times
/// the mean weight of its two cells.
class Grid {
 public:
  /// Fills in the weights of row `y`. It is called more than once for each row.
  using RowSource = std::function<void(int y, std::span<double> weights)>;

  /// A set bit is a free cell of weight 1.
  explicit Grid(BitMatrix free_cells);

  /// Infinite and negative weights are blocked, as are those equal to `blocked`. Zeros are refused
  /// unless `blocked` is given. Equal weights make a uniform grid, and all zeros count as ones.
  Grid(int width, int height, const RowSource& rows, std::optional<double> blocked = {});
  /// The same from weights that are stored row after row.
  Grid(int width, int height, std::span<const double> weights, std::optional<double> blocked = {});

  /// Throws `InputError` unless a grid may have this size.
  static void check_size(std::int64_t width, std::int64_t height);

  int width() const { return free_.width(); }
  int height() const { return free_.height(); }
  std::size_t cell_count() const { return std::size_t(width()) * std::size_t(height()); }
  bool is_free(int x, int y) const { return free_.test(x, y); }
  const BitMatrix& free_cells() const { return free_; }
  bool is_weighted() const { return !half_costs_.empty(); }
  /// As rounded for searching. Infinite for a blocked cell.
  double weight(int x, int y) const;

  /// The distance between rows in every per-cell array.
  std::size_t stride() const;
  /// On a weighted grid, each cell's half of a straight move: a whole number of units.
  std::span<const float> half_costs() const { return half_costs_; }
  float least_half_cost() const { return least_half_cost_; }
  const CostScale& scale() const { return scale_; }

 private:
  BitMatrix free_;
  Buffer<float> half_costs_;
  float least_half_cost_ = 0;
  CostScale scale_;
};

}  // namespace manystar
