// Between Python's values and the library's.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <boost/container/small_vector.hpp>

#include "manystar/error.hpp"
#include "manystar/map.hpp"
#include "manystar/options.hpp"
#include "python/interruption.hpp"

namespace manystar::python {

namespace nb = nanobind;
using namespace nb::literals;

void bind_maps(nb::module_& module);
void bind_solver(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_replanner(nb::module_& module);

/// An array's memory, whatever its layout. It needs the GIL to be made and destroyed.
class ArrayView {
 public:
  /// Not valid if the object has no memory to show.
  explicit ArrayView(nb::handle object) {
    if (PyObject_CheckBuffer(object.ptr()) != 0 &&
        PyObject_GetBuffer(object.ptr(), &view_, PyBUF_RECORDS_RO) != 0)
      PyErr_Clear();
  }
  ArrayView(const ArrayView&) = delete;
  ArrayView& operator=(const ArrayView&) = delete;
  ~ArrayView() { PyBuffer_Release(&view_); }

  bool is_valid() const { return view_.obj != nullptr; }
  const Py_buffer* operator->() const { return &view_; }

 private:
  Py_buffer view_{};
};

/// Calls a function of `manystar._arrays`, which has NumPy check and convert unusual input.
template <class... Arguments>
nb::object normalised(const char* function, const Arguments&... arguments) {
  return nb::module_::import_("manystar._arrays").attr(function)(arguments...);
}

using Points = boost::container::small_vector<Point, 1>;

/// From (x, y) or an (n, 2) array of them; on a graph, from an id or an (n,) array of them.
Points to_points(nb::handle object, bool on_graph, const char* what);

inline std::span<const Point> span_of(const Points& points) {
  return {points.data(), points.size()};
}

/// Keywords are the command line's names, with underscores. `None` leaves the default.
Options to_options(const nb::dict& keywords, const Map& map);

/// The array takes over the memory.
template <class T, class Element>
nb::object to_array(Buffer<Element> elements, std::span<const std::size_t> shape) {
  // NumPy would allocate for a null pointer, but nanobind refuses one.
  if (elements.empty()) elements = Buffer<Element>(1);
  auto* owned = new Buffer<Element>(std::move(elements));
  const nb::capsule owner(
      owned, [](void* pointer) noexcept { delete static_cast<Buffer<Element>*>(pointer); });
  return nb::ndarray<nb::numpy, T>(owned->data(), shape.size(), shape.data(), owner).cast();
}

/// An (n, 2) array of (x, y), or on a graph an (n,) array of ids.
template <class PointAt>
nb::object points_array(std::size_t count, bool on_graph, const PointAt& point_at) {
  const std::array<std::size_t, 2> shape = {count, 2};
  Buffer<std::int64_t> numbers(on_graph ? count : 2 * count);
  std::int64_t* out = numbers.data();
  for (std::size_t i = 0; i < count; ++i) {
    const Point point = point_at(i);
    *out++ = point.x;
    if (!on_graph) *out++ = point.y;
  }
  return to_array<std::int64_t>(std::move(numbers), std::span(shape).first(on_graph ? 1 : 2));
}

/// A `Grid` or a `Graph`, as the map is.
nb::object to_python(Map map);

}  // namespace manystar::python
