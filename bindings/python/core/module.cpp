#include "module.hpp"

#include <chrono>
#include <system_error>
#include <thread>

#include "files/error.hpp"

namespace auteur::python {
namespace {

void set_error(const char* kind, std::string_view message) {
  PyErr_SetObject(py::module_::import("auteur._errors").attr(kind).ptr(), text_of(message).ptr());
}

void translate(std::exception_ptr thrown) {
  try {
    std::rethrow_exception(std::move(thrown));
  } catch (const py::builtin_exception& error) {
    error.set_error();
  } catch (const InputError& error) {
    set_error("InputError", error.what());
  } catch (const std::system_error& error) {
    PyErr_SetObject(PyExc_OSError, py::make_tuple(error.code().value(), text_of(error.what())).ptr());
  } catch (const std::runtime_error& error) {
    set_error("FailedError", error.what());
  }
}

}  // namespace

py::str text_of(std::string_view text) {
  return py::bytes(text.data(), text.size()).attr("decode")("utf-8", "replace");
}

void raise(const char* kind, std::string_view message) {
  set_error(kind, message);
  throw py::error_already_set();
}

// Python ends a daemon thread that wants the GIL after shutdown by unwinding its stack. That would run destructors
// without the GIL, so the thread waits here for the process to end.
Unlocked::~Unlocked() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

}  // namespace auteur::python

PYBIND11_MODULE(_core, module) {  // NOLINT
  using namespace auteur::python;
  py::register_local_exception_translator(translate);
  add_callbacks(module);
  add_film(module);
  add_lab(module);
}
