#pragma once

#include <functional>
#include <stdexcept>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "manystar/map.hpp"
#include "manystar/observer.hpp"

namespace manystar::viewer {

/// Ends a search that asks for too much. The events so far are still shown.
class SearchStopped : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Packs a search's events as page/replay.js reads them.
class Recording final : public Observer {
 public:
  using HeuristicAt = std::function<Cost(const SearchEvent&)>;

  /// An empty `heuristic_at` means that h is f - g.
  Recording(Map map, HeuristicAt heuristic_at);

  void on(const SearchEvent& event) override;
  void on_round() override;
  void on_tile(const TileEvent& event) override;

  std::string_view bytes() const;
  /// 0 unless the search went by tiles.
  int tile_side() const { return tile_side_; }

 private:
  enum class Mark : std::uint8_t { opened, expanded, lowered, round, tile_queued, tile_visited };

  struct Packed {
    /// The mark in the top byte, over the cell's index.
    std::uint32_t word;
    float g;
    float h;
    float f;
  };

  void add(Mark mark, Node cell, double g, double h, double f);

  Map map_;
  HeuristicAt heuristic_at_;
  std::vector<Packed> events_;
  /// Of the tiles that are queued, by their corners.
  std::unordered_map<Node, Cost> keys_;
  int tile_side_ = 0;
};

}  // namespace manystar::viewer
