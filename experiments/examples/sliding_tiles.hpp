// The sliding-tile puzzle, as an example of a state space of your own.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <manystar/state_space.hpp>
#include <vector>

/// Up to 4 x 4. Tile 0 is the gap.
template <int side>
struct SlidingTiles {
  static_assert(side >= 2 && side <= 4);
  static constexpr int places = side * side;

  struct State {
    /// Four bits a place, holding its tile.
    std::uint64_t tiles = 0;
    int gap = 0;

    int tile_at(int place) const { return static_cast<int>((tiles >> (4 * place)) & 15); }
    friend bool operator==(const State&, const State&) = default;
  };

  /// Row by row.
  static State board(const std::vector<int>& tiles) {
    State state;
    for (int place = 0; place < places; ++place) {
      state.tiles |= static_cast<std::uint64_t>(tiles.at(place)) << (4 * place);
      if (tiles[place] == 0) state.gap = place;
    }
    return state;
  }

  template <class Visit>
  void for_each_successor(const State& state, Visit visit) const {
    const auto slide = [&](int from) {
      const auto tile = static_cast<std::uint64_t>(state.tile_at(from));
      visit(State{state.tiles ^ (tile << (4 * from)) ^ (tile << (4 * state.gap)), from}, 1);
    };
    if (state.gap >= side) slide(state.gap - side);
    if (state.gap % side > 0) slide(state.gap - 1);
    if (state.gap % side < side - 1) slide(state.gap + 1);
    if (state.gap < places - side) slide(state.gap + side);
  }

  /// The sum of the tiles' Manhattan distances from their places in the goal.
  manystar::Cost estimate(const State& state, const State& goal) const {
    std::uint64_t homes = 0;
    for (int place = 0; place < places; ++place)
      homes |= static_cast<std::uint64_t>(place) << (4 * goal.tile_at(place));
    int sum = 0;
    for (int place = 0; place < places; ++place) {
      const int home = static_cast<int>((homes >> (4 * state.tile_at(place))) & 15);
      if (place != state.gap)
        sum += std::abs(place / side - home / side) + std::abs(place % side - home % side);
    }
    return static_cast<manystar::Cost>(sum);
  }

  std::size_t hash(const State& state) const { return state.tiles; }
};
