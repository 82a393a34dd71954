#include "manystar/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <vector>

#include "manystar/error.hpp"
#include "system/resources.hpp"
#include "system/simd.hpp"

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

/// `blocked` is NaN if no value is. There are no branches, which scattered walls would mislead.
bool is_free_weight(double weight, double blocked) {
  return (weight >= 0) & (weight < INFINITY) & (weight != blocked);
}

void require_clear_meaning(std::span<const double> row, int y, bool takes_zeros) {
  const auto is_unclear = [=](double weight) {
    return std::isnan(weight) | ((weight == 0) & !takes_zeros);
  };
  if (std::count_if(row.begin(), row.end(), is_unclear) == 0) return;
  const auto x = std::find_if(row.begin(), row.end(), is_unclear) - row.begin();
  if (row[x] != 0) throw InputError(fmt::format("the weight in row {}, column {} is NaN", y, x));
  throw InputError(fmt::format(
      "row {}, column {} is 0, which could be a wall or free travel; say which value is "
      "blocked, as in --blocked 0 or --blocked 1",
      y, x));
}

/// Widens the range, sets the bits of the free cells, and zeroes the others' weights.
MANYSTAR_WIDE_LOOPS void scan_row(std::span<double> row, double blocked, BitMatrix::Word* words,
                                  WeightRange& range) {
  // The bits of doubles that are not negative keep their order, and integers vectorise.
  const auto bits = [](double weight) { return std::bit_cast<std::uint64_t>(weight); };
  std::uint64_t lightest = bits(range.lightest);
  std::uint64_t below_lightest_positive = bits(range.lightest_positive) - 1;
  auto heaviest = static_cast<std::int64_t>(bits(range.heaviest));
  for (std::size_t first = 0; first < row.size(); first += 64) {
    BitMatrix::Word word = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(64, row.size() - first); ++i) {
      const bool is_free = is_free_weight(row[first + i], blocked);
      const std::uint64_t weight = bits(is_free ? std::abs(row[first + i]) : -1);
      word |= BitMatrix::Word{is_free} << i;
      lightest = std::min(lightest, weight);
      below_lightest_positive = std::min(below_lightest_positive, weight - 1);
      heaviest = std::max(heaviest, static_cast<std::int64_t>(weight));
    }
    words[first / 64] = word;
  }
  double total = range.total;
  for (double& weight : row) weight = is_free_weight(weight, blocked) ? weight : 0;
  for (const double weight : row) total += weight;
  range = {std::bit_cast<double>(lightest), std::bit_cast<double>(below_lightest_positive + 1),
           std::bit_cast<double>(heaviest), total};
}

WeightRange mark_free_cells(const Grid::RowSource& rows, std::optional<double> blocked,
                            BitMatrix& free) {
  WeightRange range;
  std::vector<double> row(static_cast<std::size_t>(free.width()));
  for (int y = 0; y < free.height(); ++y) {
    rows(y, row);
    require_clear_meaning(row, y, blocked.has_value());
    scan_row(row, blocked.value_or(NAN), free.row(y), range);
  }
  return range;
}

float half_cost(double weight, double units) {
  return static_cast<float>(std::rint(weight * units / 2));
}

MANYSTAR_WIDE_LOOPS void round_row(std::span<const double> row, double blocked, double lightest,
                                   double units, float* half_costs) {
  for (std::size_t x = 0; x < row.size(); ++x)
    half_costs[x] = half_cost(is_free_weight(row[x], blocked) ? row[x] : lightest, units);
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

  least_half_cost_ = half_cost(range.lightest, units);
  const std::size_t row_size = stride();
  count_that_fits(1, row_size * height * sizeof(float), "holding the weights");
  half_costs_ = Buffer<float>(row_size * height);
  std::vector<double> row(static_cast<std::size_t>(width));
  for (int y = 0; y < height; ++y) {
    rows(y, row);
    round_row(row, blocked.value_or(NAN), range.lightest, units, &half_costs_[y * row_size]);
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
