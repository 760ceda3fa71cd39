// Bad input or bad usage, which the program reports in one line with exit status 2.
#pragma once
#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace auteur {

/// Reads "file:line: cause; what to do". Each `message` gives the cause and, after a semicolon, what to do.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& message) : std::runtime_error(message) {}
  InputError(const std::filesystem::path& file, const std::string& message)
      : InputError(file.string() + ": " + message) {}
  InputError(const std::filesystem::path& file, std::size_t line, const std::string& message)
      : InputError(file.string() + ":" + std::to_string(line) + ": " + message) {}
};

}  // namespace auteur
