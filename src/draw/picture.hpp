#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "manystar/map.hpp"
#include "manystar/observer.hpp"

namespace manystar {

/// A grid with a search and its paths on it. A small map is enlarged; on a huge one, each pixel
/// stands for a square of cells.
class Picture final : public Observer {
 public:
  explicit Picture(const Map& map);

  /// Shades the expanded cells.
  void on(const SearchEvent& event) override;
  /// Takes waypoints, at any angle. Several paths make a heat map.
  void add_path(std::span<const Node> waypoints);
  void mark_ends(const Query& query);

  std::string to_png() const;

 private:
  using Colour = std::array<std::uint8_t, 3>;

  std::size_t square_of(Node cell) const;
  Colour ground(int column, int row) const;
  Colour traffic_colour(std::uint32_t paths) const;

  Map map_;
  int cells_per_square_;
  int pixels_per_square_;
  int columns_;
  int rows_;
  /// Of a weighted grid.
  float heaviest_ = 0;
  std::vector<bool> expanded_;
  std::vector<std::uint32_t> traffic_;
  std::uint32_t most_traffic_ = 0;
  std::size_t path_count_ = 0;
  std::vector<std::pair<Node, Colour>> marks_;
};

}  // namespace manystar
