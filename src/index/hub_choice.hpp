#pragma once

#include <span>
#include <vector>

#include "index/pruned_search.hpp"

namespace manystar::hubs {

/// Greedily picks the vertices that lie on the most paths of a sample of trees, until most of those
/// paths are covered (after Delling, Goldberg, Pajor and Werneck, 2014). `sampled_share` is the
/// share of all possible roots that the sample has. It picks at least one if there is any path.
std::vector<Node> choose_hubs(std::span<const Tree> sample, std::size_t vertices,
                              double sampled_share);

}  // namespace manystar::hubs
