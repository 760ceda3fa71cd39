// Copies values between Python and C++. Any of these may run Python code, and so let other threads run.
#pragma once
#include <cstring>
#include <filesystem>
#include <limits>
#include <optional>
#include <variant>

#include "handle.hpp"
#include "layouts.hpp"

namespace auteur::python {

/// Is `bytes` in Python, where a std::string is `str`.
struct Bytes {
  std::string text;
};

template <class T>
concept Laid = requires { Layout<T>::name; };
template <class T>
concept Coordinates = std::same_as<T, Vec3> || std::same_as<T, Quat>;

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... T>
inline constexpr bool is_a<Template<T...>, Template> = true;

template <Laid T>
const ValueClass& class_of() {
  // Not a guarded static, which would deadlock with the GIL, and never destroyed, since Python ends first.
  static const ValueClass* known = nullptr;
  if (known == nullptr) known = new ValueClass(Layout<T>::name, Layout<T>::fields);
  return *known;
}

double read_number(py::handle source, std::string_view where);
bool read_flag(py::handle source, std::string_view where);
/// A negative number comes back in two's complement.
std::uint64_t read_whole(py::handle source, std::int64_t least, std::uint64_t most, std::string_view where);
/// Of a str, as UTF-8, or of bytes.
std::string read_text(py::handle source, std::string_view where);
std::filesystem::path read_path(py::handle source, std::string_view where);
/// A copy of any iterable but a text, with so many items.
py::tuple read_items(py::handle source, std::size_t least, std::size_t most, std::string_view where);

template <class T>
void read(py::handle source, T& value, std::string_view where = {});

template <class T, std::size_t Capacity>
void read(py::handle source, Counted<T, Capacity>& list, std::string_view where) {
  list.count = 0;
  for (const py::handle item : read_items(source, 0, Capacity, where)) read(item, list.items[list.count++], where);
}

template <class T, std::size_t Capacity>
void read(py::handle source, std::array<T, Capacity>& items, std::string_view where) {
  int count = 0;
  Counted<T, Capacity> list{items, count};
  read(source, list, where);
}

template <class... T>
void read(py::handle source, std::variant<T...>& choice, std::string_view where) {
  const bool found =
      ((py::isinstance(source, class_of<T>().type) && (read(source, choice.template emplace<T>(), where), true)) ||
       ...);
  if (!found) raise_wrong_type(where, ("one of" + ... + (" " + class_of<T>().name)), source);
}

template <class T>
void read(py::handle source, std::shared_ptr<T>& pointer, std::string_view where) {
  if constexpr (std::is_const_v<T>) {  // Part of a style or a model, which Python only passes on.
    Shared<std::shared_ptr<T>> boxed;
    if (!source.is_none()) read(source, boxed, where);
    pointer = boxed ? boxed->value : nullptr;
  } else {
    pointer = std::dynamic_pointer_cast<T>(handle_in(source));
    if (!pointer) raise_wrong_type(where, "an object of the right kind that Auteur made", source);
  }
}

template <Laid T>
void read_laid(py::handle source, T& value, std::string_view where) {
  std::size_t next = 0;
  if constexpr (Coordinates<T>) {
    constexpr std::size_t count = sizeof(T) / sizeof(double);
    const py::tuple items = read_items(source, count, count, where);
    Layout<T>::visit(value, [&](auto&... part) { (read(PyTuple_GET_ITEM(items.ptr(), next++), part, where), ...); });
  } else {
    const ValueClass& type = class_of<T>();
    type.require_instance(source, where);
    if constexpr (std::is_enum_v<T>) {
      // By way of the class, which refuses a number that is none of its members.
      const std::array number{own(PyNumber_Long(source.ptr()))};
      value = static_cast<T>(read_whole(call(type.type, number), 0, std::numeric_limits<int>::max(), where));
    } else {
      const auto take = [&](auto& field) {
        read(own(PyObject_GetAttr(source.ptr(), PyTuple_GET_ITEM(type.fields.ptr(), next))), field, type.places[next]);
        ++next;
      };
      Layout<T>::visit(value, [&](auto&... field) { (take(field), ...); });
    }
  }
}

template <class T>
void read(py::handle source, T& value, std::string_view where) {
  if constexpr (Laid<T>) {
    read_laid(source, value, where);
  } else if constexpr (std::same_as<T, bool>) {
    value = read_flag(source, where);
  } else if constexpr (std::integral<T>) {
    value = static_cast<T>(read_whole(source, std::numeric_limits<T>::min(), std::numeric_limits<T>::max(), where));
  } else if constexpr (std::floating_point<T>) {
    value = static_cast<T>(read_number(source, where));
  } else if constexpr (std::same_as<T, std::filesystem::path>) {
    value = read_path(source, where);
  } else if constexpr (std::same_as<T, py::object>) {
    value = py::reinterpret_borrow<py::object>(source);
  } else if constexpr (is_a<T, std::optional>) {
    value.reset();
    if (!source.is_none()) read(source, value.emplace(), where);
  } else if constexpr (is_a<T, std::vector>) {
    for (const py::handle item : read_items(source, 0, value.max_size(), where))
      read(item, value.emplace_back(), where);
  } else if constexpr (is_a<T, std::tuple>) {
    const py::tuple items = read_items(source, std::tuple_size_v<T>, std::tuple_size_v<T>, where);
    std::size_t next = 0;
    std::apply([&](auto&... part) { (read(PyTuple_GET_ITEM(items.ptr(), next++), part, where), ...); }, value);
  } else {
    value = T{read_text(source, where)};
  }
}

/// Takes a value that nothing else can change meanwhile.
template <class T>
py::object to_python(T& value);

template <class T>
py::object list_of(std::span<T> items) {
  py::list list;
  for (T& item : items) list.append(to_python(item));
  return list;
}

template <class T, std::size_t Capacity>
py::object to_python(Counted<T, Capacity>& list) {
  return list_of(std::span<T>(list.items.data(), list.count));
}

template <class T, std::size_t Capacity>
py::object to_python(std::array<T, Capacity>& items) {
  std::size_t count = Capacity;
  if constexpr (std::same_as<T, Reason::RunnerUp>) {
    while (count > 0 && items[count - 1].shot.text().empty()) --count;
  }
  return list_of(std::span<T>(items.data(), count));
}

template <class T>
py::object to_python(std::shared_ptr<T>& pointer) {
  if (!pointer) return py::none();
  if constexpr (std::is_const_v<T>) {
    return capsule_of(box<std::shared_ptr<T>>(pointer));
  } else {
    return capsule_of(pointer);
  }
}

template <Laid T>
py::object laid_to_python(T& value) {
  const ValueClass& type = class_of<T>();
  if constexpr (std::is_enum_v<T>) {
    return call(type.type, std::array{own(PyLong_FromLong(static_cast<long>(value)))});
  } else {
    py::object made;
    Layout<T>::visit(value,
                     [&](auto&... field) { made = call(type.type, std::array{to_python(field)...}, type.fields); });
    return made;
  }
}

template <class T>
py::object to_python(T& value) {
  if constexpr (Laid<T>) {
    return laid_to_python(value);
  } else if constexpr (std::same_as<T, bool>) {
    return py::bool_(value);
  } else if constexpr (std::integral<T>) {
    return py::int_(value);
  } else if constexpr (std::floating_point<T>) {
    return own(PyFloat_FromDouble(value));
  } else if constexpr (std::same_as<T, Label>) {
    return text_of(value.text());
  } else if constexpr (std::same_as<T, Bytes>) {
    return py::bytes(value.text);
  } else if constexpr (is_a<T, std::optional>) {
    return value ? to_python(*value) : py::none();
  } else if constexpr (is_a<T, std::variant>) {
    return std::visit([](auto& chosen) { return to_python(chosen); }, value);
  } else if constexpr (is_a<T, std::vector>) {
    return list_of(std::span(value));
  } else if constexpr (is_a<T, std::tuple>) {
    return std::apply([](auto&... part) -> py::object { return py::make_tuple(to_python(part)...); }, value);
  } else {
    return text_of(value);
  }
}

/// Arrays cross as their bytes, so the module needs nothing of NumPy's.
template <class T>
std::vector<T> unpacked(const Bytes& bytes) {
  std::vector<T> items(bytes.text.size() / sizeof(T));
  if (!items.empty()) std::memcpy(static_cast<void*>(items.data()), bytes.text.data(), items.size() * sizeof(T));
  return items;
}

inline Bytes packed(const std::vector<double>& numbers) {
  return {{reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(double)}};
}

}  // namespace auteur::python
