// Calling Python, raising its exceptions, and letting its other threads run.
#pragma once
#include <pybind11/pybind11.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/status.hpp"

namespace auteur::python {

namespace py = pybind11;

/// Takes over a new reference. Throws Python's present exception if it is null.
py::object own(PyObject* result);

/// The last arguments are passed under the names in the tuple `keywords`.
py::object call(py::handle function, std::span<const py::object> arguments, py::handle keywords = {});

/// What the package `auteur` has under a C++ name, such as "Vantage::From".
py::object exported(std::string_view name);

/// `kind` names one of the package's exceptions.
[[noreturn]] void raise(const char* kind, std::string_view message);
/// `where` is the field that was being read, or empty for an argument.
[[noreturn]] void raise_wrong_type(std::string_view where, std::string_view wanted, py::handle given);
/// Raises a refusal. A `cause` is the located message of a text that could not be read.
void require(const Status& status, std::string_view cause = {});

py::object text_of(std::string_view text);

/// A class of the package, and the fields that C++ reads and writes.
struct ValueClass {
  /// `field_list` is names with commas between.
  ValueClass(std::string_view class_name, std::string_view field_list);

  void require_instance(py::handle value, std::string_view where) const;

  std::string name;
  py::object type;
  py::tuple fields;
  std::vector<std::string> places;  ///< Such as "Lens.fov_y".
};

/// Releases the GIL while it lives.
class Unlocked {
 public:
  Unlocked() : state_(PyEval_SaveThread()) {}
  Unlocked(const Unlocked&) = delete;
  Unlocked& operator=(const Unlocked&) = delete;
  ~Unlocked();

 private:
  PyThreadState* state_;
};

}  // namespace auteur::python
