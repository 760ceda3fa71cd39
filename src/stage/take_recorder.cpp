#include "stage/take_recorder.hpp"

#include "auteur/shot.hpp"
#include "geometry/refusal.hpp"
#include "stage/roster.hpp"
#include "stage/sampled_body.hpp"
#include "stage/take_contents.hpp"

namespace auteur {
namespace {

constexpr double most_bytes = 1 << 30;
constexpr std::int64_t endless_block = 2048;  // Frames: about a minute at the usual rate.
// A clock that is a sum of steps falls just short of a tick by rounding. This share of a tick makes up for it.
constexpr double tick_rounding = 1e-3;

// The span has a sample before its start and the latest frame at its end, and may straddle one more tick.
std::int64_t frames_for(const TakeLimits& limits) { return std::llround(std::ceil(limits.seconds * limits.rate)) + 3; }

/// Returns the text without spaces round it, cut to `most` bytes between two of its characters.
std::string_view shortened(std::string_view text, std::size_t most) {
  const auto is_blank = [](unsigned char letter) { return letter <= ' '; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (most > 0 && most < text.size() && (static_cast<unsigned char>(text[most]) & 0xC0U) == 0x80U) --most;
  text = text.substr(0, most);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

/// Names the actor as the game does or, if another has that name, with a number after it: ann, ann_2, ann_3.
void give_unique_name(std::vector<std::string>& names, std::size_t actor, std::string_view wanted) {
  if (shortened(wanted, Take::longest_name).empty()) wanted = "actor";
  std::string& name = names[actor];
  name = shortened(wanted, Take::longest_name);
  const auto is_taken = [&] { return std::ranges::count(names, name) > 1; };
  // Numbering starts from the count of namesakes, so that a crowd of them is named in one try each.
  const std::string_view stem = shortened(wanted, Take::longest_name - 11);
  auto number = std::ranges::count_if(names, [&](const std::string& other) {
    return other.starts_with(stem) && (other == name || other[stem.size()] == '_');
  });
  for (; is_taken(); ++number) {
    name.assign(stem).append("_").append(std::to_string(number));  // A number is short enough not to allocate.
  }
}

std::optional<ActorId> id_in(const TakeContents& take, ActorId id) {
  const auto found = std::ranges::find(take.actors, id, &TakenActor::id);
  if (found == take.actors.end()) return std::nullopt;
  return ActorId{static_cast<std::uint32_t>(found - take.actors.begin()), 1};
}

std::optional<dvec3> anchor_of(const Event& event, const Roster& roster) {
  const auto anchor_on = [&](ActorId id) {
    const Actor* actor = roster.find(id);
    return actor != nullptr ? actor->anchor(event.anchor) : std::nullopt;
  };
  std::optional<dvec3> place = anchor_on(event.subject);
  for (const ActorId target : event.targets) place = place ? place : anchor_on(target);
  return place;
}

/// Brings `kept` up to date, in the take's terms. A take has no anchors, so one becomes the point where it first was.
void copy_event(EventId id, const Event& event, const Roster& roster, const TakeContents& take, Event& kept) {
  kept.action = shortened(event.action, Take::longest_name);
  kept.subject = id_in(take, event.subject).value_or(kept.subject);
  kept.targets.clear();
  for (const ActorId target : event.targets) {
    if (const std::optional<ActorId> known = id_in(take, target)) kept.targets.push_back(*known);
  }
  kept.start = event.start;
  kept.end = event.end;
  kept.importance = event.importance;
  kept.manner = event.manner;
  const auto plain = [](const std::optional<dvec3>& v) { return v ? std::optional(to_plain(*v)) : std::nullopt; };
  if (!event.anchor.empty() && !kept.point) kept.point = plain(anchor_of(event, roster));
  if (event.anchor.empty() || !kept.point) kept.point = plain(roster.story.point_of(id));
  kept.direction = plain(roster.story.direction_of(id));
}

}  // namespace

Status TakeRecorder::check(const TakeLimits& limits) {
  const bool endless = limits.seconds == HUGE_VAL;
  if (!endless && !within(limits.seconds, 0.1, 86'400))
    return bad_value("a take's seconds must be from 0.1 to 86,400, or infinite");
  if (!within(limits.rate, 5, 1000)) return bad_value("a take's rate must be from 5 to 1,000 samples a second");
  if (!within(limits.actors, 1, 10'000)) return bad_value("a take's actors must be from 1 to 10,000");
  if (!within(limits.events, 0, 100'000) || !within(limits.removed_actors, 0, 100'000))
    return bad_value("a take's events and removed actors must each be from 0 to 100,000");
  if (!endless && static_cast<double>(frames_for(limits)) * limits.actors * sizeof(PackedBody) > most_bytes)
    return bad_value("the take would need over 1 GiB; keep fewer seconds or actors, or lower the rate");
  return {};
}

TakeRecorder::TakeRecorder(const TakeLimits& limits, TakeContents& take)
    : limits_(limits),
      endless_(std::isinf(limits.seconds)),
      block_(endless_ ? endless_block : frames_for(limits)),
      times_(block_, endless_) {
  if (endless_) return;
  tracks_.reserve(limits.actors);
  for (int track = 0; track < limits.actors; ++track) tracks_.push_back({{block_, false}});
  spare_names_.resize(limits.actors + limits.removed_actors);
  for (std::string& name : spare_names_) name.reserve(Take::longest_name);
  stays_.reserve(spare_names_.size());
  take.names.reserve(spare_names_.size());
  take.actors.reserve(spare_names_.size());
  spare_events_.resize(limits.events);
  for (Event& event : spare_events_) {
    event.action.reserve(Take::longest_name);
    event.targets.reserve(Shot::max_subjects - 1);
  }
  event_ids_.reserve(limits.events);
  take.events.reserve(limits.events);
}

Status TakeRecorder::record(const Roster& roster, TakeContents& take) {
  if (latest_ >= 0 && roster.time < times_[latest_])
    return bad_value("the stage's clock is behind the take's; begin recording again for another stage");
  begin_frame(roster.time);
  take.start = times_[oldest_];
  take.end = roster.time;
  take.axes = roster.axes;
  take.bridge = roster.bridge;
  release_tracks(roster);
  Status status;
  for (std::uint32_t index = 0; index < roster.actors.size(); ++index) {
    const ActorId id{index, roster.actors[index].generation};
    const Actor* actor = roster.find(id);
    if (actor == nullptr) continue;
    if (Track* track = track_for(id, actor->name, take)) {
      record_actor(*actor, *track, take);
    } else {
      status = {Status::Code::failed, "the stage has more actors than the take's limit, so the latest are left out"};
    }
  }
  record_events(roster, take);
  return status;
}

void TakeRecorder::begin_frame(double now) {
  if (latest_ >= 0 && now == times_[latest_]) return;
  if (latest_is_sample_) ++latest_;
  const double tick = std::floor(now * limits_.rate + tick_rounding);
  latest_is_sample_ = tick > kept_tick_;
  kept_tick_ = tick;
  if (!endless_) oldest_ = std::max(oldest_, latest_ - block_ + 1);
  times_.set(latest_, now);
  while (oldest_ < latest_ && times_[oldest_ + 1] <= now - limits_.seconds) ++oldest_;
}

void TakeRecorder::release_tracks(const Roster& roster) {
  for (Track& track : tracks_) {
    if (track.id == ActorId{} || roster.find(track.id) != nullptr) continue;
    stays_[track.actor].last = latest_ - 1;
    stays_[track.actor].removed = true;
    track.id = {};
  }
}

// An actor usually has the track of its own index, which spares a search.
TakeRecorder::Track* TakeRecorder::track_for(ActorId id, std::string_view name, TakeContents& take) {
  const auto find = [&](ActorId holder) {
    const bool is_own = id.index < tracks_.size() && tracks_[id.index].id == holder;
    return is_own ? tracks_.begin() + id.index : std::ranges::find(tracks_, holder, &Track::id);
  };
  if (const auto own = find(id); own != tracks_.end()) return &*own;
  const auto index = static_cast<std::size_t>(find({}) - tracks_.begin());
  if (index == tracks_.size()) {
    if (!endless_) return nullptr;
    tracks_.push_back({{block_, true}});
  }
  Track& track = tracks_[index];
  track.actor = make_room_for_actor(take);
  track.id = id;
  stays_[track.actor] = {index, latest_, latest_};
  take.actors[track.actor] = {id};
  give_unique_name(take.names, track.actor, name);
  return &track;
}

std::size_t TakeRecorder::make_room_for_actor(TakeContents& take) {
  const auto removed_at = [&](const Stay& stay) { return stay.removed ? stay.last : latest_; };
  const auto first_gone = std::ranges::min_element(stays_, {}, removed_at);
  const bool has_expired = !endless_ && first_gone != stays_.end() && removed_at(*first_gone) < oldest_;
  if (endless_ && spare_names_.empty()) spare_names_.emplace_back();
  if (!has_expired && !spare_names_.empty()) {
    take.names.push_back(std::move(spare_names_.back()));
    spare_names_.pop_back();
    take.actors.emplace_back();
    stays_.emplace_back();
    return stays_.size() - 1;
  }
  // A track is free, so at least one of the actors has been removed.
  const ActorId gone{static_cast<std::uint32_t>(first_gone - stays_.begin()), 1};
  for (std::size_t index = take.events.size(); index-- > 0;) {
    std::erase(take.events[index].targets, gone);
    if (take.events[index].subject == gone) drop_event(index, take);
  }
  return gone.index;
}

void TakeRecorder::record_actor(const Actor& actor, Track& track, TakeContents& take) {
  Stay& stay = stays_[track.actor];
  stay.last = latest_;
  const auto run = static_cast<int>(actor.entrances + actor.teleports - 1);
  track.bodies.set(latest_, actor.present ? PackedBody(actor.body, run) : PackedBody());
  if (!actor.present) return;
  TakenActor& taken = take.actors[track.actor];
  if (actor.body.height <= stay.tallest && actor.body.kind == taken.kind) return;
  stay.tallest = actor.body.height;
  taken.kind = actor.body.kind;
  taken.scale = scale_of(actor.body, stay.tallest);
}

// The stage forgets an event soon after its end. Until then it may be revised, so it is copied afresh.
void TakeRecorder::record_events(const Roster& roster, TakeContents& take) {
  const auto belongs = [&](const Event& event) {
    const bool was_called_off = event.importance == 0 && event.end == event.start;
    return event.start <= roster.time + Take::time_tolerance && event.end >= times_[oldest_] && !was_called_off;
  };
  std::vector<Event>& events = take.events;
  for (std::size_t index = events.size(); index-- > 0;) {
    if (const Event* told = roster.story.find(event_ids_[index]))
      copy_event(event_ids_[index], *told, roster, take, events[index]);
    if (!belongs(events[index])) drop_event(index, take);
  }
  roster.story.each_until(roster.time + Take::time_tolerance, [&](EventId id, const Event& told) {
    if (!belongs(told) || std::find(event_ids_.rbegin(), event_ids_.rend(), id) != event_ids_.rend()) return;
    if (!id_in(take, told.subject) || !make_room_for_event(told.end, take)) return;
    events.push_back(std::move(spare_events_.back()));
    spare_events_.pop_back();
    event_ids_.push_back(id);
    events.back().point.reset();
    copy_event(id, told, roster, take, events.back());
  });
  // An insertion sort allocates nothing, and the events are nearly always in order already.
  for (std::size_t sorted = 1; sorted < events.size(); ++sorted) {
    for (std::size_t i = sorted; i > 0 && events[i].start < events[i - 1].start; --i) {
      std::swap(events[i], events[i - 1]);
      std::swap(event_ids_[i], event_ids_[i - 1]);
    }
  }
}

bool TakeRecorder::make_room_for_event(double end, TakeContents& take) {
  if (endless_ && spare_events_.empty()) spare_events_.emplace_back();
  if (!spare_events_.empty()) return true;
  const auto first_to_end = std::ranges::min_element(take.events, {}, &Event::end);
  if (first_to_end == take.events.end() || end <= first_to_end->end) return false;
  drop_event(first_to_end - take.events.begin(), take);
  return true;
}

void TakeRecorder::drop_event(std::size_t index, TakeContents& take) {
  const auto offset = static_cast<std::ptrdiff_t>(index);
  spare_events_.push_back(std::move(take.events[index]));
  take.events.erase(take.events.begin() + offset);
  event_ids_.erase(event_ids_.begin() + offset);
}

std::int64_t TakeRecorder::frame_at(double time) const {
  std::int64_t low = oldest_ - 1;
  for (std::int64_t high = latest_; low < high;) {
    const std::int64_t middle = low + (high - low + 1) / 2;
    if (times_[middle] <= time) {
      low = middle;
    } else {
      high = middle - 1;
    }
  }
  return low;
}

PackedBody TakeRecorder::packed(std::size_t actor, std::int64_t frame) const {
  const Stay& stay = stays_[actor];
  return frame >= std::max(stay.first, oldest_) && frame <= stay.last ? tracks_[stay.track].bodies[frame]
                                                                      : PackedBody();
}

std::optional<Presence> TakeRecorder::at(std::size_t actor, double time) const {
  const std::int64_t frame = frame_at(time + Take::time_tolerance);
  const PackedBody last = packed(actor, frame), next = packed(actor, frame + 1);
  if (!last.present()) return std::nullopt;
  const double elapsed = time - times_[frame];
  if (elapsed < Take::time_tolerance || (next.present() && next.run() != last.run()))
    return Presence{last.body(), last.run()};
  if (!next.present()) return std::nullopt;
  const double share = elapsed / (times_[frame + 1] - times_[frame]);
  return Presence{body_between(last.body(), next.body(), share, share), last.run()};
}

void TakeRecorder::unpack(std::size_t actor, double from, double to, TakenActor& unpacked) const {
  const std::int64_t first = std::max(frame_at(from), stays_[actor].first);
  for (std::int64_t frame = first, last = std::min(frame_at(to) + 1, stays_[actor].last); frame <= last; ++frame) {
    const PackedBody sample = packed(actor, frame);
    if (!sample.present()) continue;
    const Body& body = unpacked.bodies.emplace_back(sample.body());
    const bool after_gap = !unpacked.keys.empty() && !packed(actor, frame - 1).present();
    unpacked.keys.push_back({times_[frame], body.feet, body.yaw, body.height, body.radius, sample.run(), after_gap});
  }
  if (std::ranges::all_of(unpacked.bodies, is_plain)) unpacked.bodies = std::vector<Body>();
}

std::size_t TakeRecorder::bytes() const {
  std::size_t sum = times_.bytes() + bytes_in(tracks_) + bytes_in(stays_) + bytes_in(event_ids_) +
                    bytes_in(spare_names_) + bytes_in(spare_events_);
  for (const Track& track : tracks_) sum += track.bodies.bytes();
  return sum;
}

}  // namespace auteur
