#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "domain/components.hpp"
#include "generate/random.hpp"
#include "manystar/error.hpp"
#include "manystar/generate.hpp"
#include "system/resources.hpp"

namespace manystar {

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
  constexpr std::size_t bytes_a_query = sizeof(Query) + 16;
  count_that_fits(1, std::min(count, SIZE_MAX / bytes_a_query) * bytes_a_query,
                  "making the queries");

  Random random(seed);
  // An open-addressed set of each pair plus one. The pairs are random, so they need no hashing.
  Buffer<std::uint64_t> drawn(2 * count + 1);
  std::vector<Query> queries;
  queries.reserve(count);
  while (queries.size() < count) {
    const std::uint64_t pair = random.below(first_pair.back());
    std::size_t place = pair % drawn.size();
    while (drawn[place] != 0 && drawn[place] != pair + 1) place = (place + 1) % drawn.size();
    if (std::exchange(drawn[place], pair + 1) != 0) continue;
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
  const std::span<const Node> largest = groups.largest();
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
