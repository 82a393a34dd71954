#pragma once

#include <algorithm>
#include <tuple>

#include "kernels/event_log.hpp"
#include "runtime/device_array.hpp"
#include "tiles/tile.hpp"

namespace manystar::gpu {
inline namespace MANYSTAR_BACKEND {

/// Owns the log of one observed search. A kernel whose log overflows stops, and is run again.
class EventRecorder {
 public:
  explicit EventRecorder(const Options& options) : checkpoint_(options.checkpoint) {
    events_.resize(std::size_t{1} << 18);
  }

  EventLog fresh_log() {
    count_.assign(1, 0);
    return {events_.span(), count_.span()};
  }

  bool overflowed() const { return count() > events_.size(); }

  void grow() {
    // A running kernel cannot be interrupted, so this is the caller's chance.
    if (checkpoint_) checkpoint_();
    events_.resize(2 * events_.size());
  }

  void replay(std::uint64_t rounds, Observer& observer) const {
    std::vector<LoggedEvent> events = events_.download(count());
    std::stable_sort(events.begin(), events.end(), [](const LoggedEvent& a, const LoggedEvent& b) {
      return std::tie(a.round, a.subject) < std::tie(b.round, b.subject);
    });
    auto next = events.begin();
    for (std::uint64_t round = 0; round <= rounds; ++round) {
      if (round > 0) observer.on_round();
      for (; next != events.end() && next->round == round; ++next) tell(observer, *next);
    }
  }

 private:
  std::size_t count() const { return count_.download().front(); }

  static void tell(Observer& observer, const LoggedEvent& logged) {
    if (logged.subject == LoggedEvent::Subject::node) return observer.on(logged.event);
    const bool is_visit = logged.subject == LoggedEvent::Subject::visited_tile;
    observer.on_tile({is_visit ? TileEvent::Kind::visiting : TileEvent::Kind::queuing,
                      logged.event.node, tiles::side, logged.event.f});
  }

  const std::function<void()>& checkpoint_;
  DeviceArray<LoggedEvent> events_;
  DeviceArray<std::uint64_t> count_;
};

}  // namespace MANYSTAR_BACKEND
}  // namespace manystar::gpu
