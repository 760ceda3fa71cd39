#include "replay/highlights.hpp"

namespace auteur {
namespace {

constexpr double paces_a_clip = 2;
constexpr double climax = 0.65;  // The share of a clip that leads up to its best moment.
constexpr double fringe_share = 0.3;
constexpr double presence = 1e-6;  // The excitement of anyone at all on stage.

// Cubed, so that one great moment outweighs a long stretch of small ones.
double excitement_at(const Production& production, double time) {
  const Instant instant = instant_at(production, time);
  double excitement = instant.actors.empty() ? 0 : presence;
  for (const Claim& claim : instant.claims) excitement += claim.importance * squared(claim.importance);
  return excitement;
}

double worth_of(std::span<const double> clip) {
  double worth = 0;
  for (std::size_t i = 0; i < clip.size(); ++i) {
    const double share = (static_cast<double>(i) + 0.5) / static_cast<double>(clip.size());
    worth += clip[i] * (fringe_share + std::min(share / climax, (1 - share) / (1 - climax)));
  }
  return worth;
}

}  // namespace

std::vector<FrameSpan> highlights_of(const Production& production, FrameSpan span, double seconds) {
  const std::ptrdiff_t stride = stride_at(production.fps);
  const auto frame_of = [&](std::size_t step) { return span.first + static_cast<std::ptrdiff_t>(step) * stride; };
  const std::size_t steps = (span.end - span.first) / stride;
  const double wanted = seconds * production.fps / static_cast<double>(stride);
  if (wanted + 1 > static_cast<double>(steps)) return {span};
  const auto count =
      static_cast<std::size_t>(std::max(std::round(seconds / (paces_a_clip * production.replay.pace)), 1.0));
  const auto length = std::max<std::size_t>(static_cast<std::size_t>(wanted + 1e-6) / count, 1);
  std::vector<double> worths(steps);
  for (std::size_t step = 0; step < steps; ++step)
    worths[step] = excitement_at(production, static_cast<double>(frame_of(step)) / production.fps);
  for (std::size_t step = 0; step + length <= steps; ++step)
    worths[step] = worth_of(std::span(worths).subspan(step, length));

  // Clip n starts at n * length + slack, and the slack never falls from one clip to the next.
  if (count * length > steps) return {span};
  std::vector<double> best(steps - count * length + 1);
  std::vector<std::vector<bool>> is_taken(count, std::vector<bool>(best.size()));
  for (std::size_t clip = 0; clip < count; ++clip) {
    for (std::size_t slack = 0; slack < best.size(); ++slack) {
      const double with = best[slack] + worths[clip * length + slack];
      is_taken[clip][slack] = slack == 0 || with > best[slack - 1];
      best[slack] = is_taken[clip][slack] ? with : best[slack - 1];
    }
  }
  std::vector<FrameSpan> clips;
  for (std::size_t clip = count, slack = best.size() - 1; clip-- > 0;) {
    while (!is_taken[clip][slack]) --slack;
    if (worths[clip * length + slack] <= 0) continue;
    const std::ptrdiff_t first = frame_of(clip * length + slack), end = frame_of((clip + 1) * length + slack);
    if (clips.empty() || clips.back().first != end) clips.push_back({first, end});
    clips.back().first = first;
  }
  std::ranges::reverse(clips);
  return clips.empty() ? std::vector{span} : clips;
}

}  // namespace auteur
