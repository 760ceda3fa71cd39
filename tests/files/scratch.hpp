// A folder for one test's files, and a way to see what a reader says of a bad one.
#pragma once
#include <gtest/gtest.h>

#include <cstdlib>
#include <set>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"

namespace auteur {

class Scratch {
 public:
  Scratch() {
    std::string name = testing::TempDir() + "auteur-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    folder_ = name;
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { remove_all(folder_); }

  std::filesystem::path operator/(std::string_view name) const { return folder_ / name; }

  std::filesystem::path write(std::string_view name, std::string_view bytes) const {
    write_file(folder_ / name, [&](std::ostream& out) { out << bytes; });
    return folder_ / name;
  }
  [[nodiscard]] std::string read(std::string_view name) const { return read_file(folder_ / name); }

  [[nodiscard]] std::set<std::string> names() const {
    std::set<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(folder_)) found.insert(entry.path().filename());
    return found;
  }

 private:
  std::filesystem::path folder_;
};

/// The message of the InputError that `action` throws, or "accepted".
template <class Action>
std::string refusal_of(const Action& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace auteur
