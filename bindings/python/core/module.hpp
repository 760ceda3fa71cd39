// The private module auteur._core: `film`, the lab's problems, and the callbacks that lead from C to Python.
#pragma once
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <string_view>
#include <vector>

namespace auteur::python {

namespace py = pybind11;

/// Raises the package's exception of that name.
[[noreturn]] void raise(const char* kind, std::string_view message);

/// Releases the GIL while it lives. Unlike pybind11's, it lets Python exit while a daemon thread is inside.
class Unlocked {
 public:
  Unlocked() : state_(PyEval_SaveThread()) {}
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();

 private:
  PyThreadState* state_;
};

/// Arrays cross as their bytes, so the module needs nothing of NumPy's.
inline py::bytes packed(const std::vector<double>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)};
}

/// Bytes that are not UTF-8, as in a file's name, are replaced.
py::str text_of(std::string_view text);

void add_callbacks(py::module_& module);
void add_film(py::module_& module);
void add_lab(py::module_& module);

}  // namespace auteur::python
