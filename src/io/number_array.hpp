#pragma once

#include <optional>
#include <string_view>

#include "manystar/grid.hpp"

namespace manystar {

/// A two-dimensional NumPy array, in a file's data or in Python's memory.
struct NumberArray {
  /// As NumPy spells it: `<f8`, `|u1`.
  std::string_view type;
  const char* data;
  int rows;
  int columns;
  /// In bytes.
  std::ptrdiff_t row_step;
  std::ptrdiff_t column_step;
};

/// Throws `InputError` unless the type is of booleans, integers or floats.
std::size_t element_size(std::string_view type);

Grid grid_of(const NumberArray& array, std::optional<double> blocked);

}  // namespace manystar
