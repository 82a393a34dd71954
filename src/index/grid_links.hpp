#pragma once

#include "index/view.hpp"
#include "search/jump_scanner.hpp"

namespace manystar::hubs {

/// Fills in `index.grid`.
void link_cells(const JumpScanner& scanner, bool four, OwnedIndex& index);

}  // namespace manystar::hubs
