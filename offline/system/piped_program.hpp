// Other programs, started without a shell, and fed or read through a pipe.
#pragma once
#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace auteur {

/// Looks along the PATH.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// What the program writes to its standard output, or nothing if it fails. Throws if it cannot be started.
std::string output_of(const std::filesystem::path& program, const std::vector<std::string>& arguments);

/// Every failure throws std::runtime_error, with one line that holds the program's own first complaint.
class PipedProgram {
 public:
  PipedProgram(const std::filesystem::path& program, const std::vector<std::string>& arguments);
  PipedProgram(const PipedProgram&) = delete;
  PipedProgram& operator=(const PipedProgram&) = delete;
  /// Kills the program, unless it has ended.
  ~PipedProgram();

  void write(std::span<const std::byte> bytes);
  /// Ends its input, and waits for it to succeed.
  void finish();

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
