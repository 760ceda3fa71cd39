#include "files/film_time.hpp"

#include <fmt/format.h>

#include "auteur/take.hpp"

namespace auteur {
namespace {

constexpr double speed_slack = 1e-3;   // Times are rounded, so a speed this near to 1 is 1.
constexpr double tagged_speed = 0.95;  // A viewer does not notice a speed above this.

// A step of up to a frame continues the take, since a shot may end in slow motion. A still's views take no step at all.
double jump_between(double before, double after, double fps) {
  const double frames = (after - before) * fps;
  return frames < -0.5 || frames > 1.5 ? after - before - 1 / fps : 0;
}

}  // namespace

std::vector<FrameTime> times_of(const Track& track, double fps) {
  std::vector<FrameTime> times(track.size());
  double reached = -HUGE_VAL;
  bool went_back = false;
  for (std::size_t i = 0; i < track.size(); ++i) {
    FrameTime& now = times[i] = {static_cast<double>(i) / fps, track[i].time};
    const bool continues = i > 0 && !track[i].cut;
    if (i + 1 < track.size() && !track[i + 1].cut) {
      const double speed = (track[i + 1].time - now.take) * fps;
      if (speed < 1 - speed_slack) now.speed = speed;
    } else if (continues) {
      now.speed = times[i - 1].speed;
    }
    if (i > 0 && !continues) now.jump = jump_between(track[i - 1].time, now.take, fps);
    if (now.jump > 0) now.skipped = std::max(jump_between(reached, now.take, fps), 0.0);
    went_back = now.repeats = (went_back || now.jump < 0) && now.take <= reached + Take::time_tolerance;
    reached = std::max(reached, now.take);
  }
  return times;
}

bool is_retimed(std::span<const FrameTime> times) {
  return std::ranges::any_of(times, [](const FrameTime& time) { return time.speed < 1 || time.jump < 0; });
}

std::string time_tag(std::span<const FrameTime> times, std::size_t frame, std::size_t since) {
  std::vector<std::string> parts;
  double skipped = 0;
  for (std::size_t i = since + 1; i <= frame; ++i) skipped += times[i].skipped;
  if (skipped > 0) parts.push_back(fmt::format("+{:.{}f} s", skipped, skipped < 1 ? 1 : 0));
  if (times[frame].repeats) parts.emplace_back("REPLAY");
  if (times[frame].speed < tagged_speed) parts.emplace_back("SLOW MOTION");
  return fmt::to_string(fmt::join(parts, ", "));
}

}  // namespace auteur
