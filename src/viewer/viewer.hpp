#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

#include "manystar/map.hpp"

namespace manystar::viewer {

/// Serves the viewer, which opens with `first_map`, until the process ends.
void run(const Map& first_map, std::string_view map_name, std::uint16_t port,
         const std::function<void(std::uint16_t port)>& on_listening);

}  // namespace manystar::viewer
