#include "support/maps.hpp"

#include <fmt/format.h>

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
  return maps;
}

std::vector<Query> arbitrary_queries(const Map& map, std::size_t count, std::uint64_t seed) {
  Random random(seed);
  const auto place = [&] {
    const int beyond = random.chance(0.05) ? 1 : 0;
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
