#pragma once

#include <filesystem>

#include "index/view.hpp"
#include "manystar/map.hpp"

namespace manystar::hubs {

/// Of all that an index depends on, but for the move rule.
std::uint64_t hash_of(const Map& map);

void write_index(const IndexView& index, const std::filesystem::path& path);

/// Maps the file. An `InputError` does not name it.
std::shared_ptr<OwnedIndex> read_index(const std::filesystem::path& path);

}  // namespace manystar::hubs
