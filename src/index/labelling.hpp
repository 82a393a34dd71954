#pragma once

#include <functional>
#include <optional>

#include "index/view.hpp"

namespace manystar::hubs {

/// Fills in the labels and their facts. Without `backward`, distances are symmetric. It stops short
/// of a complete index rather than use more than `max_bytes`. False if `progress` abandons it.
bool label_vertices(const GraphDomain& forward, const std::optional<GraphDomain>& backward,
                    std::size_t max_bytes, const std::function<bool(double)>& progress,
                    OwnedIndex& index);

}  // namespace manystar::hubs
