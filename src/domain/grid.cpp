#include "manystar/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "manystar/error.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

CostScale uniform_scale(std::size_t cells, double weight) {
  return {static_cast<double>(straight_cost), weight, false, cells * octile_diagonal_cost};
}

BitMatrix checked_matrix(int width, int height) {
  Grid::check_size(width, height);
  return {width, height};
}

/// Of the free cells.
struct WeightRange {
  double lightest = INFINITY;
  double lightest_positive = INFINITY;
  double heaviest = 0;
  double total = 0;
};

WeightRange mark_free_cells(const Grid::RowSource& rows, std::optional<double> blocked,
                            BitMatrix& free) {
  WeightRange range;
  std::vector<double> row(static_cast<std::size_t>(free.width()));
  for (int y = 0; y < free.height(); ++y) {
    rows(y, row);
    for (int x = 0; x < free.width(); ++x) {
      const double weight = row[x];
      if (std::isnan(weight))
        throw InputError(fmt::format("the weight in row {}, column {} is NaN", y, x));
      if (weight == 0 && !blocked) {
        throw InputError(fmt::format(
            "row {}, column {} is 0, which could be a wall or free travel; say which value is "
            "blocked, as in --blocked 0 or --blocked 1",
            y, x));
      }
      if (weight < 0 || std::isinf(weight) || weight == blocked) continue;
      free.set(x, y, true);
      range.lightest = std::min(range.lightest, weight);
      if (weight > 0) range.lightest_positive = std::min(range.lightest_positive, weight);
      range.heaviest = std::max(range.heaviest, weight);
      range.total += weight;
    }
  }
  return range;
}

Grid::RowSource rows_of(std::span<const double> weights, int width, int height) {
  if (std::ssize(weights) != std::ptrdiff_t{width} * height) {
    throw InputError(
        fmt::format("a {} x {} grid cannot have {} weights", width, height, weights.size()));
  }
  return [weights](int y, std::span<double> row) {
    std::copy_n(&weights[y * row.size()], row.size(), row.begin());
  };
}

}  // namespace

Grid::Grid(BitMatrix free_cells)
    : free_(std::move(free_cells)), scale_(uniform_scale(cell_count(), 1)) {
  check_size(width(), height());
}

Grid::Grid(int width, int height, std::span<const double> weights, std::optional<double> blocked)
    : Grid(width, height, rows_of(weights, width, height), blocked) {}

Grid::Grid(int width, int height, const RowSource& rows, std::optional<double> blocked)
    : free_(checked_matrix(width, height)) {
  const WeightRange range = mark_free_cells(rows, blocked, free_);
  if (range.lightest >= range.heaviest) {
    scale_ = uniform_scale(cell_count(), range.heaviest > 0 ? range.heaviest : 1);
    return;
  }
  // A path pays for each cell at most once, and a search looks one move beyond a path.
  const double most = std::numbers::sqrt2 * (range.total + range.heaviest);
  const double units = rounding_factor(range.lightest_positive / 2, most, 23);
  scale_ = {units, 1, true, static_cast<Cost>(most * units * 1.00001)};

  const auto half_cost = [units](double weight) {
    return static_cast<float>(std::rint(weight * units / 2));
  };
  least_half_cost_ = half_cost(range.lightest);
  const std::size_t row_size = stride();
  count_that_fits(1, row_size * height * sizeof(float), "holding the weights");
  half_costs_ = Buffer<float>(row_size * height);
  std::vector<double> row(static_cast<std::size_t>(width));
  for (int y = 0; y < height; ++y) {
    rows(y, row);
    for (int x = 0; x < width; ++x)
      half_costs_[y * row_size + x] = is_free(x, y) ? half_cost(row[x]) : least_half_cost_;
  }
}

void Grid::check_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1 || width > max_grid_side || height > max_grid_side) {
    throw InputError(fmt::format("a grid's width and height must be from 1 to {}, not {} x {}",
                                 max_grid_side, width, height));
  }
}

double Grid::weight(int x, int y) const {
  if (!is_free(x, y)) return INFINITY;
  return is_weighted() ? 2 * double{half_costs_[y * stride() + x]} / scale_.units : scale_.length;
}

std::size_t Grid::stride() const {
  // An odd number of cache lines, or vertical neighbours would compete for the same cache sets.
  const auto cells = static_cast<std::size_t>(width());
  return cells < 256 ? cells : std::min<std::size_t>(((cells + 63) / 64 | 1) * 64, max_grid_side);
}

}  // namespace manystar
