// The libFuzzer targets. MANYSTAR_FUZZ names one; each may only refuse its input or use it safely.
#include <fmt/format.h>
#include <unistd.h>

#include <fstream>

#include "index/index_file.hpp"
#include "runner/experiment.hpp"
#include "support/maps.hpp"

namespace manystar::test {
namespace {

namespace fs = std::filesystem;

fs::path saved(std::string_view bytes, std::string_view extension) {
  fs::path file = fmt::format("input-{}{}", getpid(), extension);
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

void route_on(const Map& map) {
  if ((map.is_graph() ? map.graph().node_count() : map.grid().cell_count()) > 4096) return;
  const std::vector<Query> queries = arbitrary_queries(map, 4, 1);
  Solver solver(map, {.threads = 1});
  const auto optima = find_optima(map, {.threads = 1}, {}, queries);
  if (!check(solver, queries, solver.solve(queries), optima).failures.empty()) std::abort();
}

const std::array<Map, 2>& small_maps() {
  static const std::array maps = {grid_of("......./..@@.../....@../.@....."),
                                  random_graph(12, Weights::with_zeros, 1)};
  return maps;
}

// In these, the first byte picks among the ways to read the rest.
void fuzz_map(unsigned char way, std::string_view bytes) {
  constexpr std::array extensions = {"", ".map", ".el", ".wel", ".gr", ".mtx"};
  const std::size_t split = std::min(bytes.find('|'), bytes.size());
  const fs::path coordinates = saved(bytes.substr(std::min(split + 1, bytes.size())), ".co");
  if (split == bytes.size()) fs::remove(coordinates);
  route_on(load_map(saved(bytes.substr(0, split), extensions.at(way % extensions.size()))));
}

void fuzz_array(unsigned char way, std::string_view bytes) {
  route_on(
      load_map(saved(bytes, ".npy"), way % 3 == 0 ? std::nullopt : std::optional(way % 3 - 1)));
}

void fuzz_queries(unsigned char way, std::string_view bytes) {
  constexpr std::array extensions = {"", ".csv", ".scen", ".p2p"};
  const Map& map = small_maps().at(way % 2);
  const fs::path file = saved(bytes, extensions.at(way / 2 % extensions.size()));
  if (way / 8 % 2 == 1) return void(load_points(file, map));
  const QuerySet set = load_queries(file, map);
  Solver(map, {.solver = "reference", .threads = 1}).solve(set.queries);
}

void fuzz_experiment(unsigned char way, std::string_view bytes) {
  // Patterns must not wander over the disk.
  if (bytes.find_first_of("/\\") == std::string_view::npos &&
      bytes.find("${") == std::string_view::npos)
    experiments::load_experiment(saved(bytes, ".yaml"), way % 2 == 1);
}

/// Random bytes never pass the checksum, so the input patches the tables of a true index instead.
void fuzz_index(unsigned char way, std::string_view patches) {
  static const std::array built = {*Index::build(small_maps()[0], {.threads = 1}),
                                   *Index::build(small_maps()[1], {.threads = 1})};
  const Map& map = small_maps().at(way % 2);
  if (way % 8 >= 6) return void(Index::load(saved(patches, ".idx"), map));
  hubs::OwnedIndex forged = {built.at(way % 2).view(), {}};
  if (way % 8 >= 4 && map.is_graph()) {
    const Adjacency& arcs = map.graph().forward();
    forged.facts.is_complete = 0;
    forged.first_arc = arcs.first;
    forged.heads = {arcs.heads.data(), map.graph().arc_count()};
    forged.costs = {arcs.costs.data(), map.graph().arc_count()};
  }
  std::vector<std::span<std::byte>> parts = {
      std::as_writable_bytes(std::span(&forged.facts, 1)),
      std::as_writable_bytes(std::span(&forged.grid.four, 1))};
  hubs::IndexView::for_each_table(forged, [&]<class T>(std::span<const T>& table) {
    table = forged.keep(std::vector(table.begin(), table.end()));
    if (!table.empty())
      parts.push_back(
          std::as_writable_bytes(std::span(const_cast<T*>(table.data()), table.size())));
  });
  for (; patches.size() >= 4; patches.remove_prefix(4)) {
    const auto byte = [&](std::size_t i) { return static_cast<unsigned char>(patches[i]); };
    const std::span part = parts[byte(0) % parts.size()];
    part[(256U * byte(1) + byte(2)) % part.size()] = std::byte{byte(3)};
  }
  const fs::path file = saved("", ".idx");
  hubs::write_index(forged, file);
  Solver solver(map, {.threads = 1, .paths = PathDetail::cells, .index = Index::load(file, map)});
  solver.solve(arbitrary_queries(map, 60, 1));
  const std::array<Point, 3> places = {{{0, 0}, {3, 0}, {6, map.is_graph() ? 0 : 3}}};
  solver.matrix(places, places, [](std::size_t /*first*/, std::span<const double> /*rows*/) {});
}

}  // namespace
}  // namespace manystar::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  using namespace manystar::test;
  static const auto target = [] {
    constexpr std::array<std::string_view, 5> names = {"map", "array", "queries", "experiment",
                                                       "index"};
    constexpr std::array targets = {fuzz_map, fuzz_array, fuzz_queries, fuzz_experiment,
                                    fuzz_index};
    const char* name = std::getenv("MANYSTAR_FUZZ");
    const auto match = std::find(names.begin(), names.end(), name != nullptr ? name : "");
    return targets.at(match - names.begin());
  }();
  if (size > 0) target(data[0], {data + 1, size - 1});
  return 0;
} catch (const manystar::InputError&) {
  return 0;
} catch (const manystar::ResourceError&) {
  return 0;
}
