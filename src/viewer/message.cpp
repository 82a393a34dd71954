#include "viewer/message.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstring>

#include "manystar/error.hpp"

namespace manystar::viewer {
namespace {

constexpr std::uint32_t max_header_bytes = 4096;

std::string_view take(std::string_view& bytes, std::size_t count) {
  if (bytes.size() < count) throw InputError("the request is cut short");
  const std::string_view taken = bytes.substr(0, count);
  bytes.remove_prefix(count);
  return taken;
}

template <class T>
T read_at(std::string_view bytes, std::size_t index) {
  T value{};
  std::memcpy(&value, bytes.data() + index * sizeof(T), sizeof(T));
  return value;
}

template <class T>
void append(std::string& bytes, T value) {
  bytes.append(reinterpret_cast<const char*>(&value), sizeof(T));
}

}  // namespace

Message::Message(std::string_view bytes) : data(bytes) {
  const auto length = read_at<std::uint32_t>(take(data, sizeof(std::uint32_t)), 0);
  if (length > max_header_bytes) throw InputError("the request's header is too long");
  header = Json::parse(take(data, length));
}

std::pair<int, int> Message::size() const {
  check_viewable(header.at("width"), header.at("height"));
  return {header.at("width"), header.at("height")};
}

Map Message::take_grid() {
  const auto [width, height] = size();
  const std::string_view weights = take(data, sizeof(float) * width * height);
  const auto fill_row = [&](int y, std::span<double> row) {
    for (std::size_t x = 0; x < row.size(); ++x)
      row[x] = read_at<float>(weights, y * row.size() + x);
  };
  // Naming the blocked value lets a weight be 0.
  return Map(Grid(width, height, fill_row, INFINITY));
}

std::string encode(const Json& header, std::string_view data) {
  // A file's name need not be UTF-8.
  const std::string text = header.dump(-1, ' ', false, Json::error_handler_t::replace);
  std::string bytes;
  append(bytes, static_cast<std::uint32_t>(text.size()));
  bytes.append(text).append(data);
  return bytes;
}

std::string encode_weights(const Grid& grid) {
  std::string bytes;
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) append(bytes, static_cast<float>(grid.weight(x, y)));
  }
  return bytes;
}

void check_viewable(std::int64_t width, std::int64_t height) {
  if (width >= 1 && height >= 1 && width <= max_side && height <= max_side) return;
  throw InputError(fmt::format("the viewer shows grids of 1 to {} cells a side, not {} x {}",
                               max_side, width, height));
}

}  // namespace manystar::viewer
