#pragma once

#include <filesystem>
#include <optional>

#include "io/output_file.hpp"
#include "manystar/grid.hpp"

namespace manystar {

/// Takes booleans, integers and floats, in either order and either endianness. An `InputError`
/// does not name the file.
Grid read_npy_grid(const std::filesystem::path& path, std::optional<double> blocked);

/// As bytes if that loses nothing, and otherwise as floats with `inf` for blocked cells.
void write_npy_grid(const Grid& grid, OutputFile& file);

}  // namespace manystar
