#include "jobs/screening.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

#include "files/moving_set.hpp"
#include "picture/picture.hpp"

namespace auteur {
namespace {

constexpr double glimpses_a_second = 10;
constexpr double briefest_event = 0.25;     // s for which even an instant's event is under way.
constexpr double reading_time = 1;          // s for which even an instant's event is named.
constexpr double caption_steadiness = 0.3;  // s to each side of a frame in which a glimpse keeps a name in its caption.
constexpr double least_time_to_name = 0.25;  // The share of a shot for which its label's actors are seen.
constexpr std::size_t most_sizes_named = 2;

bool has(std::span<const SeenActor> seen, ActorId actor) {
  return std::ranges::count(seen, actor.index, &SeenActor::actor) > 0;
}

bool has_a_party(std::span<const SeenActor> seen, const Event& event) {
  return has(seen, event.subject) || std::ranges::any_of(event.targets, [&](ActorId id) { return has(seen, id); });
}

bool overlaps(const Event& event, double from, double to, double least_length) {
  return event.start <= to + Take::time_tolerance && from <= std::max(event.end, event.start + least_length);
}

template <class Value>
Value median_of(std::vector<SeenActor>& glimpses, Value SeenActor::* part) {
  const auto middle = glimpses.begin() + std::ssize(glimpses) / 2;
  std::ranges::nth_element(glimpses, middle, {}, part);
  return (*middle).*part;
}

// A pin's sentence, or a name such as "close-up", says what was asked for, which the picture may not show.
std::string set_up_of(const Explanation& why) {
  const auto names_it = [&](const SizeRule& rule) { return why.shot == rule.name || why.shot == rule.long_name; };
  return why.prompt == "pin" || std::ranges::any_of(size_rules, names_it) ? "" : why.shot;
}

std::string joined(std::vector<std::string> parts, std::string_view between) {
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, between));
}

}  // namespace

Screening::Screening(const Run& run, const TakePlayer& player, std::vector<Event> events, const World& world,
                     double fps, double aspect, MovingSet* set)
    : run_(run),
      player_(player),
      events_(std::move(events)),
      world_(world),
      fps_(fps),
      aspect_(aspect),
      set_(set),
      events_shown_(events_.size()) {
  for (Clip& clip : clips_of(run.track, fps)) screen(shots_.emplace_back(ScreenedShot{std::move(clip)}));
}

Screening::Glimpse Screening::look_at(std::size_t frame) const {
  const Frame& camera = run_.track[frame];
  const Take& take = player_.take();
  if (set_ != nullptr) set_->move_to(camera.time);
  std::vector<ActorState> actors;
  for (std::size_t actor = 0; actor < take.actors().size(); ++actor) {
    if (const auto presence = take.at(actor, camera.time))
      actors.emplace_back(actor, presence->body, take.scale(actor));
  }
  const Picture picture({camera.pose, {camera.fov_y, aspect_}}, actors, &world_);
  const Explanation* why = explanation_at(run_.explanations, frame);
  Glimpse glimpse{frame};
  for (int i = 0; i < std::ssize(actors); ++i) {
    if (picture.shows(i)) glimpse.seen.push_back({actors[i].actor, picture.shot_size_of(i), picture.size_of(i)});
    if (why != nullptr && why->subject == take.actors()[actors[i].actor]) glimpse.subject_in_view = picture.share_of(i);
  }
  std::ranges::stable_sort(glimpse.seen, std::greater(), &SeenActor::height);
  return glimpse;
}

void Screening::screen(ScreenedShot& shot) {
  const auto frames = std::span(run_.track).subspan(shot.clip.record, shot.clip.length);
  std::vector<std::size_t> events;
  for (std::size_t i = 0; i < events_.size(); ++i) {
    if (overlaps(events_[i], frames.front().time, frames.back().time, briefest_event)) events.push_back(i);
  }
  const auto stride = static_cast<std::size_t>(std::max(std::round(fps_ / glimpses_a_second), 1.0));
  std::map<std::size_t, std::vector<SeenActor>> sightings;
  double count = 0;
  for (std::size_t first = 0; first < frames.size(); first += stride, ++count) {
    const std::size_t length = std::min(stride, frames.size() - first);
    const Glimpse& glimpse = glimpses_.emplace_back(look_at(shot.clip.record + first + length / 2));
    for (const SeenActor& seen : glimpse.seen) sightings[seen.actor].push_back(seen);
    if (glimpse.subject_in_view) shot.subject_in_view.add(*glimpse.subject_in_view, static_cast<double>(length));
    count_events(events, glimpse, static_cast<double>(length), shot);
  }
  for (auto& [actor, each] : sightings) {
    shot.seen.push_back({actor, median_of(each, &SeenActor::size), median_of(each, &SeenActor::height),
                         static_cast<double>(each.size()) / count});
  }
  std::ranges::stable_sort(shot.seen, std::greater(), [](const SeenActor& seen) { return seen.height * seen.time; });
  shot.label = label_of(shot);
}

void Screening::count_events(std::span<const std::size_t> events, const Glimpse& glimpse, double frames,
                             ScreenedShot& shot) {
  const double time = run_.track[glimpse.frame].time;
  double top = 0, top_seen = 0;
  for (const std::size_t index : events) {
    const Event& event = events_[index];
    if (!overlaps(event, time, time, briefest_event) || !player_.take().at(event.subject.index, time)) continue;
    const bool is_seen = has(glimpse.seen, event.subject);
    events_shown_[index].add(is_seen ? 1 : 0, frames);
    top = std::max(top, event.importance);
    if (is_seen) top_seen = std::max(top_seen, event.importance);
  }
  if (top > 0) shot.shown.add(top_seen / top, top * frames);
}

Mean Screening::total(Mean ScreenedShot::* part) const {
  Mean all;
  for (const ScreenedShot& shot : shots_) all.sum += (shot.*part).sum, all.weights += (shot.*part).weights;
  return all;
}

std::pair<double, double> Screening::median_height_and_emptiness() const {
  std::vector<SeenActor> largest;
  for (const Glimpse& glimpse : glimpses_) {
    if (!glimpse.seen.empty()) largest.push_back(glimpse.seen.front());
  }
  if (largest.empty()) return {0, 1};
  return {median_of(largest, &SeenActor::height),
          1 - static_cast<double>(largest.size()) / static_cast<double>(glimpses_.size())};
}

// A party who is out of sight is "someone".
std::string Screening::words_seen(const Event& event, std::span<const SeenActor> seen) const {
  const auto name = [&](ActorId id) { return has(seen, id) ? player_.take().actors()[id.index] : "someone"; };
  std::vector<std::string> words{name(event.subject), event.action};
  bool has_unseen = false;
  for (const ActorId target : event.targets) {
    if (has(seen, target) || !std::exchange(has_unseen, true)) words.push_back(name(target));
  }
  return joined(std::move(words), " ");
}

std::string Screening::sizes_of(std::span<const SeenActor> seen) const {
  std::vector<std::string> parts;
  for (const SeenActor& each : seen.first(std::min(seen.size(), most_sizes_named)))
    parts.push_back(fmt::format("{} on {}", rule_of(each.size).name, player_.take().actors()[each.actor]));
  if (seen.size() > most_sizes_named) parts.push_back(fmt::format("{} more", seen.size() - most_sizes_named));
  return seen.empty() ? "nobody in clear view" : joined(std::move(parts), ", ");
}

std::string Screening::label_of(const ScreenedShot& shot) const {
  std::vector<SeenActor> seen = shot.seen;
  std::erase_if(seen, [](const SeenActor& each) { return each.time < least_time_to_name; });
  const std::size_t last = shot.clip.record + shot.clip.length - 1;
  const Explanation* why = explanation_at(run_.explanations, last);
  const auto cited = std::ranges::find_if(events_, [&](const Event& event) {
    return why != nullptr && overlaps(event, run_.track[shot.clip.record].time, run_.track[last].time, reading_time) &&
           has_a_party(seen, event) && words_for(event, player_.stage()) == why->event;
  });
  return joined({cited != events_.end() ? words_seen(*cited, seen) : "", sizes_of(seen)}, ", ");
}

std::string Screening::event_at(std::size_t frame, std::span<const SeenActor> seen) const {
  const Explanation* why = explanation_at(run_.explanations, frame);
  const double now = run_.track[frame].time;
  const Event* named = nullptr;
  std::tuple best{false, false, -1.0};
  for (const Event& event : events_) {
    if (!overlaps(event, now, now, reading_time) || !has_a_party(seen, event)) continue;
    const bool is_cited = why != nullptr && words_for(event, player_.stage()) == why->event;
    const std::tuple claim{now + Take::time_tolerance <= event.end, is_cited, event.importance};
    if (claim >= best) best = claim, named = &event;
  }
  return named != nullptr ? words_seen(*named, seen) : "";
}

std::string Screening::clip_name(std::size_t shot) const {
  const Clip& clip = shots_[shot].clip;
  // A camera's own cut stays within the director's shot, and a shot may be explained after an empty opening.
  const Explanation* why = explanation_at(run_.explanations, clip.record + clip.length - 1);
  if (why == nullptr) return "";
  return fmt::format("{} ({})", joined({set_up_of(*why), shots_[shot].label}, ": "), why->prompt);
}

std::string Screening::still_caption(std::size_t frame) const {
  const std::vector<SeenActor> seen = look_at(frame).seen;
  std::string reason, others;
  if (const Explanation* why = explanation_at(run_.explanations, frame)) {
    reason = joined({set_up_of(*why), "(" + why->prompt + ")"}, " ");
    others = runners_up_of(*why);
  }
  return joined({sizes_of(seen), joined({event_at(frame, seen), reason}, ": "), others}, "\n");
}

// A name would flicker if it left the caption whenever its actor passed behind a post.
std::string Screening::video_caption(std::size_t frame) const {
  const auto record = [](const ScreenedShot& shot) { return static_cast<std::size_t>(shot.clip.record); };
  const Clip& clip = std::ranges::upper_bound(shots_, frame, {}, record)[-1].clip;
  const auto reach = static_cast<std::int64_t>(caption_steadiness * fps_), now = static_cast<std::int64_t>(frame);
  const auto first = static_cast<std::size_t>(std::max(now - reach, clip.record));
  const auto last = static_cast<std::size_t>(std::min(now + reach, clip.record + clip.length - 1));
  std::vector<SeenActor> seen;
  auto glimpse = std::ranges::lower_bound(glimpses_, first, {}, &Glimpse::frame);
  for (; glimpse != glimpses_.end() && glimpse->frame <= last; ++glimpse)
    seen.insert(seen.end(), glimpse->seen.begin(), glimpse->seen.end());
  return event_at(frame, seen);
}

}  // namespace auteur
