#include "interpreter.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

namespace auteur::python {
namespace {

// Python ends a daemon thread that wants the GIL after shutdown by unwinding its stack. That would run destructors
// without the GIL, and pass through the runtime, so the thread waits here for the process to end.
[[noreturn]] void park() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

std::vector<std::string> words_of(std::string_view text) {
  constexpr std::string_view gaps = ":, ";
  std::vector<std::string> words;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = text.find_first_of(gaps, at);
    words.emplace_back(text.substr(at, end - at));
    at = text.find_first_not_of(gaps, end);
  }
  return words;
}

}  // namespace

py::object own(PyObject* result) {
  if (result == nullptr) throw py::error_already_set();
  return py::reinterpret_steal<py::object>(result);
}

py::object call(py::handle function, std::span<const py::object> arguments, py::handle keywords) {
  constexpr std::size_t most_arguments = 16;
  std::array<PyObject*, most_arguments> pointers{};
  for (std::size_t i = 0; i < arguments.size(); ++i) pointers.at(i) = arguments[i].ptr();
  const std::size_t positional = arguments.size() - (keywords ? py::len(keywords) : 0);
  PyObject* result = nullptr;
  try {
    result = PyObject_Vectorcall(function.ptr(), pointers.data(), positional, keywords.ptr());
  } catch (...) {
    park();
  }
  return own(result);
}

py::object exported(std::string_view name) {
  py::object found = py::module_::import("auteur");
  for (const std::string& word : words_of(name)) found = py::getattr(found, word.c_str());
  return found;
}

py::object text_of(std::string_view text) {
  return own(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

void raise(const char* kind, std::string_view message) {
  const py::object type = exported(kind), text = text_of(message);
  PyErr_SetObject(type.ptr(), text.ptr());
  throw py::error_already_set();
}

void raise_wrong_type(std::string_view where, std::string_view wanted, py::handle given) {
  std::string message(where);
  message.append(where.empty() ? "expected " : ": expected ").append(wanted);
  PyErr_Format(PyExc_TypeError, "%s, not %s", message.c_str(), Py_TYPE(given.ptr())->tp_name);
  throw py::error_already_set();
}

void require(const Status& status, std::string_view cause) {
  if (status) return;
  if (!cause.empty()) raise("InputError", cause);
  if (status.code == Status::Code::stale_id) raise("StaleIdError", status.message);
  raise(status.code == Status::Code::bad_value ? "BadValueError" : "FailedError", status.message);
}

ValueClass::ValueClass(std::string_view class_name, std::string_view field_list)
    : name(py::str(py::getattr(exported(class_name), "__qualname__"))), type(exported(class_name)) {
  py::list names;
  for (const std::string& field : words_of(field_list)) {
    names.append(own(PyUnicode_InternFromString(field.c_str())));
    places.push_back(name + "." + field);
  }
  fields = py::tuple(names);
}

void ValueClass::require_instance(py::handle value, std::string_view where) const {
  if (!py::isinstance(value, type)) raise_wrong_type(where, name, value);
}

Unlocked::~Unlocked() {
  try {
    PyEval_RestoreThread(state_);
  } catch (...) {
    park();
  }
}

}  // namespace auteur::python
