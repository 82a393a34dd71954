// What page and program send each other: the length of a JSON header in four bytes, the header, and
// binary data. A grid's data is a float for each cell's weight, infinite where it is blocked.
#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "manystar/map.hpp"

namespace manystar::viewer {

using Json = nlohmann::json;

inline constexpr int max_side = 2048;
/// Room for a grid before and after an edit.
inline constexpr std::size_t max_message_bytes = 40'000'000;

struct Message {
  /// Views `bytes`. Throws `InputError` if they are no message.
  explicit Message(std::string_view bytes);

  /// The header's `width` and `height`, checked.
  std::pair<int, int> size() const;
  /// Takes the next grid of that size from the data.
  Map take_grid();

  Json header;
  std::string_view data;
};

std::string encode(const Json& header, std::string_view data = {});
std::string encode_weights(const Grid& grid);

/// Throws `InputError` unless the viewer can show a grid of this size.
void check_viewable(std::int64_t width, std::int64_t height);

inline Json json_of(Point point) { return {{"x", point.x}, {"y", point.y}}; }
inline Point point_of(const Json& json) { return {json.at("x"), json.at("y")}; }

}  // namespace manystar::viewer
