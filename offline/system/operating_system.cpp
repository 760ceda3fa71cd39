#include "system/operating_system.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <link.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <mutex>
#include <stdexcept>
#include <system_error>
#include <vector>

namespace auteur {
namespace {

namespace fs = std::filesystem;

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
constexpr int stopping = -1;

std::atomic<int> holds;  // How many Uninterrupted live, or `stopping` once the handler has begun to remove files.
std::atomic<int> waiting_signal;
std::mutex hidden_files_mutex;
std::vector<const HiddenFile*> hidden_files;  // It changes only under an Uninterrupted, so the handler may read it.

void remove_files_and_stop(int signal) {
  waiting_signal = signal;
  if (int none = 0; !holds.compare_exchange_strong(none, stopping)) return;
  for (const HiddenFile* file : hidden_files) file->remove();
  std::signal(signal, SIG_DFL);
  kill(getpid(), signal);
}

/// Touches only a signal whose handler is `from`: not one that is ignored, as under nohup, or that the host handles.
void replace_handlers(void (*from)(int), void (*to)(int)) {
  for (const int signal : stop_signals) {
    struct sigaction present{};
    if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == from) std::signal(signal, to);
  }
}

/// Puts the handlers in place for as long as there is a file to remove.
void watch_if_needed() {
  if (hidden_files.empty()) replace_handlers(remove_files_and_stop, SIG_DFL);
  if (!hidden_files.empty()) replace_handlers(SIG_DFL, remove_files_and_stop);
}

}  // namespace

fs::path beside_program(const std::string& name) {
  Dl_info symbol;
  void* found = nullptr;
  dladdr1(&holds, &symbol, &found, RTLD_DL_LINKMAP);
  const auto* library = static_cast<const link_map*>(found);
  std::error_code error;
  fs::path own = library != nullptr && *library->l_name != '\0' ? fs::path(library->l_name)
                                                                : fs::read_symlink("/proc/self/exe", error);
  return own.replace_filename(name);
}

void* load_function(const fs::path& module, const char* name) {
  void* const loaded = dlopen(module.c_str(), RTLD_LAZY);
  void* const function = loaded != nullptr ? dlsym(loaded, name) : nullptr;
  if (function == nullptr) throw std::runtime_error(dlerror());
  return function;
}

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

bool may_write(const fs::path& file) { return access(file.c_str(), W_OK) == 0; }

Uninterrupted::Uninterrupted() {
  for (int seen = holds; seen == stopping || !holds.compare_exchange_weak(seen, seen + 1);) {
    if (seen == stopping) pause();  // Another thread is ending the program.
  }
}

Uninterrupted::~Uninterrupted() {
  if (--holds == 0 && waiting_signal != 0) remove_files_and_stop(waiting_signal);
}

HiddenFile::HiddenFile(const fs::path& parent, const fs::path& extension) {
  const Uninterrupted uninterrupted;
  const std::scoped_lock lock(hidden_files_mutex);
  hidden_files.push_back(this);
  watch_if_needed();
  try {
    for (int attempt = 0;; ++attempt) {
      folder_ = parent / fmt::format(".auteur-{}-{}", getpid(), attempt);
      if (mkdir(folder_.c_str(), 0777) == 0) break;
      if (errno != EEXIST) throw std::system_error(errno, std::generic_category());
    }
    file_ = folder_ / ("draft" + extension.string());
    if (!std::ofstream(file_)) throw std::system_error(errno, std::generic_category());
  } catch (...) {
    remove();
    hidden_files.pop_back();
    watch_if_needed();
    throw;
  }
}

HiddenFile::~HiddenFile() {
  const Uninterrupted uninterrupted;
  const std::scoped_lock lock(hidden_files_mutex);
  remove();
  std::erase(hidden_files, this);
  watch_if_needed();
}

void HiddenFile::remove() const {
  unlink(file_.c_str());
  // A writer may make the file again between the two calls.
  while (rmdir(folder_.c_str()) != 0 && unlink(file_.c_str()) == 0) {
  }
}

BrokenPipeGuard::BrokenPipeGuard() : former_(std::signal(SIGPIPE, SIG_IGN)) {}

BrokenPipeGuard::~BrokenPipeGuard() { std::signal(SIGPIPE, former_); }

void keep_from_children(int descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

void kill_child(int process) { kill(process, SIGKILL); }

std::string describe_ending(int native_code) {
  return WIFSIGNALED(native_code) ? fmt::format("was killed by signal {}", WTERMSIG(native_code))
                                  : fmt::format("stopped with status {}", WEXITSTATUS(native_code));
}

}  // namespace auteur
