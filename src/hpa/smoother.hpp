#pragma once

#include <vector>

#include "hpa/window.hpp"

namespace manystar::hpa {

/// Replaces stretches of a path by free lines that cost no more.
template <class Costs>
class Smoother {
 public:
  Smoother(const GridDomain<Costs>& grid, Moves moves) : grid_(grid), moves_(moves) {}

  /// Neighbouring points must share a row, column or diagonal. Reverses the path, and returns its
  /// new cost.
  Cost smooth_and_reverse(std::vector<Node>& path) {
    reach_.assign(1, 0);
    for (std::size_t i = 1; i < path.size(); ++i)
      reach_.push_back(reach_.back() + straight_cost_between(grid_, path[i - 1], path[i]));
    smoothed_.assign(1, path.front());
    Cost cost = 0;
    for (std::size_t from = 0; from + 1 < path.size();) {
      std::size_t to = from + 1;
      Line best = {path[to], reach_[to] - reach_[from]};
      // Strides grow with the line, so that open ground takes linear time.
      for (std::size_t next = from + 2, misses = 0; next < path.size() && misses < patience;
           next += 1 + (next - from) / 8) {
        const auto line =
            free_line(grid_, moves_, path[from], path[next], reach_[next] - reach_[from]);
        misses = line ? 0 : misses + 1;
        if (line) std::tie(to, best) = std::pair(next, *line);
      }
      for (const Node point : {best.turn, path[to]}) {
        if (point != smoothed_.back()) smoothed_.push_back(point);
      }
      cost += best.cost;
      from = to;
    }
    path.assign(smoothed_.rbegin(), smoothed_.rend());
    return cost;
  }

 private:
  static constexpr std::size_t patience = 6;

  GridDomain<Costs> grid_;
  Moves moves_;
  /// The cost of the path up to each point.
  std::vector<Cost> reach_;
  std::vector<Node> smoothed_;
};

}  // namespace manystar::hpa
