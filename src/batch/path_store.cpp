#include "batch/path_store.hpp"

#include <algorithm>

namespace manystar {
namespace {

/// Writes the cells of a path whose end is `end`, eight at a time while there is room to overshoot.
void write_cells(std::span<const Node> waypoints, Node* out, const Node* end) {
  constexpr int lanes = 8;
  for (std::size_t i = 1; i < waypoints.size(); ++i) {
    const Node step = step_toward(waypoints[i - 1], waypoints[i]);
    Node* const next = out + separation(waypoints[i - 1], waypoints[i]).longer;
    Node cell = waypoints[i - 1];
    for (; out < next && end - out >= lanes; out += lanes, cell += lanes * step) {
      for (int lane = 0; lane < lanes; ++lane) out[lane] = cell + static_cast<Node>(lane) * step;
    }
    for (; out < next; cell += step) *out++ = cell;
    out = next;
  }
  *out = waypoints.back();
}

}  // namespace

std::size_t PathStore::add(std::size_t query, std::span<const Node> trail, PathForm form) {
  if (form == PathForm::as_given) {
    waypoints_.insert(waypoints_.end(), trail.rbegin(), trail.rend());
    paths_.push_back({query, trail.size()});
    return trail.size();
  }
  const std::size_t first = waypoints_.size();
  waypoints_.resize(first + trail.size());
  Node* last = &waypoints_[first];
  *last = trail.back();
  Node heading = 0;
  std::size_t cells = 1;
  for (std::size_t i = trail.size() - 1; i > 0; --i) {
    const Node step = step_toward(trail[i], trail[i - 1]);
    cells += static_cast<std::size_t>(separation(trail[i], trail[i - 1]).longer);
    last += static_cast<int>((step != heading) & (step != 0));
    heading = step != 0 ? step : heading;
    *last = trail[i - 1];
  }
  const auto count = static_cast<std::size_t>(last - &waypoints_[first]) + 1;
  waypoints_.resize(first + count);
  paths_.push_back({query, count});
  return form == PathForm::cells ? cells : count;
}

void PathStore::copy_to(Results& results, PathForm form) const {
  const Node* next = waypoints_.data();
  Node* const nodes = results.path_nodes.data();
  for (const Kept& path : paths_) {
    Node* out = nodes + results.path_offsets[path.query];
    if (form == PathForm::cells) {
      write_cells({next, path.waypoint_count}, out, nodes + results.path_offsets[path.query + 1]);
    } else {
      std::copy_n(next, path.waypoint_count, out);
    }
    next += path.waypoint_count;
  }
}

void PathStore::clear() {
  paths_.clear();
  waypoints_.clear();
}

}  // namespace manystar
