#pragma once

#include <filesystem>
#include <optional>
#include <type_traits>
#include <vector>

#include "io/output_file.hpp"
#include "manystar/grid.hpp"

namespace manystar {

/// Takes booleans, integers and floats, in either order and either endianness. An `InputError`
/// does not name the file.
Grid read_npy_grid(const std::filesystem::path& path, std::optional<double> blocked);

/// NumPy's name for a little-endian number type.
template <class T>
std::string npy_type() {
  const char kind = std::is_floating_point_v<T> ? 'f' : std::is_signed_v<T> ? 'i' : 'u';
  return {sizeof(T) == 1 ? '|' : '<', kind, static_cast<char>('0' + sizeof(T))};
}

/// What comes before the elements of an array of two or more dimensions, in C order.
std::string npy_header(std::string_view type, const std::vector<std::size_t>& shape);

/// As bytes if that loses nothing, and otherwise as floats with `inf` for blocked cells.
void write_npy_grid(const Grid& grid, OutputFile& file);

}  // namespace manystar
