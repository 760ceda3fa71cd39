#include "convert.hpp"

namespace auteur::python {
namespace {

[[noreturn]] void raise_bad_value(std::string_view where, const std::string& cause) {
  raise("BadValueError", std::string(where).append(where.empty() ? "" : ": ").append(cause));
}

bool is_text(py::handle source) { return PyUnicode_Check(source.ptr()) || PyBytes_Check(source.ptr()); }

}  // namespace

double read_number(py::handle source, std::string_view where) {
  if (PyNumber_Check(source.ptr()) == 0) raise_wrong_type(where, "a number", source);
  const double number = PyFloat_AsDouble(source.ptr());
  if (number == -1 && PyErr_Occurred() != nullptr) throw py::error_already_set();
  return number;
}

bool read_flag(py::handle source, std::string_view where) {
  if (PyNumber_Check(source.ptr()) == 0) raise_wrong_type(where, "True or False", source);
  const int truth = PyObject_IsTrue(source.ptr());
  if (truth < 0) throw py::error_already_set();
  return truth != 0;
}

std::uint64_t read_whole(py::handle source, std::int64_t least, std::uint64_t most, std::string_view where) {
  if (PyIndex_Check(source.ptr()) == 0) raise_wrong_type(where, "a whole number", source);
  const py::object number = own(PyNumber_Index(source.ptr()));
  if (number < py::int_(least) || number > py::int_(most))
    raise_bad_value(where, "expected a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  return PyLong_AsUnsignedLongLongMask(number.ptr());
}

std::string read_text(py::handle source, std::string_view where) {
  if (!is_text(source)) raise_wrong_type(where, "a str", source);
  const py::object bytes = PyBytes_Check(source.ptr())
                               ? py::reinterpret_borrow<py::object>(source)
                               : own(PyUnicode_AsEncodedString(source.ptr(), "utf-8", "surrogateescape"));
  return {PyBytes_AsString(bytes.ptr()), static_cast<std::size_t>(PyBytes_Size(bytes.ptr()))};
}

std::filesystem::path read_path(py::handle source, std::string_view where) {
  if (!is_text(source) && !py::hasattr(source, "__fspath__")) raise_wrong_type(where, "a path", source);
  PyObject* encoded = nullptr;
  PyUnicode_FSConverter(source.ptr(), static_cast<void*>(&encoded));
  return read_text(own(encoded), where);
}

py::tuple read_items(py::handle source, std::size_t least, std::size_t most, std::string_view where) {
  if (is_text(source) || (Py_TYPE(source.ptr())->tp_iter == nullptr && PySequence_Check(source.ptr()) == 0))
    raise_wrong_type(where, "a sequence", source);
  py::tuple items(own(PySequence_Tuple(source.ptr())));
  if (items.size() < least || items.size() > most) {
    raise_bad_value(where, std::string(least == most ? "expected " : "expected at most ") + std::to_string(most) +
                               " items, not " + std::to_string(items.size()));
  }
  return items;
}

}  // namespace auteur::python
