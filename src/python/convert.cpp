#include "python/convert.hpp"

#include <algorithm>
#include <cstring>

#include "io/text.hpp"

namespace manystar::python {
namespace {

std::optional<std::int64_t> plain_integer(PyObject* object) {
  if (!PyLong_CheckExact(object)) return std::nullopt;
  int overflow = 0;
  const std::int64_t value = PyLong_AsLongLongAndOverflow(object, &overflow);
  return overflow == 0 ? std::optional(value) : std::nullopt;
}

std::optional<Point> plain_point(PyObject* object, bool on_graph) {
  if (on_graph) {
    const auto id = plain_integer(object);
    return id ? std::optional(Point{*id}) : std::nullopt;
  }
  if (!(PyTuple_CheckExact(object) || PyList_CheckExact(object)) || Py_SIZE(object) != 2)
    return std::nullopt;
  const auto x = plain_integer(PySequence_Fast_ITEMS(object)[0]);
  const auto y = plain_integer(PySequence_Fast_ITEMS(object)[1]);
  return x && y ? std::optional(Point{*x, *y}) : std::nullopt;
}

/// False unless the array is of this type, and of a shape that holds points.
template <class Integer>
bool read_points(const ArrayView& array, bool on_graph, Points& points) {
  const int point_rank = on_graph ? 0 : 1;
  if (!array.is_valid() || array->itemsize != sizeof(Integer) ||
      std::strpbrk(array->format, "ilq") != array->format || array->ndim < point_rank ||
      array->ndim > point_rank + 1 || (!on_graph && array->shape[array->ndim - 1] != 2))
    return false;
  const bool is_one = array->ndim == point_rank;
  const auto number_at = [&](Py_ssize_t offset) {
    Integer number = 0;
    std::memcpy(&number, static_cast<const char*>(array->buf) + offset, sizeof number);
    return number;
  };
  points.resize(is_one ? 1 : array->shape[0]);
  for (Py_ssize_t i = 0; i < std::ssize(points); ++i) {
    const Py_ssize_t at = is_one ? 0 : i * array->strides[0];
    points[i] = {number_at(at), on_graph ? 0 : number_at(at + array->strides[array->ndim - 1])};
  }
  return true;
}

bool read_plain_points(nb::handle object, bool on_graph, Points& points) {
  const bool is_list_of_one = PyList_CheckExact(object.ptr()) && Py_SIZE(object.ptr()) == 1;
  if (const auto point =
          plain_point(is_list_of_one ? PyList_GET_ITEM(object.ptr(), 0) : object.ptr(), on_graph))
    return points.push_back(*point), true;
  // A subclass, such as a masked array, may mean more than its memory says.
  if (std::strcmp(Py_TYPE(object.ptr())->tp_name, "numpy.ndarray") != 0) return false;
  const ArrayView array(object);
  return read_points<std::int64_t>(array, on_graph, points) ||
         read_points<std::int32_t>(array, on_graph, points);
}

}  // namespace

Points to_points(nb::handle object, bool on_graph, const char* what) {
  Points points;
  if (!read_plain_points(object, on_graph, points) &&
      !read_plain_points(normalised("points", object, on_graph, what), on_graph, points))
    throw InputError(std::string(what) + " cannot be read as points");
  return points;
}

Options to_options(const nb::dict& keywords, const Map& map) {
  Options options;
  nb::handle index;
  for (const auto [keyword, value] : keywords) {
    auto name = nb::cast<std::string>(keyword);
    std::replace(name.begin(), name.end(), '_', '-');
    if (name == "index") {
      if (!value.is_none()) index = value;
    } else if (value.is_none()) {
      option_named(name);
    } else {
      const std::string text = nb::str(value).c_str();
      set_option(options, name, option_named(name).value.empty() ? lower_case(text) : text);
    }
  }
  if (std::filesystem::path file; index && nb::try_cast(index, file)) {
    options.index = Index::load(file, map, options.moves);
  } else if (index) {
    if (!nb::isinstance<Index>(index))
      throw InputError("index must be an Index, or the path of one");
    options.index = nb::cast<const Index&>(index);
  }
  return options;
}

}  // namespace manystar::python
