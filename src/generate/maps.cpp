#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "domain/disjoint_sets.hpp"
#include "generate/random.hpp"
#include "generate/terrain.hpp"
#include "manystar/error.hpp"
#include "manystar/generate.hpp"
#include "manystar/names.hpp"

namespace manystar {
namespace {

/// Starts all free.
struct Canvas {
  BitMatrix free;
  Random random;
  double density;

  int width() const { return free.width(); }
  int height() const { return free.height(); }
  void block(int x, int y, int columns, int rows) { free.fill(x, y, columns, rows, false); }
};

void leave_open(Canvas& /*canvas*/) {}

void scatter_cells(Canvas& canvas) {
  for (int y = 0; y < canvas.height(); ++y) {
    for (int x = 0; x < canvas.width(); ++x)
      canvas.free.set(x, y, !canvas.random.chance(canvas.density));
  }
}

void scatter_rectangles(Canvas& canvas) {
  const int longest = std::clamp(std::min(canvas.width(), canvas.height()) / 8, 2, 64);
  const double wanted = canvas.density * canvas.width() * canvas.height();
  for (std::int64_t blocked = 0; static_cast<double>(blocked) < wanted;) {
    const int columns = canvas.random.between(1, longest);
    const int rows = canvas.random.between(1, longest);
    const int left = canvas.random.between(1 - columns, canvas.width() - 1);
    const int top = canvas.random.between(1 - rows, canvas.height() - 1);
    for (int y = std::max(top, 0); y < std::min(top + rows, canvas.height()); ++y) {
      for (int x = std::max(left, 0); x < std::min(left + columns, canvas.width()); ++x) {
        blocked += canvas.free.test(x, y) ? 1 : 0;
      }
    }
    canvas.block(left, top, columns, rows);
  }
}

/// Square chambers between thin walls. The walls of a random spanning tree get a door, so every
/// chamber is reachable; each other wall gets one with the given chance.
void build_chambers(Canvas& canvas, int side, int door, double extra_door_chance) {
  const int pitch = side + 1;
  const int across = (canvas.width() + side) / pitch;
  const int down = (canvas.height() + side) / pitch;
  for (int x = side; x < canvas.width(); x += pitch) canvas.block(x, 0, 1, canvas.height());
  for (int y = side; y < canvas.height(); y += pitch) canvas.block(0, y, canvas.width(), 1);

  struct Wall {
    int chamber;
    bool east;
  };
  std::vector<Wall> walls;
  for (int chamber = 0; chamber < across * down; ++chamber) {
    if (chamber % across + 1 < across) walls.push_back({chamber, true});
    if (chamber / across + 1 < down) walls.push_back({chamber, false});
  }
  canvas.random.shuffle(walls);
  DisjointSets connected(static_cast<std::size_t>(across) * static_cast<std::size_t>(down));
  for (const auto [chamber, east] : walls) {
    const bool needed = connected.join(chamber, chamber + (east ? 1 : across));
    if (!needed && !canvas.random.chance(extra_door_chance)) continue;
    const int left = chamber % across * pitch;
    const int top = chamber / across * pitch;
    const int length = std::min(side, east ? canvas.height() - top : canvas.width() - left);
    const int offset = canvas.random.between(0, std::max(length - door, 0));
    if (east) {
      canvas.free.fill(left + side, top + offset, 1, door, true);
    } else {
      canvas.free.fill(left + offset, top + side, door, 1, true);
    }
  }
}

int shorter_side(const Canvas& canvas) { return std::min(canvas.width(), canvas.height()); }

void build_rooms(Canvas& canvas) {
  build_chambers(canvas, std::clamp(shorter_side(canvas) / 4, 3, 31), 1, 0.6);
}

void build_maze(Canvas& canvas) {
  const int corridor = std::clamp(shorter_side(canvas) / 32, 1, 7);
  build_chambers(canvas, corridor, corridor, 0);
}

/// Walls across the map, open at alternate ends, which defeat a geometric heuristic.
void build_zigzag(Canvas& canvas) {
  const int band = std::max(canvas.height() / 8, 2);
  const int gap = std::max(canvas.width() / 16, 1);
  bool open_at_right = true;
  for (int y = band; y < canvas.height() - band / 2; y += band, open_at_right = !open_at_right) {
    const int length = canvas.width() - canvas.random.between(gap, 2 * gap);
    canvas.block(open_at_right ? 0 : canvas.width() - length, y, length, 1);
  }
}

/// Shelves of 10 x 2 between aisles of 2, with an open area at the left and right.
void build_warehouse(Canvas& canvas) {
  const int margin = std::max(canvas.width() / 8, 1);
  for (int y = 2; y + 2 < canvas.height(); y += 4) {
    for (int x = margin; x + 10 <= canvas.width() - margin; x += 12) canvas.block(x, y, 10, 2);
  }
}

struct MapKind {
  std::string_view name;
  void (*build)(Canvas&);
  bool has_density;
};

constexpr std::array<MapKind, 7> kinds = {{
    {"open", leave_open, false},
    {"random", scatter_cells, true},
    {"rectangles", scatter_rectangles, true},
    {"rooms", build_rooms, false},
    {"maze", build_maze, false},
    {"zigzag", build_zigzag, false},
    {"warehouse", build_warehouse, false},
}};

}  // namespace

std::vector<std::string_view> map_kinds() {
  std::vector<std::string_view> names;
  names.reserve(kinds.size() + 1);
  for (const MapKind& kind : kinds) names.push_back(kind.name);
  names.emplace_back("terrain");
  return names;
}

Map generate_map(const MapRecipe& recipe) {
  const std::size_t kind = position_among(map_kinds(), recipe.kind, "kind of map");
  const bool is_terrain = kind == kinds.size();
  Grid::check_size(recipe.width, recipe.height);
  if (recipe.density && (is_terrain || !kinds[kind].has_density)) {
    throw InputError(fmt::format("{} maps have no density", recipe.kind));
  }
  if (is_terrain) return Map(generate_terrain(recipe.width, recipe.height, recipe.seed));
  const double density = recipe.density.value_or(0.25);
  if (!(density >= 0 && density <= 1)) throw InputError("the density must be from 0 to 1");

  Canvas canvas = {BitMatrix(recipe.width, recipe.height), Random(recipe.seed), density};
  canvas.free.fill(0, 0, recipe.width, recipe.height, true);
  kinds[kind].build(canvas);
  return Map(Grid(std::move(canvas.free)));
}

}  // namespace manystar
