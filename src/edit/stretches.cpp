#include "edit/stretches.hpp"

#include "grammar/cuts.hpp"
#include "story/climax.hpp"

namespace auteur {
namespace {

constexpr double approach_paces = 1.2, outcome_paces = 0.5;  // Of a highlight.
constexpr double least_jump = 2;                             // s. To skip less is to confuse a viewer for nothing.
constexpr double neighbour_share = 0.15;                     // Of the worth of each event that leads up to a moment.
constexpr double elsewhere_share = 0.1;                      // Of the worth of an event that the player is not in.
constexpr double rivalled_share = 0.4;                       // Of the worth of a moment that another competes with.
constexpr double repeat_before = 1.6, repeat_after = 0.9;    // s round a moment that is shown again.

// From 0 to 1. No picture can show both parties well if they are far apart.
double filmability_of(const Event& event, double time, const Take& take) {
  constexpr double far_apart = 8;  // Body heights, at which it is a half.
  const std::optional<Presence> subject = take.at(event.subject.index, time);
  const std::optional<Presence> target = event.targets.empty() ? subject : take.at(event.targets[0].index, time);
  if (!subject || !target) return 1;
  const double apart = distance(to_glm(subject->body.feet), to_glm(target->body.feet)) / subject->body.height;
  return 1 / (1 + squared(apart / far_apart));
}

// Whether two events are decided at about the same time between different actors, so that no one shot can tell both.
bool are_rivals(const Event& one, const Event& other) {
  return climax_of(one) && climax_of(other) && std::abs(one.end - other.end) < Climax::approach + Climax::outcome &&
         !is_among(one, other) && !is_among(other, one);
}

// From 0 to 1: how plainly a film can tell what happens at that time.
double clarity_of(const Event& event, double time, const Production& production) {
  constexpr double reach = Climax::approach + Climax::outcome;
  const bool is_rivalled = std::ranges::any_of(production.plot->during(time - reach, time + reach),
                                               [&](const Event* other) { return are_rivals(event, *other); });
  return filmability_of(event, std::max(time - Climax::approach, event.start), production.take) *
         (is_rivalled ? rivalled_share : 1);
}

// The best come first. Importance is cubed, so that one great moment outweighs many small ones.
std::vector<Highlight> highlights_of(const Production& production) {
  const double from = production.time_of(production.frames.first), to = production.time_of(production.frames.end - 1);
  const auto worth_of = [&](const Event& event) {
    return event.importance * squared(event.importance) *
           (production.player && !involves(event, *production.player) ? elsewhere_share : 1);
  };
  std::vector<Highlight> highlights;
  for (const Event* event : production.plot->during(from, to)) {
    const bool is_decisive = climax_of(*event) && event->end <= to && worth_of(*event) > elsewhere_share;
    Highlight highlight{is_decisive ? event->end : (std::max(event->start, from) + std::min(event->end, to)) / 2,
                        worth_of(*event), is_decisive ? event : nullptr};
    if (!production.take.at(event->subject.index, std::max(event->start, from))) continue;
    for (const Event* other : production.plot->during(highlight.time - production.replay.pace, highlight.time)) {
      if (other != event && involves(*other, event->subject.index))
        highlight.worth += neighbour_share * std::min(worth_of(*other), worth_of(*event));
    }
    highlight.worth *= clarity_of(*event, highlight.time, production);
    // Whatever else is decided in its clip must be told too.
    const double from_then = highlight.time - approach_paces * production.replay.pace;
    for (const Event* other : production.plot->during(from_then, highlight.time + Climax::outcome)) {
      if (other != event && climax_of(*other) && other->end < highlight.time + Climax::outcome)
        highlight.worth *= std::sqrt(clarity_of(*other, other->end, production));
    }
    highlights.push_back(highlight);
  }
  std::ranges::stable_sort(highlights, std::greater{}, &Highlight::worth);
  return highlights;
}

// The approach to each moment and its outcome, at `scale` times their usual length.
std::vector<FrameSpan> clips_round(std::vector<Highlight> moments, double scale, const Production& production) {
  std::ranges::sort(moments, {}, &Highlight::time);
  const auto frame_at = [&](double time) {
    return std::clamp(production.frames_in(time), production.frames.first, production.frames.end);
  };
  std::vector<FrameSpan> clips;
  for (const Highlight& moment : moments) {
    const double pace = scale * production.replay.pace;
    const FrameSpan clip{frame_at(moment.time - approach_paces * pace), frame_at(moment.time + outcome_paces * pace)};
    if (clips.empty() || production.time_of(clip.first - clips.back().end) >= least_jump) clips.push_back(clip);
    clips.back().end = std::max(clips.back().end, clip.end);
    // A clip does not leave just as something else is decided.
    const double end = production.time_of(clip.end);
    for (const Event* event : production.plot->during(end - Climax::outcome, end + Climax::outcome)) {
      if (climax_of(*event) && std::abs(event->end - end) < Climax::outcome)
        clips.back().end = std::max(clips.back().end, frame_at(event->end + Climax::outcome));
    }
  }
  return clips;
}

// Keeps as many of the best moments as fit in `seconds`, and returns the clips that fill that time with them.
std::vector<FrameSpan> best_clips(std::vector<Highlight>& moments, double seconds, const Production& production) {
  const EditRequest& request = production.request;
  const double slowing = EditedShot{.from = -10, .to = 10, .slow_motion = request.slow_motion}.length() - 20;
  const auto frames_left = [&](std::size_t count, double scale) {
    const std::vector chosen(moments.begin(), moments.begin() + static_cast<std::ptrdiff_t>(count));
    const auto decisive =
        static_cast<double>(std::ranges::count_if(chosen, [](const Highlight& each) { return each.event != nullptr; }));
    const double repeat = request.second_angle && decisive > 0 ? repeat_before + repeat_after : 0;
    std::ptrdiff_t left = production.frames_in(std::max(seconds - decisive * slowing - repeat, shortest_shot));
    for (const FrameSpan& clip : clips_round(chosen, scale, production)) left -= clip.end - clip.first;
    return left;
  };
  std::size_t count = 1;
  while (count < moments.size() && frames_left(count + 1, 1) >= 0) ++count;
  moments.resize(count);
  double low = 0, high = seconds;
  for (int halving = 0; halving < 30; ++halving)
    (frames_left(count, (low + high) / 2) >= 0 ? low : high) = (low + high) / 2;
  std::vector<FrameSpan> clips = clips_round(moments, low, production);
  const std::ptrdiff_t left = std::max<std::ptrdiff_t>(frames_left(count, low), 0),
                       before = std::min(left, clips[0].first - production.frames.first);
  clips[0].first -= before;
  clips.back().end = std::min(clips.back().end + left - before, production.frames.end);
  return clips;
}

// A clip is parted wherever the stage is empty for longer than a shot.
void add_stretches(const Production& production, FrameSpan clip, std::vector<Stretch>& stretches) {
  const std::size_t before = stretches.size();
  for (std::ptrdiff_t frame = clip.first; frame < clip.end; frame += production.stride()) {
    std::size_t actor = 0;
    while (actor < production.take.actors().size() && !production.take.at(actor, production.time_of(frame))) ++actor;
    if (actor == production.take.actors().size()) continue;
    if (stretches.size() == before) {
      stretches.push_back({{frame, frame}, clip});
    } else if (production.time_of(frame - stretches.back().frames.end) > production.replay.pace) {
      stretches.back().shown.end = frame;
      stretches.push_back({{frame, frame}, {frame, clip.end}});
    }
    stretches.back().frames.end = std::min(frame + production.stride(), clip.end);
  }
}

// The moment is shown at full speed, and then again, slowly if the request says so. The film then carries on.
void repeat(const Highlight& moment, const Production& production, std::vector<Stretch>& stretches) {
  const auto first = std::ranges::find_if(
      stretches, [&](const Stretch& each) { return moment.time <= production.time_of(each.frames.end); });
  if (first == stretches.end()) return;
  Stretch rest = *first;
  const std::ptrdiff_t end = production.frames_in(moment.time + repeat_after);
  const bool carries_on = production.time_of(rest.frames.end - end) >= shortest_shot;
  if (carries_on) first->frames.end = first->shown.end = rest.frames.first = rest.shown.first = end;
  const FrameSpan again{std::max(production.frames_in(moment.time - repeat_before), first->frames.first),
                        first->frames.end};
  if (again.first >= again.end) return;
  first->twice = moment;
  std::erase_if(first->slow, [&](const Highlight& slow) { return slow.time > production.time_of(again.first); });
  const auto repeated = stretches.insert(first + 1, {again, again, {moment}, moment, true});
  if (carries_on) stretches.insert(repeated + 1, rest);
}

}  // namespace

std::vector<Stretch> stretches_of(Production& production) {
  const EditRequest& request = production.request;
  std::vector<Highlight> moments = highlights_of(production);
  std::vector<Stretch> stretches;
  add_stretches(production, production.frames, stretches);
  if (!stretches.empty() && request.highlights &&
      production.frames_in(*request.highlights) < production.frames.end - production.frames.first) {
    if (moments.empty())
      moments = {{production.time_of(stretches[0].frames.first) +
                  *request.highlights * approach_paces / (approach_paces + outcome_paces)}};
    std::vector<Stretch> best;
    for (const FrameSpan& clip : best_clips(moments, *request.highlights, production))
      add_stretches(production, clip, best);
    if (!best.empty()) stretches = best;
    for (const Highlight& moment : moments) {
      const auto is_rival = [&](const Event* other) { return are_rivals(*moment.event, *other); };
      if (moment.event != nullptr && std::ranges::none_of(production.featured, is_rival))
        production.featured.push_back(moment.event);
    }
  }
  std::erase_if(moments, [](const Highlight& moment) { return moment.event == nullptr; });
  for (Stretch& stretch : stretches) stretch.slow = moments;
  if (request.second_angle && !moments.empty()) repeat(moments[0], production, stretches);
  return stretches;
}

}  // namespace auteur
