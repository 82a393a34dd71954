#pragma once

#include <cstdint>

#include "manystar/types.hpp"

namespace manystar {

struct SearchEvent {
  enum class Kind : std::uint8_t { generating, updating, expanding };

  Kind kind;
  Node node;
  /// The node itself at the start.
  Node parent;
  Cost g;
  Cost f;
};

constexpr SearchEvent::Kind reach_kind(bool reached_before) {
  return reached_before ? SearchEvent::Kind::updating : SearchEvent::Kind::generating;
}

/// Watches the real search of one query, event by event.
class Observer {
 public:
  virtual ~Observer() = default;
  virtual void on(const SearchEvent& event) = 0;
};

}  // namespace manystar
