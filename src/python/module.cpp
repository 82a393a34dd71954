#include "manystar/names.hpp"
#include "manystar/registry.hpp"
#include "python/convert.hpp"

namespace manystar::python {
namespace {

/// A message may quote bytes of a file that are not UTF-8.
void raise(PyObject* type, std::string_view message) {
  PyErr_SetObject(
      type, nb::steal(PyUnicode_DecodeUTF8(message.data(), std::ssize(message), "backslashreplace"))
                .ptr());
}

void translate(const std::exception_ptr& error, void* resource_error) try {
  std::rethrow_exception(error);
} catch (const InputError& cause) {
  raise(PyExc_ValueError, cause.what());
} catch (const ResourceError& cause) {
  raise(static_cast<PyObject*>(resource_error), cause.what());
}

template <class Enum>
nb::tuple names(const std::vector<Enum>& values) {
  nb::list list;
  for (const Enum value : values) list.append(name(value));
  return nb::tuple(list);
}

nb::list describe_solvers() {
  nb::list list;
  for (const SolverInfo& solver : solvers()) {
    const std::string absence = solver.unavailable ? solver.unavailable(false) : "";
    list.append(nb::make_tuple(solver.name, solver.summary, names(solver.domains),
                               names(solver.moves), solver.guarantee.describe(),
                               absence.empty() ? std::nullopt : std::optional(absence)));
  }
  return list;
}

void bind(nb::module_& module) {
  Interruption::set_up();
  const nb::handle resource_error = PyErr_NewExceptionWithDoc(
      "manystar.ResourceError", "Something needed is not there: a GPU, memory or disk space.",
      PyExc_RuntimeError, nullptr);
  module.attr("ResourceError") = resource_error;
  nb::register_exception_translator(translate, resource_error.ptr());
  module.attr("__version__") = MANYSTAR_VERSION;
  module.def("describe_solvers", describe_solvers);
  bind_maps(module);
  bind_solver(module);
  bind_tables(module);
  bind_replanner(module);
}

}  // namespace
}  // namespace manystar::python

NB_MODULE(_core, module) {
  manystar::python::bind(module);
}  // NOLINT(performance-unnecessary-value-param)
