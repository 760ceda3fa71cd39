// Another program, started without a shell and fed through a pipe.
#pragma once
#include <sys/types.h>

#include <csignal>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace auteur {

/// Looks along the PATH.
std::optional<std::filesystem::path> find_program(const std::string& name);

/// Every failure throws std::runtime_error, with one line that holds the program's own first complaint.
/// SIGPIPE is ignored while one exists.
class PipedProgram {
 public:
  PipedProgram(const std::filesystem::path& program, std::vector<std::string> arguments);
  PipedProgram(const PipedProgram&) = delete;
  PipedProgram& operator=(const PipedProgram&) = delete;
  /// Kills the program, unless it has ended.
  ~PipedProgram();

  void write(std::span<const std::byte> bytes);
  /// Ends its input, and waits for it to succeed.
  void finish();

 private:
  /// Closes the pipe, and returns the status of waitpid.
  int wait();
  [[noreturn]] void fail(int status) const;

  std::string name_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> complaints_;
  int pipe_ = -1;
  pid_t process_ = 0;
  void (*former_sigpipe_)(int) = SIG_DFL;
};

}  // namespace auteur
