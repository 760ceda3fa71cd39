#include "files/progress.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>

#include "system/operating_system.hpp"

namespace auteur {
namespace {

constexpr std::chrono::milliseconds redraw_interval{200};
constexpr std::size_t bar_width = 30;
constexpr const char* erase_line = "\r\033[K";

thread_local std::stop_token heeded;

}  // namespace

void heed(std::stop_token stop) { heeded = std::move(stop); }

Progress::Progress(std::string label, std::size_t total)
    : label_(std::move(label)),
      stop_(heeded),
      total_(std::max<std::size_t>(total, 1)),
      on_terminal_(errors_go_to_terminal()),
      start_(std::chrono::steady_clock::now()),
      last_drawn_(start_) {}

Progress::~Progress() {
  if (drawn_) std::fputs(erase_line, stderr);
}

void Progress::advance() {
  if (stop_.stop_requested()) throw std::runtime_error("the work was called off");
  done_ = std::min(done_ + 1, total_);
  if (!on_terminal_) return;
  const auto now = std::chrono::steady_clock::now();
  if (now - last_drawn_ < redraw_interval) return;
  last_drawn_ = now;
  drawn_ = true;
  const double seconds_left = std::chrono::duration<double>(now - start_).count() * (total_ - done_) / done_;
  fmt::print(stderr, "{}{} [{:<{}}] {}%, {:.0f} s left", erase_line, label_,
             std::string(bar_width * done_ / total_, '='), bar_width, 100 * done_ / total_, seconds_left);
}

}  // namespace auteur
