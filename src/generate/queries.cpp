#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <unordered_set>

#include "domain/components.hpp"
#include "generate/random.hpp"
#include "manystar/error.hpp"
#include "manystar/generate.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

/// The free nodes of a map, in groups whose members all reach each other.
class ReachableGroups {
 public:
  explicit ReachableGroups(const Map& map) {
    const Components components(map);
    const BitMatrix& free = map.grid().free_cells();
    const auto for_each_node = [&](const auto& visit) {
      for (int y = 0; y < free.height(); ++y) {
        for_each_bit_in_row(free, y,
                            [&](int x) { visit(cell_node(x, y), components.of(cell_node(x, y))); });
      }
    };
    for_each_node([&](Node /*node*/, std::size_t group) {
      if (group + 2 > starts_.size()) starts_.resize(group + 2);
      ++starts_[group + 1];
    });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    nodes_ = Buffer<Node>(starts_.back());
    std::vector<std::size_t> next = starts_;
    for_each_node([&](Node node, std::size_t group) { nodes_[next[group]++] = node; });
  }

  std::size_t size() const { return starts_.size() - 1; }
  std::span<const Node> operator[](std::size_t group) const {
    return {nodes_.data() + starts_[group], nodes_.data() + starts_[group + 1]};
  }

 private:
  std::vector<std::size_t> starts_ = {0};
  Buffer<Node> nodes_;
};

}  // namespace

std::vector<Query> generate_queries(const Map& map, std::size_t count, std::uint64_t seed) {
  const ReachableGroups groups(map);
  // Every ordered pair gets a number, group after group.
  std::vector<std::uint64_t> first_pair = {0};
  for (std::size_t group = 0; group < groups.size(); ++group) {
    first_pair.push_back(first_pair.back() + groups[group].size() * (groups[group].size() - 1));
  }
  if (count > first_pair.back()) {
    throw InputError(fmt::format("the map has only {} distinct reachable pairs, not {}",
                                 first_pair.back(), count));
  }
  constexpr std::size_t bytes_a_query = 80;
  count_that_fits(1, std::min(count, SIZE_MAX / bytes_a_query) * bytes_a_query,
                  "making the queries");

  Random random(seed);
  std::unordered_set<std::uint64_t> drawn(count);
  std::vector<Query> queries;
  queries.reserve(count);
  while (queries.size() < count) {
    const std::uint64_t pair = random.below(first_pair.back());
    if (!drawn.insert(pair).second) continue;
    const auto first = std::upper_bound(first_pair.begin(), first_pair.end(), pair) - 1;
    const std::span<const Node> nodes =
        groups[static_cast<std::size_t>(first - first_pair.begin())];
    const std::size_t start = (pair - *first) / (nodes.size() - 1);
    const std::size_t other = (pair - *first) % (nodes.size() - 1);
    queries.push_back(
        {map.point(nodes[start]), map.point(nodes[other < start ? other : other + 1])});
  }
  return queries;
}

Query corner_to_corner(const Map& map) {
  const ReachableGroups groups(map);
  std::span<const Node> largest;
  for (std::size_t group = 0; group < groups.size(); ++group) {
    if (groups[group].size() > largest.size()) largest = groups[group];
  }
  if (largest.empty()) throw InputError("the map has no free cell");
  const auto nearest_to = [&](Point corner) {
    const auto distance = [&](Node node) {
      const Point point = map.point(node);
      return (point.x - corner.x) * (point.x - corner.x) +
             (point.y - corner.y) * (point.y - corner.y);
    };
    return map.point(*std::min_element(largest.begin(), largest.end(),
                                       [&](Node a, Node b) { return distance(a) < distance(b); }));
  };
  return {nearest_to({0, 0}), nearest_to({map.grid().width() - 1, map.grid().height() - 1})};
}

}  // namespace manystar
