// Makes C++ functions into those of the private module `auteur._core`. The package's classes wrap them.
#pragma once
#include <functional>

#include "convert.hpp"

namespace auteur::python {

/// What Python holds by a handle, and does not copy.
template <class T>
concept Owned =
    std::same_as<T, Stage> || std::same_as<T, Camera> || std::same_as<T, MeshWorld> || std::derived_from<T, Director>;

/// What keeps an argument or a result of this type, so that it refers to nothing.
template <class T>
auto keeper_of() {
  if constexpr (Owned<T>) {
    return Shared<T>();
  } else if constexpr (std::same_as<T, std::string_view>) {
    return std::string();
  } else if constexpr (std::same_as<T, std::span<const Vec3>>) {
    return std::vector<Vec3>();
  } else {
    return T();
  }
}
template <class T>
using Keeper = decltype(keeper_of<std::remove_cvref_t<T>>());

/// No Python code runs between this and the call, so what is free now stays free.
template <class Parameter>
auto& pass(Keeper<Parameter>& kept) {
  if constexpr (Owned<std::remove_cvref_t<Parameter>>) {
    if constexpr (std::is_const_v<std::remove_reference_t<Parameter>>) {
      kept->require_readable();
    } else {
      kept->require_writable();
    }
    return kept->value;
  } else {
    return kept;
  }
}

class Exports {
 public:
  explicit Exports(py::module_ module) : module_(std::move(module)) {}

  /// A result that is a Status is raised if it refuses.
  template <class Result, class... Parameters>
  void operator()(const char* name, Result (*function)(Parameters...)) {
    wrap<Result, Parameters...>(name, function);
  }
  template <class Result, class Class, class... Parameters>
  void operator()(const char* name, Result (Class::*method)(Parameters...)) {
    wrap<Result, Class&, Parameters...>(name, method);
  }
  template <class Result, class Class, class... Parameters>
  void operator()(const char* name, Result (Class::*method)(Parameters...) const) {
    wrap<Result, const Class&, Parameters...>(name, method);
  }

 private:
  template <class Result, class... Parameters, class Function>
  void wrap(const char* name, Function function) {
    add(name, [function](py::handle arguments) -> py::object {
      std::tuple<Keeper<Parameters>...> kept;
      read(arguments, kept);
      const auto run = [&](Keeper<Parameters>&... each) -> Result {
        return std::invoke(function, pass<Parameters>(each)...);
      };
      if constexpr (std::is_void_v<Result>) {
        std::apply(run, kept);
        return py::none();
      } else if constexpr (std::same_as<Result, Status>) {
        require(std::apply(run, kept));
        return py::none();
      } else {
        Keeper<Result> result(std::apply(run, kept));
        return to_python(result);
      }
    });
  }

  /// All have the one signature, since pybind11 compiles slowly for each new one.
  void add(const char* name, std::function<py::object(py::handle)> function);

  py::module_ module_;
};

/// For a call that gives the id of what it adds through its last parameter.
template <class Id, class Add>
Id added(const Add& add) {
  Id id;
  require(add(&id));
  return id;
}

void expose_cameras(Exports& expose);
void expose_directors(Exports& expose);
void expose_film(Exports& expose);
void expose_lab(Exports& expose);
void expose_mesh_world(Exports& expose);
void expose_stage(Exports& expose);

}  // namespace auteur::python
