#include "io/npy.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "io/input_file.hpp"
#include "io/text.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

constexpr std::string_view magic = "\x93NUMPY";
constexpr std::size_t none = std::string_view::npos;

struct Half {
  std::uint16_t bits;

  explicit operator double() const {
    const int exponent = (bits >> 10) & 31;
    const int fraction = bits & 1023;
    const double infinite = fraction == 0 ? INFINITY : NAN;
    const double size =
        exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
    return (exponent == 31 ? infinite : size) * (bits >> 15 != 0 ? -1 : 1);
  }
};

template <class T>
void convert_row(const char* first, std::size_t step, bool big_endian, std::span<double> row) {
  for (std::size_t x = 0; x < row.size(); ++x) {
    std::array<char, sizeof(T)> bytes{};
    std::memcpy(bytes.data(), first + x * step, sizeof(T));
    if (big_endian) std::reverse(bytes.begin(), bytes.end());
    row[x] = static_cast<double>(std::bit_cast<T>(bytes));
  }
}

struct ElementType {
  std::string_view code;
  void (*convert)(const char*, std::size_t, bool, std::span<double>);

  std::size_t size() const { return static_cast<std::size_t>(code[1] - '0'); }
};

constexpr std::array<ElementType, 12> element_types = {{
    {"b1", convert_row<std::uint8_t>},
    {"u1", convert_row<std::uint8_t>},
    {"u2", convert_row<std::uint16_t>},
    {"u4", convert_row<std::uint32_t>},
    {"u8", convert_row<std::uint64_t>},
    {"i1", convert_row<std::int8_t>},
    {"i2", convert_row<std::int16_t>},
    {"i4", convert_row<std::int32_t>},
    {"i8", convert_row<std::int64_t>},
    {"f2", convert_row<Half>},
    {"f4", convert_row<float>},
    {"f8", convert_row<double>},
}};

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
  if (colon == none) throw InputError(fmt::format("its NumPy header has no '{}'", key));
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
  const auto type =
      std::find_if(element_types.begin(), element_types.end(), [&](const ElementType& known) {
        return descr.size() > 4 && descr.substr(2, 2) == known.code && descr[4] == descr[0];
      });
  if (type == element_types.end()) {
    throw InputError("the array must hold booleans, integers or floats, but its type is " +
                     in_quotes(descr.substr(0, descr.find(','))));
  }
  if (type->code == "b1" && !blocked) {
    throw InputError(
        "the array holds booleans; say which are blocked, with --blocked true or --blocked false");
  }
  // The user's 0.1 means the array's own nearest value.
  if (blocked && type->code == "f4") blocked = static_cast<float>(*blocked);
  const auto [rows, columns] = rows_and_columns(value_of(header, "shape"));
  const Buffer<char> data = read_data(file, type->size() * rows * columns);
  const bool by_column = value_of(header, "fortran_order").starts_with("True");
  const std::size_t row_step = type->size() * (by_column ? 1 : columns);
  const std::size_t column_step = type->size() * (by_column ? rows : 1);
  const auto row_source = [&](int y, std::span<double> row) {
    type->convert(&data[y * row_step], column_step, descr[1] == '>', row);
  };
  return {columns, rows, row_source, blocked};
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
