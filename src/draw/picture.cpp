#include "draw/picture.hpp"

#include <png.h>

#include <algorithm>
#include <cmath>

#include "manystar/error.hpp"

namespace manystar {
namespace {

using Colour = std::array<std::uint8_t, 3>;

// Told apart with any kind of colour blindness.
constexpr Colour free_colour = {250, 250, 247};
constexpr Colour blocked_colour = {70, 74, 82};
constexpr Colour expanded_colour = {140, 200, 240};
constexpr Colour path_colour = {213, 94, 0};
constexpr Colour start_colour = {0, 158, 115};
constexpr Colour goal_colour = {0, 70, 190};
constexpr std::array<Colour, 3> heat_colours = {{{254, 227, 145}, {247, 127, 30}, {190, 0, 40}}};

constexpr int smallest_picture = 1024;
constexpr int largest_picture = 2048;

int divide_up(int value, int divisor) { return (value + divisor - 1) / divisor; }
int longer_side(const Grid& grid) { return std::max(grid.width(), grid.height()); }

Colour blend(Colour from, Colour to, double share) {
  for (std::size_t i = 0; i < from.size(); ++i) {
    from[i] = static_cast<std::uint8_t>(std::lround(std::lerp(from[i], to[i], share)));
  }
  return from;
}

struct Pixels {
  int width;
  int height;
  std::vector<Colour> colours;

  void paint_square(int left, int top, int side, Colour colour) {
    for (int y = std::max(top, 0); y < std::min(top + side, height); ++y) {
      for (int x = std::max(left, 0); x < std::min(left + side, width); ++x)
        colours[y * width + x] = colour;
    }
  }

  std::string to_png() const {
    png_image image = {};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width);
    image.height = static_cast<png_uint_32>(height);
    image.format = PNG_FORMAT_RGB;
    image.flags = PNG_IMAGE_FLAG_FAST;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, colours.data(), 0, nullptr) ==
        0) {
      throw ResourceError(std::string("cannot encode the picture: ") + image.message);
    }
    bytes.resize(size);
    return bytes;
  }
};

}  // namespace

Picture::Picture(const Map& map)
    : map_(map),
      cells_per_square_(divide_up(longer_side(map.grid()), largest_picture)),
      pixels_per_square_(std::min(divide_up(smallest_picture, longer_side(map.grid())), 32)),
      columns_(divide_up(map.grid().width(), cells_per_square_)),
      rows_(divide_up(map.grid().height(), cells_per_square_)),
      expanded_(std::size_t(columns_) * std::size_t(rows_)),
      traffic_(expanded_.size()) {
  for (const float half_cost : map.grid().half_costs()) heaviest_ = std::max(heaviest_, half_cost);
}

std::size_t Picture::square_of(Node cell) const {
  return cell_y(cell) / cells_per_square_ * columns_ + cell_x(cell) / cells_per_square_;
}

void Picture::on(const SearchEvent& event) {
  if (event.kind == SearchEvent::Kind::expanding) expanded_[square_of(event.node)] = true;
}

void Picture::add_path(std::span<const Node> waypoints) {
  if (waypoints.empty()) return;
  ++path_count_;
  std::size_t previous = SIZE_MAX;
  const auto visit = [&](Node cell) {
    const std::size_t square = square_of(cell);
    if (std::exchange(previous, square) != square)
      most_traffic_ = std::max(most_traffic_, ++traffic_[square]);
  };
  visit(waypoints.front());
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    const Node from = waypoints[i - 1];
    const Node to = waypoints[i];
    const std::int64_t steps = separation(from, to).longer;
    for (std::int64_t step = 1; step <= steps; ++step) {
      const auto between = [&](int a, int b) {
        return static_cast<int>((a * (steps - step) + b * step + steps / 2) / steps);
      };
      visit(cell_node(between(cell_x(from), cell_x(to)), between(cell_y(from), cell_y(to))));
    }
  }
}

void Picture::mark_ends(const Query& query) {
  if (const auto start = map_.node_at(query.start)) marks_.emplace_back(*start, start_colour);
  if (const auto goal = map_.node_at(query.goal)) marks_.emplace_back(*goal, goal_colour);
}

Colour Picture::ground(int column, int row) const {
  const Grid& grid = map_.grid();
  int cells = 0;
  int free = 0;
  for (int y = row * cells_per_square_; y < std::min((row + 1) * cells_per_square_, grid.height());
       ++y) {
    for (int x = column * cells_per_square_;
         x < std::min((column + 1) * cells_per_square_, grid.width()); ++x) {
      ++cells;
      free += grid.is_free(x, y) ? 1 : 0;
    }
  }
  Colour open = expanded_[row * columns_ + column] ? expanded_colour : free_colour;
  if (grid.is_weighted()) {
    const float half_cost = grid.half_costs()[(row * grid.stride() + column) * cells_per_square_];
    open = blend(
        open, blocked_colour,
        0.6 * (half_cost - grid.least_half_cost()) / (heaviest_ - grid.least_half_cost() + 1));
  }
  return blend(blocked_colour, open, static_cast<double>(free) / cells);
}

Colour Picture::traffic_colour(std::uint32_t paths) const {
  if (path_count_ == 1 || most_traffic_ == 1) return path_colour;
  const double heat = 2 * std::log(paths) / std::log(most_traffic_);
  const std::size_t lower = heat < 1 ? 0 : 1;
  return blend(heat_colours[lower], heat_colours[lower + 1], heat - static_cast<double>(lower));
}

std::string Picture::to_png() const {
  const int scale = pixels_per_square_;
  Pixels pixels = {columns_ * scale, rows_ * scale,
                   std::vector<Colour>(traffic_.size() * scale * scale)};
  const auto paint = [&](std::size_t square, int least_side, Colour colour) {
    const int side = std::max(scale, least_side);
    const int overhang = (side - scale) / 2;
    pixels.paint_square(static_cast<int>(square) % columns_ * scale - overhang,
                        static_cast<int>(square) / columns_ * scale - overhang, side, colour);
  };
  for (int square = 0; square < columns_ * rows_; ++square) {
    paint(square, 1, ground(square % columns_, square / columns_));
  }
  for (std::size_t square = 0; square < traffic_.size(); ++square) {
    if (traffic_[square] > 0)
      paint(square, path_count_ == 1 ? 3 : 1, traffic_colour(traffic_[square]));
  }
  for (const auto& [cell, colour] : marks_) paint(square_of(cell), 13, colour);
  return pixels.to_png();
}

}  // namespace manystar
