#include "io/npy.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "io/input_file.hpp"
#include "io/number_array.hpp"
#include "io/text.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

constexpr std::string_view magic = "\x93NUMPY";

std::string read_exactly(InputFile& file, std::size_t size) {
  std::string bytes(size, '\0');
  if (file.read(bytes.data(), size) != size) throw InputError("it ends inside its NumPy header");
  return bytes;
}

std::string read_header(InputFile& file) {
  const std::string lead = read_exactly(file, 8);
  if (!lead.starts_with(magic)) throw InputError("it is not a NumPy .npy file");
  if (lead[6] < 1 || lead[6] > 3)
    throw InputError(fmt::format("its NumPy format version {} is unknown", int{lead[6]}));
  const std::string length_bytes = read_exactly(file, lead[6] == 1 ? 2 : 4);
  std::uint32_t length = 0;
  std::memcpy(&length, length_bytes.data(), length_bytes.size());
  if (length > (1U << 16)) throw InputError("its NumPy header is too long");
  return read_exactly(file, length);
}

/// What follows `'key':` in the header's dictionary.
std::string_view value_of(std::string_view header, std::string_view key) {
  const std::size_t colon = header.find(':', std::min(header.find(key), header.size()));
  if (colon == std::string_view::npos)
    throw InputError(fmt::format("its NumPy header has no '{}'", key));
  return trim(header.substr(colon + 1));
}

std::pair<int, int> rows_and_columns(std::string_view value) {
  const std::string_view shape = value.substr(0, value.find(')') + 1);
  std::string numbers(shape);
  // Python 2 wrote an L after each.
  std::replace_if(
      numbers.begin(), numbers.end(), [](char c) { return std::strchr("(),L", c) != nullptr; },
      ' ');
  std::vector<std::string_view> words;
  split_words(numbers, words);
  if (words.size() != 2)
    throw InputError("the array must have two dimensions, but its shape is " + in_quotes(shape));
  const std::int64_t rows = parse_whole_number(words[0], "the number of rows");
  const std::int64_t columns = parse_whole_number(words[1], "the number of columns");
  Grid::check_size(columns, rows);
  return {static_cast<int>(rows), static_cast<int>(columns)};
}

Buffer<char> read_data(InputFile& file, std::size_t size) {
  const std::string too_short =
      fmt::format("it is too short for the {} bytes that its shape needs", size);
  if (!file.could_hold(size)) throw InputError(too_short);
  count_that_fits(1, size, "reading the array");
  file.expect(size);
  Buffer<char> data(size + 1);
  const std::size_t count = file.read(data.data(), size + 1);
  if (count != size)
    throw InputError(count < size ? too_short : "it holds more data than its shape says");
  return data;
}

template <class T>
void write_array(const Grid& grid, OutputFile& file) {
  file.write(npy_header(npy_type<T>(), {std::size_t(grid.height()), std::size_t(grid.width())}));
  std::vector<T> row(static_cast<std::size_t>(grid.width()));
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) row[x] = static_cast<T>(grid.weight(x, y));
    file.write({reinterpret_cast<const char*>(row.data()), row.size() * sizeof(T)});
  }
}

}  // namespace

std::string npy_header(std::string_view type, const std::vector<std::size_t>& shape) {
  const std::string header = fmt::format(
      "{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}", type, fmt::join(shape, ", "));
  // With the ten bytes before it, the header fills 128.
  return fmt::format("{}{}{:<117}\n", magic, std::string_view("\x01\x00\x76\x00", 4), header);
}

Grid read_npy_grid(const std::filesystem::path& path, std::optional<double> blocked) {
  InputFile file(path);
  const std::string header = read_header(file);
  const std::string_view descr = value_of(header, "descr");
  const bool is_quoted = descr.size() > 4 && descr[4] == descr[0];
  const std::string_view type = is_quoted ? descr.substr(1, 3) : descr.substr(0, descr.find(','));
  const auto size = static_cast<std::ptrdiff_t>(element_size(type));
  const auto [rows, columns] = rows_and_columns(value_of(header, "shape"));
  const Buffer<char> data = read_data(file, size * rows * columns);
  const bool by_column = value_of(header, "fortran_order").starts_with("True");
  return grid_of({type, data.data(), rows, columns, size * (by_column ? 1 : columns),
                  size * (by_column ? rows : 1)},
                 blocked);
}

void write_npy_grid(const Grid& grid, OutputFile& file) {
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) {
      const double weight = grid.weight(x, y);
      if (weight > 255 || weight != std::trunc(weight)) return write_array<double>(grid, file);
    }
  }
  write_array<std::uint8_t>(grid, file);
}

}  // namespace manystar
