// From exact costs to the elements of a table, on host and device.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <type_traits>

#include <vector>

#include "manystar/field.hpp"

namespace manystar {

/// Returns `use(T{})` for the type's element.
template <class Use>
MANYSTAR_HOST_DEVICE auto with_element(FieldType type, const Use& use) {
  switch (type) {
    case FieldType::float32: return use(float{});
    case FieldType::uint32: return use(std::uint32_t{});
    case FieldType::uint16: return use(std::uint16_t{});
    case FieldType::uint8: return use(std::uint8_t{});
    default: return use(double{});
  }
}

/// Returns whether the length, which is infinite where there is no path, fits.
template <class T>
MANYSTAR_HOST_DEVICE bool encode_length(double length, T& element) {
  if constexpr (std::is_floating_point_v<T>) {
    element = static_cast<T>(length);
    return std::is_same_v<T, double> || (element < INFINITY) == (length < INFINITY);
  } else {
    constexpr auto no_path = static_cast<T>(~T{0});
    // Through a signed type, which has a vector instruction.
    using Wider = std::conditional_t<sizeof(T) < 4, std::int32_t, std::int64_t>;
    const double capped = length < no_path ? length : no_path;
    const auto whole = static_cast<Wider>(capped);
    element = static_cast<T>(whole);
    return ((static_cast<double>(whole) == length) & (length < no_path)) | (length == INFINITY);
  }
}

/// The sizes of a field's tables.
struct FieldLayout {
  FieldLayout(const Map& map, const FieldOptions& options)
      : type(options.dtype),
        places(map.is_graph() ? map.graph().node_count() : map.grid().cell_count()),
        table_bytes(places * with_element(type, [](auto element) { return sizeof element; })),
        flow_bytes(options.flow ? places * (map.is_graph() ? sizeof(std::int32_t) : 1) : 0),
        tables_in_piece(std::max<std::size_t>(options.max_bytes / (table_bytes + flow_bytes), 1)) {}

  [[noreturn]] void refuse_misfit() const;

  FieldType type;
  std::size_t places;
  std::size_t table_bytes;
  std::size_t flow_bytes;
  std::size_t tables_in_piece;
};

inline std::vector<std::size_t> field_shape(const Map& map, std::size_t tables) {
  if (map.is_graph()) return {tables, map.graph().node_count()};
  return {tables, static_cast<std::size_t>(map.grid().height()),
          static_cast<std::size_t>(map.grid().width())};
}

}  // namespace manystar
