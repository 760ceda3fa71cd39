#include "system/piped_program.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <boost/process/args.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/io.hpp>
#include <boost/process/pipe.hpp>
#include <boost/process/search_path.hpp>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <system_error>

#include "system/operating_system.hpp"

namespace auteur {
namespace {

namespace process = boost::process;

constexpr int pipe_block = 1 << 16;  // Bytes in one read or write.

template <class... Streams>
process::child start_child(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                           const process::pipe& pipe, Streams&&... streams) {
  keep_from_children(pipe.native_source());
  keep_from_children(pipe.native_sink());
  try {
    return process::child(process::exe = program.string(), process::args = arguments,
                          std::forward<Streams>(streams)...);
  } catch (const process::process_error& error) {
    throw std::system_error(error.code(), "cannot start " + program.string());
  }
}

/// Returns the native exit code.
int wait_for_child(process::child& child) {
  std::error_code reaped;  // A host that ignores SIGCHLD leaves nothing to wait for, and so no code.
  child.wait(reaped);
  return reaped ? 0 : child.native_exit_code();
}

}  // namespace

std::optional<std::filesystem::path> find_program(const std::string& name) {
  std::string found = process::search_path(name).string();
  if (found.empty()) return std::nullopt;
  return found;
}

std::string output_of(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
  process::pipe pipe;
  process::child child =
      start_child(program, arguments, pipe, process::std_out > pipe, process::std_err > process::null);
  std::string output;
  std::array<char, pipe_block> block;
  while (const int size = pipe.read(block.data(), pipe_block)) output.append(block.data(), size);
  if (wait_for_child(child) != 0) output.clear();
  return output;
}

struct PipedProgram::Impl {
  int wait() {
    pipe.close();
    ended = true;
    return wait_for_child(child);
  }

  [[noreturn]] void fail(int code) const {
    std::array<char, 240> line{};
    std::string complaint;
    if (std::fseek(complaints.get(), 0, SEEK_SET) == 0 &&
        std::fgets(line.data(), static_cast<int>(line.size()), complaints.get()) != nullptr) {
      complaint = ": " + std::string(line.data(), std::strcspn(line.data(), "\r\n"));
    }
    throw std::runtime_error(
        fmt::format("{} {}{}; check that it works and that the disk has room", name, describe_ending(code), complaint));
  }

  std::string name;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> complaints{std::tmpfile(),
                                                             [](std::FILE* file) { return std::fclose(file); }};
  BrokenPipeGuard guard;
  process::pipe pipe;
  process::child child;
  bool ended = false;
};

PipedProgram::PipedProgram(const std::filesystem::path& program, const std::vector<std::string>& arguments)
    : impl_(std::make_unique<Impl>()) {
  if (!impl_->complaints) throw std::system_error(errno, std::generic_category(), "cannot start " + program.string());
  impl_->name = program.filename().string();
  impl_->child =
      start_child(program, arguments, impl_->pipe,
                  process::std_in<impl_->pipe, (process::std_out & process::std_err)> impl_->complaints.get());
}

PipedProgram::~PipedProgram() {
  if (impl_->ended) return;
  kill_child(impl_->child.id());  // Boost's own `terminate` does not wait, and so leaves a zombie.
  impl_->wait();
}

void PipedProgram::write(std::span<const std::byte> bytes) {
  try {
    while (!bytes.empty()) {
      const int size = static_cast<int>(std::min<std::size_t>(bytes.size(), pipe_block));
      bytes = bytes.subspan(impl_->pipe.write(reinterpret_cast<const char*>(bytes.data()), size));
    }
  } catch (const process::process_error&) {
    impl_->fail(impl_->wait());
  }
}

void PipedProgram::finish() {
  if (const int code = impl_->wait(); code != 0) impl_->fail(code);
}

}  // namespace auteur
