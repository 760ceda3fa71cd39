// The C interface's callbacks, whose `user` is a Python object. Those of ctypes would lose a Ctrl-C that arrived
// between two of them. An exception stays set: Python is then asked no more, and ctypes raises it when the outer call
// returns.
#include "auteur/auteur.h"
#include "module.hpp"

namespace auteur::python {
namespace {

/// Gives null if this callback or an earlier one raised. `format` is that of Py_BuildValue.
template <class... Arguments>
PyObject* ask(void* user, const char* method, const char* format, Arguments... arguments) {
  if (PyErr_Occurred() != nullptr) return nullptr;
  return PyObject_CallMethod(static_cast<PyObject*>(user), method, format, arguments...);
}

auteur_bool gave(PyObject* result) {
  Py_XDECREF(result);
  return result != nullptr;
}

// Once a callback has raised, the world is solid everywhere, so that the camera stays where it is.
auteur_bool meets(PyObject* result) {
  const bool clear = result == Py_False;
  Py_XDECREF(result);
  return !clear;
}

auteur_bool blocked(void* user, const auteur_vec3* from, const auteur_vec3* to, auteur_mask mask) {
  return meets(ask(user, "_on_blocked", "(ddd)(ddd)I", from->x, from->y, from->z, to->x, to->y, to->z, mask));
}

auteur_bool raycast(void* user, const auteur_vec3* from, const auteur_vec3* along, double length, auteur_mask mask,
                    auteur_hit* hit) {
  PyObject* result =
      ask(user, "_on_raycast", "(ddd)(ddd)dI", from->x, from->y, from->z, along->x, along->y, along->z, length, mask);
  const bool missed = result == Py_None;
  *hit = {0, {-along->x, -along->y, -along->z}, 0};
  if (result != nullptr && !missed)
    PyArg_ParseTuple(result, "d(ddd)K", &hit->distance, &hit->normal.x, &hit->normal.y, &hit->normal.z, &hit->object);
  Py_XDECREF(result);
  return !missed;
}

auteur_bool overlaps(void* user, const auteur_vec3* centre, double radius, auteur_mask mask) {
  return meets(ask(user, "_on_overlaps", "(ddd)dI", centre->x, centre->y, centre->z, radius, mask));
}

void line(void* list, const auteur_vec3* from, const auteur_vec3* to, auteur_ink ink) {
  gave(ask(list, "append", "(((ddd)(ddd)i))", from->x, from->y, from->z, to->x, to->y, to->z, ink));
}

auteur_bool direct(void* user, auteur_director* shot, const auteur_stage* stage, auteur_camera* camera, double game_dt,
                   double real_dt) {
  return gave(ask(user, "_on_direct", "nnndd", shot, stage, camera, game_dt, real_dt));
}

// A switcher passes the aspect to every director, even after one has raised. The first exception is the one kept.
auteur_bool set_aspect(void* user, auteur_director* /*shot*/, double aspect) {
  if (PyErr_Occurred() == nullptr) return gave(ask(user, "set_aspect", "d", aspect));
  const py::error_scope first;
  return gave(ask(user, "set_aspect", "d", aspect));
}

auteur_bool set_style(void* user, auteur_director* /*shot*/, const auteur_style* style) {
  return gave(ask(user, "_on_style", "n", style));
}

}  // namespace

void add_callbacks(py::module_& module) {
  const auto address = [](auto* function) { return reinterpret_cast<std::uintptr_t>(function); };
  module.attr("world_callbacks") = py::make_tuple(address(blocked), address(raycast), address(overlaps));
  module.attr("director_callbacks") = py::make_tuple(address(direct), address(set_aspect), address(set_style));
  module.attr("line_callback") = address(line);
}

}  // namespace auteur::python
