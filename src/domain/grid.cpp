#include "manystar/grid.hpp"

#include <fmt/format.h>

#include "manystar/error.hpp"

namespace manystar {

Grid::Grid(BitMatrix free_cells) : free_(std::move(free_cells)) { check_size(width(), height()); }

void Grid::check_size(std::int64_t width, std::int64_t height) {
  if (width < 1 || height < 1 || width > max_grid_side || height > max_grid_side) {
    throw InputError(fmt::format("a grid's width and height must be from 1 to {}, not {} x {}",
                                 max_grid_side, width, height));
  }
}

}  // namespace manystar
