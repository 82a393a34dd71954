#include "io/number_array.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "io/text.hpp"

namespace manystar {
namespace {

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
void convert_row(const char* first, std::ptrdiff_t step, bool big_endian, std::span<double> row) {
  for (std::ptrdiff_t x = 0; x < std::ssize(row); ++x) {
    std::array<char, sizeof(T)> bytes{};
    std::memcpy(bytes.data(), first + x * step, sizeof(T));
    if (big_endian) std::reverse(bytes.begin(), bytes.end());
    row[x] = static_cast<double>(std::bit_cast<T>(bytes));
  }
}

struct ElementType {
  std::string_view code;
  void (*convert)(const char*, std::ptrdiff_t, bool, std::span<double>);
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

const ElementType& element_type(std::string_view type) {
  for (const ElementType& known : element_types) {
    if (type.size() == 3 && type.find_first_of("<>|=") == 0 && type.ends_with(known.code))
      return known;
  }
  throw InputError("the array must hold booleans, integers or floats, but its type is " +
                   in_quotes(type));
}

/// The user's 0.1 means the array's own nearest value.
double as_stored(double value, std::string_view code) {
  if (code == "f4") return static_cast<float>(value);
  if (code != "f2" || !std::isnormal(value)) return value;
  const int last_place = std::max(std::ilogb(value), -14) - 10;
  return std::ldexp(std::rint(std::ldexp(value, -last_place)), last_place);
}

}  // namespace

std::size_t element_size(std::string_view type) {
  return static_cast<std::size_t>(element_type(type).code[1] - '0');
}

Grid grid_of(const NumberArray& array, std::optional<double> blocked) {
  const ElementType& type = element_type(array.type);
  if (type.code == "b1" && !blocked) {
    throw InputError(
        "the array holds booleans; say which are blocked, with --blocked true or --blocked false");
  }
  if (blocked) blocked = as_stored(*blocked, type.code);
  const auto row_source = [&](int y, std::span<double> row) {
    type.convert(array.data + y * array.row_step, array.column_step, array.type[0] == '>', row);
  };
  return {array.columns, array.rows, row_source, blocked};
}

}  // namespace manystar
