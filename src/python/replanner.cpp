#include "manystar/replanner.hpp"

#include "manystar/names.hpp"
#include "python/convert.hpp"

namespace manystar::python {
namespace {

Point one_cell(nb::handle object, const char* what) {
  const Points points = to_points(object, false, what);
  if (points.size() != 1) throw InputError(std::string(what) + " must be one (x, y)");
  return points[0];
}

/// Python's threads take turns at it.
class SharedReplanner {
 public:
  SharedReplanner(const Map& map, nb::handle agent, nb::handle goal, std::string_view moves)
      : planner_(map, one_cell(agent, "agent"), one_cell(goal, "goal"),
                 from_name<Moves>(moves, "moves")) {}

  template <class Method, class... Arguments>
  auto call(Method method, Arguments... arguments) {
    const nb::gil_scoped_release released;
    const std::scoped_lock lock(mutex_);
    return (planner_.*method)(arguments...);
  }

  template <class Method, class... Arguments>
  void on_cells(nb::handle cells, Method method, Arguments... arguments) {
    for (const Point cell : to_points(cells, false, "cells")) call(method, cell, arguments...);
  }

 private:
  Replanner planner_;
  std::mutex mutex_;
};

}  // namespace

void bind_replanner(nb::module_& module) {
  nb::class_<Plan>(module, "Plan")
      .def_prop_ro("status", [](const Plan& plan) { return name(plan.status); })
      .def_ro("cost", &Plan::cost)
      .def_ro("expanded", &Plan::expanded, "By this call alone.");
  using Self = SharedReplanner;
  nb::class_<Self>(module, "Replanner",
                   "Keeps an agent's shortest path right with D* Lite, on its own copy of a grid.")
      .def(nb::init<const Map&, nb::handle, nb::handle, std::string_view>(), "map"_a, "agent"_a,
           "goal"_a, nb::kw_only(), "moves"_a = "octile")
      .def(
          "move_to",
          [](Self& self, nb::handle cell) {
            self.call(&Replanner::move_to, one_cell(cell, "cell"));
          },
          "cell"_a)
      .def(
          "block", [](Self& self, nb::handle cells) { self.on_cells(cells, &Replanner::block); },
          "cells"_a)
      .def(
          "free", [](Self& self, nb::handle cells) { self.on_cells(cells, &Replanner::free); },
          "cells"_a)
      .def(
          "set_weight",
          [](Self& self, nb::handle cells, double weight) {
            self.on_cells(cells, &Replanner::set_weight, weight);
          },
          "cells"_a, "weight"_a)
      .def("plan", [](Self& self) { return self.call(&Replanner::plan, nullptr); })
      .def(
          "next_step",
          [](Self& self) -> nb::object {
            const auto step = self.call(&Replanner::next_step);
            return step ? nb::object(nb::make_tuple(step->x, step->y)) : nb::none();
          },
          "The next (x, y); None at the goal, or if there is no path.")
      .def("path",
           [](Self& self) {
             const std::vector<Point> cells = self.call(&Replanner::path);
             return points_array(cells.size(), false, [&](std::size_t i) { return cells[i]; });
           })
      .def(
          "map", [](Self& self) { return to_python(self.call(&Replanner::map)); },
          "The grid as it is now.");
}

}  // namespace manystar::python
