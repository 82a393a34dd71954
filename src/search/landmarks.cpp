#include "search/landmarks.hpp"

#include <algorithm>

#include "domain/components.hpp"
#include "domain/views.hpp"
#include "search/bucket_queue.hpp"
#include "search/explore.hpp"
#include "system/resources.hpp"

namespace manystar {
namespace {

/// Stands for every greater distance, and for no path. Capping keeps the bounds consistent.
constexpr std::int32_t far = 1 << 30;

/// Rounding each arc down, rather than each distance, keeps the bounds consistent.
template <Domain D>
struct Coarsened {
  D domain;
  int shift;

  std::size_t slot(Node node) const { return domain.slot(node); }
  template <class Visit>
  void for_each_successor(Node node, const Visit& visit) const {
    domain.for_each_successor(node, [&](auto arc) {
      arc.cost >>= shift;
      visit(arc);
    });
  }
};

template <Domain D>
class Surveyor {
 public:
  Surveyor(const D& domain, int shift, Cost long_arc)
      : domain_{domain, shift},
        explorer_({domain.slot_count(), domain.slot_map(), long_arc >> shift}) {}

  void measure_from(Node source) {
    explorer_.run_dijkstra(domain_, source, [](Node /*node*/, Cost /*g*/) { return true; });
  }
  Cost exact(std::size_t slot) const { return explorer_.labels().g(slot); }
  std::int32_t capped(std::size_t slot) const {
    return static_cast<std::int32_t>(std::min<Cost>(exact(slot), far));
  }

 private:
  Coarsened<D> domain_;
  Explorer<typename D::Link, BucketQueue> explorer_;
};

/// The node farthest from the first of `nodes`, and its distance.
template <Domain D>
std::pair<Node, Cost> farthest(const D& domain, std::span<const Node> nodes, Cost long_arc) {
  Surveyor<D> surveyor(domain, 0, long_arc);
  surveyor.measure_from(nodes.front());
  const auto distance = [&](Node node) { return surveyor.exact(domain.slot(node)); };
  const Node last = *std::max_element(nodes.begin(), nodes.end(),
                                      [&](Node a, Node b) { return distance(a) < distance(b); });
  return {last, distance(last)};
}

}  // namespace

template <int lanes, Domain D>
LandmarkBound<lanes> place_landmarks(const D& domain, const Map& map, Cost long_arc,
                                     Buffer<std::int32_t>& rows) {
  const std::size_t slots = domain.slot_count();
  count_that_fits(1, slots * (lanes * sizeof(std::int32_t) + 40), "the table of landmarks");
  const ReachableGroups groups(map);
  const std::span<const Node> nodes = groups.largest();
  if (nodes.empty()) return {};
  auto [landmark, radius] = farthest(domain, nodes, long_arc);
  const int shift = static_cast<int>(std::bit_width(radius / (far / 4)));

  rows = Buffer<std::int32_t>(lanes * slots);
  Surveyor<D> outward(domain, shift, long_arc);
  Surveyor<D> inward(reversed(domain, map), shift, long_arc);
  std::vector<Cost> nearest_landmark(nodes.size(), no_cost);
  for (int lane = 0; lane < lanes; lane += 2) {
    outward.measure_from(landmark);
    if (map.is_graph()) inward.measure_from(landmark);
    const Surveyor<D>& toward = map.is_graph() ? inward : outward;
    for (std::size_t slot = 0; slot < slots; ++slot) {
      rows[lanes * slot + lane] = toward.capped(slot);
      rows[lanes * slot + lane + 1] = -outward.capped(slot);
    }
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const std::size_t slot = domain.slot(nodes[i]);
      nearest_landmark[i] = std::min(nearest_landmark[i], outward.exact(slot) + toward.exact(slot));
    }
    landmark = nodes[std::max_element(nearest_landmark.begin(), nearest_landmark.end()) -
                     nearest_landmark.begin()];
  }
  return {rows.data(), domain.slot_map(), shift};
}

using Rows = Buffer<std::int32_t>;
template LandmarkBound<grid_landmark_lanes> place_landmarks(const UniformGridDomain&, const Map&,
                                                            Cost, Rows&);
template LandmarkBound<grid_landmark_lanes> place_landmarks(const WeightedGridDomain&, const Map&,
                                                            Cost, Rows&);
template LandmarkBound<graph_landmark_lanes> place_landmarks(const GraphDomain&, const Map&, Cost,
                                                             Rows&);

}  // namespace manystar
