#pragma once

#include <cstdint>

#include "manystar/types.hpp"

namespace manystar {

struct SearchEvent {
  enum class Kind : std::uint8_t { generating, updating, expanding };

  Kind kind;
  Node node;
  /// The node itself at the start, and where the solver does not know it.
  Node parent;
  Cost g;
  Cost f;
};

constexpr SearchEvent::Kind reach_kind(bool reached_before) {
  return reached_before ? SearchEvent::Kind::updating : SearchEvent::Kind::generating;
}

/// A tile solver queues and visits squares of cells. It expands no node: each cell whose g a visit
/// lowers comes as `generating` or `updating`.
struct TileEvent {
  enum class Kind : std::uint8_t { queuing, visiting };

  Kind kind;
  /// The top left cell. A tile may reach past the grid's edge.
  Node corner;
  int side;
  /// When queuing, an f on the tile's rim. The least since its last visit is its priority.
  Cost key;
};

/// Watches the real search of one query, event by event.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void on(const SearchEvent& event) = 0;
  /// A parallel solver begins a round. The events until the next happen at the same time.
  virtual void on_round() {}
  virtual void on_tile(const TileEvent& /*event*/) {}
};

}  // namespace manystar
