#include <system_error>

#include "expose.hpp"
#include "files/error.hpp"

namespace auteur::python {

void Exports::add(const char* name, std::function<py::object(py::handle)> function) {
  module_.def(name, [function = std::move(function)](const py::args& arguments) {
    try {
      return function(arguments);
    } catch (const InputError& error) {
      raise("InputError", error.what());
    } catch (const std::system_error& error) {
      PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code().value(), text_of(error.what())).ptr());
      throw py::error_already_set();
    } catch (const std::runtime_error& error) {
      raise("FailedError", error.what());
    }
  });
}

namespace {

// Python's classes state their defaults again, for their readers. A test holds those against these.
using Defaults = std::tuple<Axes, Hit, Body, Event, Visibility, Size, Vantage, ScreenPosition, Goal, Subject, Shot,
                            Reason::RunnerUp, View, Audition, Input, Comfort, Impulse, Hint, Style>;

Defaults defaults() { return {}; }

}  // namespace
}  // namespace auteur::python

PYBIND11_MODULE(_core, module) {  // NOLINT
  using namespace auteur::python;
  module.attr("version") = AUTEUR_VERSION;
  Exports expose(module);
  expose("defaults", defaults);
  expose_cameras(expose);
  expose_directors(expose);
  expose_film(expose);
  expose_lab(expose);
  expose_mesh_world(expose);
  expose_stage(expose);
}
