#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace manystar::viewer {

struct Request {
  std::string_view target;
  std::string_view body;
  /// Becomes true when the browser no longer waits for the reply.
  const std::atomic<bool>& abandoned;
};

struct Site {
  /// The reply to `GET /`.
  std::string_view page;
  /// Replies to a POST, on two threads at most. The browser gets the message of what it throws.
  std::function<std::string(const Request&)> reply;
  std::size_t max_body_bytes;
};

/// Serves this machine's own browsers until the process ends. Port 0 is any that is free.
/// Throws `ResourceError` if it cannot listen.
void serve(const Site& site, std::uint16_t port,
           const std::function<void(std::uint16_t port)>& on_listening);

}  // namespace manystar::viewer
