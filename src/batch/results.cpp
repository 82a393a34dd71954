#include "manystar/results.hpp"

namespace manystar {

Totals& Totals::operator+=(const Totals& other) {
  queries += other.queries;
  found += other.found;
  limit_reached += other.limit_reached;
  expanded += other.expanded;
  reopened += other.reopened;
  for (const auto& [name, count] : other.counters) counters[name] += count;
  generated += other.generated;
  transfer_s += other.transfer_s;
  solve_s += other.solve_s;
  return *this;
}

std::vector<Point> Results::path(std::size_t i) const {
  std::vector<Point> points;
  points.reserve(nodes(i).size());
  for (const Node node : nodes(i)) points.push_back(map.point(node));
  return points;
}

}  // namespace manystar
