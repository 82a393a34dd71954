// Fields by Dijkstra's algorithm from the goals, over the reversed arcs.

#include "field/engines.hpp"
#include "field/host_engine.hpp"
#include "search/bucket_queue.hpp"
#include "search/explore.hpp"
#include "search/problems.hpp"

namespace manystar {
namespace {

template <class P>
struct ReversedProblem : P {
  Map map;
};

template <class P>
class DijkstraField final : public FieldSearch {
 public:
  explicit DijkstraField(const ReversedProblem<P>& problem)
      : problem_(problem), explorer_(problem.queue_setup()) {}

  static std::size_t bytes(const P& problem) {
    return Labels<Link>::bytes(problem.domain.slot_count());
  }

  void nearest(std::span<const Node> sources, const TableOutput& table, bool /*alone*/) override {
    const Map& map = problem_.map;
    explorer_.run(
        problem_.domain, sources, [](Node /*node*/) { return Cost{0}; },
        [this](Node /*node*/, Cost /*g*/) { return ++counts.expanded, true; });

    const auto& labels = explorer_.labels();
    const CostScale scale = map.scale();
    const std::size_t width = map.is_graph() ? map.graph().node_count() : map.grid().width();
    const auto place_of = [&](Node node) {
      return map.is_graph() ? node : cell_y(node) * width + cell_x(node);
    };
    for (int y = 0; y < (map.is_graph() ? 1 : map.grid().height()); ++y) {
      const std::size_t row = problem_.domain.slot(cell_node(0, y));
      table.require_fit(table.write(y * width, width, [&](std::size_t x) {
        return labels.is_reached(row + x) ? scale.length_of(labels.g(row + x)) : INFINITY;
      }));
      for (std::size_t x = 0; table.wants_flow() && x < width; ++x) {
        // On a grid, the way to the goal is the opposite of the direction that the search came by.
        const auto next = static_cast<Next>(std::is_same_v<Link, Node> ? labels.link(row + x)
                                                                       : labels.link(row + x) ^ 1);
        table.flow<Next>()[y * width + x] = labels.is_reached(row + x) ? next : -1;
      }
    }
    if (!table.wants_flow()) return;
    for (const Node source : sources) table.flow<Next>()[place_of(source)] = -1;
  }

 private:
  using Link = typename P::Link;
  using Next = std::make_signed_t<Link>;

  const ReversedProblem<P>& problem_;
  Explorer<Link, BucketQueue> explorer_;
};

}  // namespace

std::unique_ptr<FieldEngine> dijkstra_field_engine(const Map& map, const FieldOptions& options) {
  const Options uninformed = {.moves = options.search.moves, .heuristic = Heuristic::zero};
  return with_problem(map, uninformed, [&]<class P>(P problem) -> std::unique_ptr<FieldEngine> {
    problem.domain = reversed(problem.domain, map);
    return std::make_unique<SharedFieldEngine<DijkstraField<P>, ReversedProblem<P>>>(
        map, options, ReversedProblem<P>{problem, map});
  });
}

}  // namespace manystar
