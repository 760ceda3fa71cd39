#include "files/output.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <mutex>
#include <system_error>

#include "files/error.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;

constexpr std::array stop_signals{SIGINT, SIGTERM, SIGHUP};
constexpr std::size_t most_drafts = 64;

// What a signal handler has to remove. Each points into the path of a live draft.
std::array<std::atomic<const char*>, most_drafts> live_drafts;

void remove_drafts_and_stop(int signal) {
  for (const auto& slot : live_drafts) {
    if (const char* draft = slot.load()) unlink(draft);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

/// Touches only a signal whose handler is `from`: not one that is ignored, as under nohup, or that the host handles.
void replace_handlers(void (*from)(int), void (*to)(int)) {
  for (const int signal : stop_signals) {
    struct sigaction present{};
    if (sigaction(signal, nullptr, &present) == 0 && present.sa_handler == from) std::signal(signal, to);
  }
}

/// The handlers are in place for as long as any Outputs lives.
void count_watchers(int change) {
  static std::mutex counting;
  static int watchers = 0;
  const std::scoped_lock lock(counting);
  watchers += change;
  if (change > 0) replace_handlers(SIG_DFL, remove_drafts_and_stop);
  if (watchers == 0) replace_handlers(remove_drafts_and_stop, SIG_DFL);
}

/// Holds back the stop signals while it lives.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t held;
    sigemptyset(&held);
    for (const int signal : stop_signals) sigaddset(&held, signal);
    pthread_sigmask(SIG_BLOCK, &held, &before_);
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

bool replace_live_draft(const char* old_draft, const char* new_draft) {
  return std::ranges::any_of(live_drafts, [&](auto& slot) {
    const char* expected = old_draft;
    return slot.compare_exchange_strong(expected, new_draft);
  });
}

InputError unwritable(const fs::path& target, const std::error_code& error) {
  return {target, "cannot be written: " + error.message() + "; choose a folder that exists and that you may write to"};
}

/// Where the target really is, so that a link is written through and not replaced.
fs::path resolved(const fs::path& target) {
  std::error_code error;
  fs::path real = fs::absolute(target, error);
  if (!error) real = fs::weakly_canonical(real, error);
  if (error) throw unwritable(target, error);
  if (fs::exists(real, error)) {
    if (!fs::is_regular_file(real, error)) throw InputError(target, "this is a folder or a device; name a file");
    if (access(real.c_str(), W_OK) != 0) throw InputError(target, "this file is read-only; choose another name");
  }
  return real;
}

void refuse_if_input(const fs::path& target, const std::vector<fs::path>& inputs) {
  std::error_code absent;
  if (std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(input, target, absent); })) {
    throw InputError(target, "this is also an input, and would be lost; choose another name for the output");
  }
}

fs::path create_draft(const fs::path& target, const fs::path& folder) {
  for (int attempt = 0;; ++attempt) {
    fs::path draft = folder / (".auteur-" + std::to_string(getpid()) + "-" + std::to_string(attempt));
    draft += target.extension();
    if (const int file = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666); file >= 0) {
      close(file);
      return draft;
    }
    if (errno != EEXIST) throw unwritable(target, {errno, std::generic_category()});
  }
}

}  // namespace

Outputs::Outputs(std::vector<fs::path> inputs) : inputs_(std::move(inputs)) { count_watchers(1); }

Outputs::~Outputs() {
  for (const Output& output : outputs_) {
    unlink(output.draft.c_str());
    replace_live_draft(output.draft.c_str(), nullptr);
  }
  count_watchers(-1);
}

fs::path Outputs::add(const fs::path& target) {
  const fs::path real = resolved(target);
  refuse_if_input(target, inputs_);
  if (std::ranges::find(outputs_, real, &Output::target) != outputs_.end()) {
    throw InputError(target, "this is named as an output twice; give each output its own name");
  }
  const Uninterrupted uninterrupted;
  const Output& output = outputs_.emplace_back(Output{real, create_draft(target, real.parent_path())});
  if (!replace_live_draft(nullptr, output.draft.c_str())) {
    throw InputError(target, "too many outputs; a run can write " + std::to_string(most_drafts));
  }
  return output.draft;
}

void Outputs::protect(const std::vector<fs::path>& inputs) {
  for (const Output& output : outputs_) refuse_if_input(output.target, inputs);
  inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
}

void Outputs::commit() {
  const Uninterrupted uninterrupted;
  while (!outputs_.empty()) {
    const Output& output = outputs_.front();
    std::error_code error;
    if (const auto old = fs::status(output.target, error); fs::exists(old)) {
      fs::permissions(output.draft, old.permissions(), error);
    }
    fs::rename(output.draft, output.target);
    replace_live_draft(output.draft.c_str(), nullptr);
    outputs_.pop_front();
  }
}

void write_file(const fs::path& path, const std::function<void(std::ostream&)>& write) {
  std::ofstream file(path, std::ios::binary);
  if (file) write(file);
  file.close();
  if (!file) throw std::system_error(errno, std::generic_category(), "cannot write in " + path.parent_path().string());
}

}  // namespace auteur
