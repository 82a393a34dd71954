#pragma once

#include <string_view>

namespace manystar::viewer {

/// The files under page/, joined into one HTML document by the build.
std::string_view page();

}  // namespace manystar::viewer
