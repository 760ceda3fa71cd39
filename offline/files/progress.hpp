// A progress bar on standard error, shown on a terminal only.
#pragma once
#include <chrono>
#include <cstddef>
#include <stop_token>
#include <string>

namespace auteur {

/// Lets another thread call off the work that this one begins from now on: its Progress::advance then throws.
void heed(std::stop_token stop);

/// Appears once the work has taken a moment, and erases itself on destruction. Use from one thread at a time.
class Progress {
 public:
  Progress(std::string label, std::size_t total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// One more of `total` is done. Cheap enough to call for every frame.
  void advance();

 private:
  std::string label_;
  std::stop_token stop_;
  std::size_t total_, done_ = 0;
  bool on_terminal_, drawn_ = false;
  std::chrono::steady_clock::time_point start_, last_drawn_;
};

}  // namespace auteur
