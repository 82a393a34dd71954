// Distance fields.
#include "field/format.hpp"
#include "manystar/names.hpp"
#include "python/convert.hpp"
#include "system/resources.hpp"

namespace manystar::python {
namespace {

/// Returns the distances and the flow, or `None` for that.
nb::tuple measure_fields(const Map& map, nb::handle given_goals, bool nearest, bool flow,
                         std::string_view dtype, const nb::dict& keywords) {
  const Points goals = to_points(given_goals, map.is_graph(), "goals");
  const Interruption interruption;
  FieldOptions options = {to_options(keywords, map), from_name<FieldType>(dtype, "dtype"), flow};
  options.search.checkpoint = interruption.checkpoint();
  const FieldLayout layout(map, options);
  const std::size_t count = nearest ? 1 : goals.size();
  count_that_fits(1, count * (layout.table_bytes + layout.flow_bytes), "holding the fields");
  Buffer<std::byte> distances(count * layout.table_bytes);
  Buffer<std::byte> moves(count * layout.flow_bytes);
  const auto keep = [&](const FieldTables& tables) {
    std::copy(tables.distances.begin(), tables.distances.end(),
              distances.data() + tables.first * layout.table_bytes);
    std::copy(tables.flow.begin(), tables.flow.end(),
              moves.data() + tables.first * layout.flow_bytes);
  };
  interruption.run([&] {
    FieldSolver solver(map, options);
    return nearest ? solver.nearest(span_of(goals), keep) : solver.each(span_of(goals), keep);
  });

  const std::vector<std::size_t> shape = field_shape(map, count);
  return nb::make_tuple(
      with_element(options.dtype,
                   [&]<class T>(T) { return to_array<T>(std::move(distances), shape); }),
      !flow            ? nb::none()
      : map.is_graph() ? to_array<std::int32_t>(std::move(moves), shape)
                       : to_array<std::int8_t>(std::move(moves), shape));
}

}  // namespace

void bind_tables(nb::module_& module) {
  module.def("measure_fields", measure_fields);
  module.def("flow_steps", [] {
    return points_array(direction_count, false, [](std::size_t d) {
      return Point{direction_dx(static_cast<int>(d)), direction_dy(static_cast<int>(d))};
    });
  });
}

}  // namespace manystar::python
