#pragma once

#include <filesystem>

#include "index/view.hpp"

namespace manystar::hubs {

void write_index(const IndexView& index, const std::filesystem::path& path);

/// Maps the file. An `InputError` does not name it.
std::shared_ptr<OwnedIndex> read_index(const std::filesystem::path& path);

}  // namespace manystar::hubs
