#pragma once

#include "index/view.hpp"
#include "manystar/map.hpp"

namespace manystar::hubs {

/// Whether every query on this map stays inside the tables, and ends. A checksum cannot tell, since
/// anyone can compute one. It does not show that the distances are true.
bool is_well_formed(const IndexView& index, const Map& map);

}  // namespace manystar::hubs
