#include "support/maps.hpp"

#include <fmt/format.h>

#include <cmath>

#include "generate/random.hpp"

namespace manystar::test {

Map grid_of(std::string_view rows) {
  const std::size_t width = std::min(rows.find('/'), rows.size());
  BitMatrix free(static_cast<int>(width), static_cast<int>((rows.size() + 1) / (width + 1)));
  for (int y = 0; y < free.height(); ++y) {
    for (int x = 0; x < free.width(); ++x) free.set(x, y, rows[y * (width + 1) + x] != '@');
  }
  return Map(Grid(std::move(free)));
}

Map grid_of(const std::vector<std::vector<double>>& rows, std::optional<double> blocked) {
  const auto copy_row = [&](int y, std::span<double> row) {
    std::copy(rows[y].begin(), rows[y].end(), row.begin());
  };
  return Map(Grid(int(rows[0].size()), int(rows.size()), copy_row, blocked));
}

Map graph_of(const std::vector<GraphArc>& arcs) {
  Node last = 0;
  for (const GraphArc& arc : arcs) last = std::max({last, arc.from, arc.to});
  return Map(Graph(last + 1, arcs));
}

Map random_weighted_grid(int width, int height, double lightest, double heaviest,
                         std::uint64_t seed) {
  Random random(seed);
  std::vector<double> weights(std::size_t(width) * height);
  for (double& weight : weights) {
    weight = random.chance(0.2)
                 ? -1
                 : lightest * std::pow(heaviest / lightest, random.between(0, 100) / 100.0);
  }
  return Map(Grid(width, height, weights));
}

Map random_graph(Node nodes, Weights weights, std::uint64_t seed) {
  Random random(seed);
  NodeData data = {.first_id = 1};
  for (Node node = 0; node < nodes; ++node) {
    data.coordinates.push_back(
        {int(node) * 100 + random.below(300), 47000000 + random.below(2000)});
  }
  std::vector<GraphArc> arcs;
  for (Node i = 0; i < 3 * nodes; ++i) {
    const Node from = random.chance(0.08) ? nodes / 2 : random.below(nodes);
    const Node to = (from + nodes * 20 + random.below(25U) - 12) % nodes;
    double weight = std::abs(int(from) - int(to)) + random.between(1, 30);
    if (weights == Weights::with_zeros && random.chance(0.4)) weight = 0;
    if (weights == Weights::real) weight *= 0.0137;
    if (weights == Weights::huge && random.chance(0.3)) weight *= 1e11;
    arcs.push_back({from, to, weight});
  }
  return Map(Graph(nodes, arcs, std::move(data)));
}

std::vector<NamedMap> assorted_maps() {
  std::vector<NamedMap> maps;
  const auto add = [&](MapRecipe recipe) {
    recipe.seed = maps.size();
    maps.push_back(
        {fmt::format("{} {}x{} seed {}", recipe.kind, recipe.width, recipe.height, recipe.seed),
         generate_map(recipe)});
  };
  for (const std::string_view kind : map_kinds()) {
    for (const auto& [width, height] :
         {std::pair{63, 65}, {64, 64}, {65, 63}, {1, 70}, {130, 1}, {17, 9}}) {
      add({std::string(kind), width, height});
    }
  }
  add({"open", 1, 1});
  add({"random", 2, 2});
  for (const double density : {0.03, 0.1, 0.35, 0.45}) add({"random", 129, 33, 0, density});
  maps.push_back({"weights 0.1 to 3", random_weighted_grid(33, 31, 0.1, 3, 1)});
  maps.push_back({"weights 1 to 1e7", random_weighted_grid(20, 24, 1, 1e7, 2)});
  maps.push_back({"all weights 2.5", random_weighted_grid(20, 20, 2.5, 2.5, 3)});
  maps.push_back(
      {"free travel", grid_of({{0, 0, 3, 0}, {0, 0, 9, 0}, {2, 0, 0, 0}, {9, 1, 9, 0}}, 9)});
  maps.push_back({"a graph of one node", random_graph(1, Weights::whole, 1)});
  for (const Weights weights :
       {Weights::whole, Weights::with_zeros, Weights::real, Weights::huge}) {
    for (const Node nodes : {12, 300}) {
      maps.push_back({fmt::format("graph {} of {}", int(weights), nodes),
                      random_graph(nodes, weights, maps.size())});
    }
  }
  return maps;
}

std::vector<Query> arbitrary_queries(const Map& map, std::size_t count, std::uint64_t seed) {
  Random random(seed);
  const auto place = [&] {
    const int beyond = random.chance(0.05) ? 1 : 0;
    if (map.is_graph())
      return Point{map.graph().id(0) +
                   random.between(-beyond, int(map.graph().node_count()) - 1 + beyond)};
    return Point{random.between(-beyond, map.grid().width() - 1 + beyond),
                 random.between(-beyond, map.grid().height() - 1 + beyond)};
  };
  std::vector<Query> queries(count);
  for (Query& query : queries) {
    query.start = place();
    query.goal = random.chance(0.03) ? query.start : place();
  }
  return queries;
}

}  // namespace manystar::test
