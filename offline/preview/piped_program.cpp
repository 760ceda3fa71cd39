#include "preview/piped_program.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <system_error>

extern char** environ;

namespace auteur {

std::optional<std::filesystem::path> find_program(const std::string& name) {
  const char* path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    std::filesystem::path program = std::filesystem::path(folder) / name;
    std::error_code unreadable;
    if (is_regular_file(program, unreadable) && access(program.c_str(), X_OK) == 0) return program;
  }
  return std::nullopt;
}

PipedProgram::PipedProgram(const std::filesystem::path& program, std::vector<std::string> arguments)
    : name_(program.filename().string()),
      complaints_(std::tmpfile(), [](std::FILE* file) { return std::fclose(file); }) {
  const auto cannot_start = [&](int error) {
    return std::system_error(error, std::generic_category(), "cannot start " + program.string());
  };
  std::vector<char*> words{name_.data()};
  for (std::string& argument : arguments) words.push_back(argument.data());
  words.push_back(nullptr);

  std::array<int, 2> ends{};
  if (!complaints_ || pipe(ends.data()) != 0) throw cannot_start(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(complaints_.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, fileno(complaints_.get()), STDERR_FILENO);
  const int error = posix_spawn(&process_, program.c_str(), &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[0]);
  if (error != 0) {
    close(ends[1]);
    throw cannot_start(error);
  }
  pipe_ = ends[1];
  former_sigpipe_ = std::signal(SIGPIPE, SIG_IGN);
}

PipedProgram::~PipedProgram() {
  if (process_ != 0) {
    kill(process_, SIGKILL);
    wait();
  }
  std::signal(SIGPIPE, former_sigpipe_);
}

void PipedProgram::write(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(pipe_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail(wait());
    if (written > 0) bytes = bytes.subspan(written);
  }
}

void PipedProgram::finish() {
  if (const int status = wait(); status != 0) fail(status);
}

int PipedProgram::wait() {
  int status = 0;
  if (process_ == 0) return status;
  close(pipe_);
  while (waitpid(process_, &status, 0) < 0 && errno == EINTR) {
  }
  pipe_ = -1;
  process_ = 0;
  return status;
}

void PipedProgram::fail(int status) const {
  std::array<char, 240> line{};
  std::string complaint;
  if (std::fseek(complaints_.get(), 0, SEEK_SET) == 0 &&
      std::fgets(line.data(), static_cast<int>(line.size()), complaints_.get()) != nullptr) {
    complaint = ": " + std::string(line.data(), std::strcspn(line.data(), "\r\n"));
  }
  const std::string ending = WIFSIGNALED(status) ? fmt::format("was killed by signal {}", WTERMSIG(status))
                                                 : fmt::format("stopped with status {}", WEXITSTATUS(status));
  throw std::runtime_error(
      fmt::format("{} {}{}; check that it works and that the disk has room", name_, ending, complaint));
}

}  // namespace auteur
