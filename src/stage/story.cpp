#include "stage/story.hpp"

#include <bit>

#include "auteur/shot.hpp"
#include "geometry/refusal.hpp"
#include "stage/roster.hpp"

namespace auteur {
namespace {

constexpr const char* no_such_event = "the event is long over, or is not of this stage";

Status check_event(const Event& event, const Roster& roster) {
  if (roster.find(event.subject) == nullptr) return stale_id("an event's subject was removed, or is not of this stage");
  for (const ActorId target : event.targets) {
    if (roster.find(target) == nullptr) return stale_id("an event's target was removed, or is not of this stage");
  }
  return check(event);
}

constexpr double forever = std::numeric_limits<double>::infinity();

std::size_t hash_of_deed(const Event& event) {
  constexpr std::size_t prime = 1'000'003;
  std::size_t hash = std::hash<std::string>{}(event.action);
  for (const ActorId target : event.targets) hash = hash * prime + target.index;
  return hash;
}

}  // namespace

Status check(const Event& event) {
  if (event.targets.size() >= Shot::max_subjects) return bad_value("an event has at most 7 targets");
  if (!is_coordinate(event.start)) return bad_value("an event's start must be finite");
  if (!(event.end >= event.start)) return bad_value("an event cannot end before it starts");
  if (!within(event.importance, 0, 1)) return bad_value("an event's importance must be from 0 to 1");
  if (event.point && !is_place(*event.point)) return bad_value("an event's point must be finite");
  if (event.direction && (!is_place(*event.direction) || *event.direction == Vec3{}))
    return bad_value("an event's direction must be finite, and not zero");
  const Manner& manner = event.manner;
  for (const auto& value : {manner.closeness, manner.might, manner.involvement, manner.agitation, manner.excitement}) {
    if (value && !within(*value, -1, 1)) return bad_value("each part of an event's manner must be from -1 to 1");
  }
  return {};
}

EventId Story::add(const Event& event) {
  if (vacant_.empty()) {
    vacant_.push_back(static_cast<std::uint32_t>(slots_.size()));
    slots_.emplace_back();
    vacant_.reserve(std::bit_ceil(slots_.size()));
  }
  const std::uint32_t index = vacant_.back();
  vacant_.pop_back();
  slots_[index].event = event;
  enter(index);
  if (event.end == forever) open_events_of(event.subject).insert(open_event_of(index));
  return {index, ++slots_[index].generation};
}

void Story::replace(EventId id, const Event& event) {
  Slot& slot = slots_[id.index];
  if (slot.event.end == forever) open_events_of(slot.event.subject).erase(open_event_of(id.index));
  slot.event = event;
  if (event.end == forever) open_events_of(event.subject).insert(open_event_of(id.index));
  if (event.start == slot.key.first) {
    timetable_.at(slot.key) = entry_of(id.index);
  } else {
    timetable_.erase(slot.key);
    enter(id.index);
  }
}

void Story::locate(EventId id, const Bridge& bridge) {
  Slot& slot = slots_[id.index];
  const Event& event = slot.event;
  slot.point = event.point ? std::optional(to_glm(bridge.inner(*event.point))) : std::nullopt;
  slot.direction = event.direction ? std::optional(to_glm(bridge.inner_direction(*event.direction))) : std::nullopt;
}

Timetable::Entry Story::entry_of(std::uint32_t slot) const {
  const Event& event = slots_[slot].event;
  return {.key = slots_[slot].key,
          .end = event.end,
          .importance = event.importance,
          .subject = event.subject.index,
          .first_target = event.targets.empty() ? 0 : event.targets[0].index,
          .targets = static_cast<std::uint32_t>(event.targets.size()),
          .slot = slot};
}

Story::OpenEvent Story::open_event_of(std::uint32_t slot) const {
  const Event& event = slots_[slot].event;
  return {hash_of_deed(event), event.start, slot};
}

void Story::enter(std::uint32_t slot) {
  slots_[slot].key = {slots_[slot].event.start, entries_made_++};
  timetable_.insert(entry_of(slot));
}

std::set<Story::OpenEvent>& Story::open_events_of(ActorId subject) {
  if (subject.index >= open_.size()) open_.resize(std::size_t{subject.index} + 1);
  return open_[subject.index];
}

void Story::end_open(std::uint32_t slot, double time) {
  Event& event = slots_[slot].event;
  timetable_.at(slots_[slot].key).end = event.end = std::max(time, event.start);
}

void Story::end_repeats_of(const Event& event) {
  std::set<OpenEvent>& events = open_events_of(event.subject);
  const std::size_t deed = hash_of_deed(event);
  auto open = events.lower_bound({deed, -forever});
  while (open != events.end() && open->deed == deed && open->start <= event.start) {
    const Event& earlier = slots_[open->slot].event;
    const bool repeats = earlier.action == event.action && earlier.targets == event.targets;
    if (repeats) end_open(open->slot, event.start);
    open = repeats ? events.erase(open) : std::next(open);
  }
}

void Story::end_events_of(ActorId subject, double time) {
  if (subject.index >= open_.size()) return;
  for (const OpenEvent& open : open_[subject.index]) end_open(open.slot, time);
  open_[subject.index].clear();
}

std::optional<EventId> Story::next(std::optional<EventId> after) const {
  if (after && find(*after) == nullptr) return std::nullopt;
  const Timetable::Entry* entry = timetable_.after(after ? slots_[after->index].key : Timetable::Key{-forever, 0});
  return entry != nullptr ? std::optional(id_of(*entry)) : std::nullopt;
}

void Story::vacate(std::uint32_t slot) {
  ++slots_[slot].generation;
  vacant_.push_back(slot);
}

void Story::forget_before(double now) {
  if (now < swept_ + 1) return;
  swept_ = now;
  timetable_.erase_until(now, [&](const Timetable::Entry& entry) {
    if (entry.end + memory >= now) return false;
    vacate(entry.slot);
    return true;
  });
}

void Story::clear() {
  timetable_.each_until(forever, [&](const Timetable::Entry& entry) { vacate(entry.slot); });
  timetable_ = {};
  open_.clear();
}

// Events with no end are ended here and in `announce`, or they would pile up for good.
Status Stage::remove(ActorId actor) {
  if (const Status status = withdraw(actor); !status) return status;
  ++roster_->actors[actor.index].generation;
  roster_->vacancies.give_back(actor.index);
  roster_->story.end_events_of(actor, roster_->time);
  return {};
}

Status Stage::announce(const Event& event, EventId* id) {
  if (const Status status = check_event(event, *roster_); !status) return status;
  if (event.end == forever) roster_->story.end_repeats_of(event);
  const EventId added = roster_->story.add(event);
  roster_->story.locate(added, roster_->bridge);
  if (id != nullptr) *id = added;
  return {};
}

Status Stage::revise(EventId id, const Event& event) {
  if (roster_->story.find(id) == nullptr) return stale_id(no_such_event);
  if (const Status status = check_event(event, *roster_); !status) return status;
  roster_->story.replace(id, event);
  roster_->story.locate(id, roster_->bridge);
  return {};
}

std::optional<EventId> Stage::next_event(std::optional<EventId> after) const { return roster_->story.next(after); }

const Event* Stage::event(EventId id) const { return roster_->story.find(id); }

Status Stage::conclude(EventId id) {
  const Event* found = roster_->story.find(id);
  if (found == nullptr) return stale_id(no_such_event);
  Event event = *found;
  event.end = std::min(event.end, roster_->time);
  if (event.start > event.end) event.start = event.end, event.importance = 0;
  roster_->story.replace(id, event);
  return {};
}

}  // namespace auteur
