#include "search/problems.hpp"

#include <algorithm>

#include "search/long_arc.hpp"

namespace manystar {
namespace {

struct Tables {
  Buffer<std::uint8_t> legal;
  Buffer<GraphDistance::Position> positions;
  Buffer<std::int32_t> landmarks;
  std::function<Cost(Node, Node)> custom;
};

template <class D, class Geometric, int lanes>
void complete(Problem<D, Estimator<Geometric, lanes>>& problem, Geometric geometric,
              const std::shared_ptr<Tables>& tables, const Map& map, const Options& options) {
  Estimator<Geometric, lanes> estimator = {geometric};
  if (options.heuristic == Heuristic::landmarks) {
    estimator.landmarks =
        place_landmarks<lanes>(problem.domain, map, problem.long_arc, tables->landmarks);
  }
  if (options.custom_heuristic)
    estimator.custom = &(tables->custom = custom_estimate(map, options));
  problem.ranking = make_ranking(estimator, map, options);
  problem.limit = expansion_limit(options);
  problem.tables = tables;
}

}  // namespace

template <class Costs>
GridProblem<Costs> grid_problem(const Map& map, const Options& options) {
  const Grid& grid = map.grid();
  const auto tables = std::make_shared<Tables>();
  tables->legal = legal_moves(grid, options.moves);
  GridProblem<Costs> problem = {grid_domain<Costs>(grid, options.moves, tables->legal.data()), {}};
  problem.long_arc = grid.is_weighted() ? 2 * long_among(grid.half_costs()) : straight_cost;
  complete(problem, grid_distance(grid, options), tables, map, options);
  return problem;
}

template GridProblem<UniformCosts> grid_problem(const Map&, const Options&);
template GridProblem<WeightedCosts> grid_problem(const Map&, const Options&);

GraphProblem graph_problem(const Map& map, const Options& options) {
  const Graph& graph = map.graph();
  const auto tables = std::make_shared<Tables>();
  GraphProblem problem = {graph_domain(graph.forward()), {}};
  problem.long_arc = long_among(std::span(graph.forward().costs.data(), graph.arc_count()));
  complete(problem, graph_distance(graph, options, tables->positions), tables, map, options);
  return problem;
}

}  // namespace manystar
