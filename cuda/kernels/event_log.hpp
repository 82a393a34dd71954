// What a kernel tells an observer. The log's type is a parameter of the kernel, so one that takes
// `NoLog` holds no code for it.
#pragma once

#include "manystar/observer.hpp"
#include "runtime/span.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

struct LoggedEvent {
  /// In the order in which a round's events are replayed.
  enum class Subject : std::uint32_t { visited_tile, node, queued_tile };

  /// From 1. The start is reached in round 0.
  std::uint32_t round;
  Subject subject;
  /// Of a tile, it holds the corner and the key as `node` and `f`.
  SearchEvent event;
};

struct NoLog {
  static constexpr bool records = false;
  MANYSTAR_DEVICE static constexpr bool overflowed() { return false; }
};

struct EventLog {
  static constexpr bool records = true;

  Span<LoggedEvent> events;
  Span<std::uint64_t> count;

  MANYSTAR_DEVICE bool overflowed() const { return count.atomic_load(0) > events.size; }

  MANYSTAR_DEVICE void add(unsigned round, SearchEvent event,
                           LoggedEvent::Subject subject = LoggedEvent::Subject::node) const {
    const std::uint64_t place = count.atomic_add(0, 1);
    if (place < events.size) events.store(place, {round, subject, event});
  }
  MANYSTAR_DEVICE void add_tile(unsigned round, LoggedEvent::Subject subject, Node corner,
                                Cost key) const {
    add(round, {{}, corner, corner, 0, key}, subject);
  }
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
