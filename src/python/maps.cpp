// Maps, their files and their generators.
#include "io/number_array.hpp"
#include "io/text.hpp"
#include "manystar/generate.hpp"
#include "manystar/io.hpp"

#include "python/convert.hpp"

namespace manystar::python {
namespace {

struct GridMap : Map {};
struct GraphMap : Map {};

/// For work that has no checkpoints.
template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release released;
  return work();
}

void make_grid(GridMap* self, nb::handle weights, std::optional<double> blocked) {
  const nb::object array = normalised("weights", weights);
  const auto type = nb::cast<std::string>(array.attr("dtype").attr("str"));
  const ArrayView view(array);
  if (!view.is_valid()) throw InputError("the weights cannot be read");
  Grid::check_size(view->shape[1], view->shape[0]);
  const NumberArray numbers = {type,
                               static_cast<const char*>(view->buf),
                               static_cast<int>(view->shape[0]),
                               static_cast<int>(view->shape[1]),
                               view->strides[0],
                               view->strides[1]};
  new (self) GridMap{without_gil([&] { return Map(grid_of(numbers, blocked)); })};
}

nb::object weights_of(const GridMap& map) {
  const Grid& grid = map.grid();
  Buffer<double> weights(grid.cell_count());
  double* out = weights.data();
  for (int y = 0; y < grid.height(); ++y) {
    for (int x = 0; x < grid.width(); ++x) *out++ = grid.weight(x, y);
  }
  return to_array<double>(std::move(weights),
                          std::array{std::size_t(grid.height()), std::size_t(grid.width())});
}

void make_graph(GraphMap* self, nb::handle sources, nb::handle targets, nb::handle weights,
                std::optional<std::int64_t> node_count) {
  const Points from = to_points(sources, true, "sources");
  const Points to = to_points(targets, true, "targets");
  if (from.size() != to.size()) throw InputError("sources and targets differ in length");
  const auto costs = nb::cast<nb::ndarray<const double, nb::ndim<1>>>(
      normalised("arc_weights", weights, from.size()));
  std::vector<GraphArc> arcs;
  arcs.reserve(from.size());
  std::int64_t least_count = 0;
  for (std::size_t i = 0; i < from.size(); ++i) {
    for (const std::int64_t node : {from[i].x, to[i].x}) {
      if (node < 0 || node >= node_count.value_or(Graph::max_nodes))
        throw InputError("arc " + std::to_string(i) + " has the node " + std::to_string(node) +
                         ", which is out of range");
      least_count = std::max(least_count, node + 1);
    }
    arcs.push_back({static_cast<Node>(from[i].x), static_cast<Node>(to[i].x), costs(i)});
  }
  new (self)
      GraphMap{without_gil([&] { return Map(Graph(node_count.value_or(least_count), arcs)); })};
}

nb::tuple starts_and_goals(const Map& map, const std::vector<Query>& queries) {
  return nb::make_tuple(
      points_array(queries.size(), map.is_graph(), [&](std::size_t i) { return queries[i].start; }),
      points_array(queries.size(), map.is_graph(), [&](std::size_t i) { return queries[i].goal; }));
}

std::uint64_t not_negative(nb::handle number, const char* what) {
  return parse_number<std::uint64_t>(nb::str(number).c_str(), what);
}

void bind_makers(nb::module_& module) {
  module.def(
      "load",
      [](const std::filesystem::path& path, std::optional<double> blocked) {
        return to_python(without_gil([&] { return load_map(path, blocked); }));
      },
      "path"_a, nb::kw_only(), "blocked"_a = nb::none(),
      "Reads a grid (.map, .npy) or a graph (.gr, .el, .wel, .mtx), gzipped or not.");
  module.def(
      "load_queries",
      [](const std::filesystem::path& path, const Map& map) {
        return starts_and_goals(map, without_gil([&] { return load_queries(path, map).queries; }));
      },
      "path"_a, "map"_a, "Reads a .scen, .p2p or CSV file as (starts, goals).");
  module.def(
      "generate",
      [](std::string kind, std::int64_t width, std::int64_t height, nb::handle seed,
         std::optional<double> density) {
        Grid::check_size(width, height);
        const MapRecipe recipe = {std::move(kind), static_cast<int>(width),
                                  static_cast<int>(height), not_negative(seed, "seed"), density};
        return to_python(without_gil([&] { return generate_map(recipe); }));
      },
      "kind"_a, "width"_a, "height"_a, nb::kw_only(), "seed"_a = 1, "density"_a = nb::none(),
      "The map that `manystar generate` makes.");
  module.def(
      "generate_queries",
      [](const Map& map, nb::handle count, nb::handle seed) {
        const auto make = [&map, size = not_negative(count, "count"),
                           first = not_negative(seed, "seed")] {
          return generate_queries(map, size, first);
        };
        return starts_and_goals(map, without_gil(make));
      },
      "map"_a, "count"_a, nb::kw_only(), "seed"_a = 1,
      "Distinct random reachable pairs, as (starts, goals).");
}

}  // namespace

nb::object to_python(Map map) {
  return map.is_graph() ? nb::cast(GraphMap{std::move(map)}) : nb::cast(GridMap{std::move(map)});
}

void bind_maps(nb::module_& module) {
  const nb::class_<Map> base(module, "Map",
                             "A Grid or a Graph. It is immutable, and threads may share it.");
  nb::class_<GridMap, Map>(module, "Grid", "A grid of weights. The point (x, y) is array[y, x].")
      .def("__init__", make_grid, "array"_a.none(), nb::kw_only(), "blocked"_a = nb::none(),
           "Infinite and negative weights are blocked, as are those equal to `blocked`.")
      .def_prop_ro("width", [](const GridMap& map) { return map.grid().width(); })
      .def_prop_ro("height", [](const GridMap& map) { return map.grid().height(); })
      .def("weights", weights_of,
           "A new array of shape (height, width), with inf for blocked cells.")
      .def(
          "save",
          [](const GridMap& map, const std::filesystem::path& path) { save_map(map, path); },
          "path"_a, nb::call_guard<nb::gil_scoped_release>())
      .def("__repr__", [](const GridMap& map) {
        return nb::str("<Grid width={} height={}>").format(map.grid().width(), map.grid().height());
      });
  nb::class_<GraphMap, Map>(module, "Graph", "A directed graph.")
      .def("__init__", make_graph, "sources"_a, "targets"_a, "weights"_a = nb::none(),
           nb::kw_only(), "node_count"_a = nb::none(),
           "An arc from each source to its target. Nodes are numbered from 0.")
      .def_prop_ro("node_count", [](const GraphMap& map) { return map.graph().node_count(); })
      .def_prop_ro("arc_count", [](const GraphMap& map) { return map.graph().arc_count(); })
      .def(
          "node_ids",
          [](const GraphMap& map) {
            return points_array(map.graph().node_count(), true,
                                [&](std::size_t i) { return map.point(static_cast<Node>(i)); });
          },
          "Ascending, as in the tables of a field.")
      .def("__repr__", [](const GraphMap& map) {
        return nb::str("<Graph nodes={} arcs={}>")
            .format(map.graph().node_count(), map.graph().arc_count());
      });
  bind_makers(module);
}

}  // namespace manystar::python
