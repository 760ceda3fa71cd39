#include "stage/story.hpp"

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

// Ends each event that has no end and is `over`, at `time` or as it starts. Otherwise those would pile up for good.
void end_open_events(Story& story, double time, const auto& over) {
  story.each_until(std::numeric_limits<double>::infinity(), [&](EventId id, const Event& event) {
    if (!std::isinf(event.end) || !over(event)) return;
    Event ended = event;
    ended.end = std::max(time, event.start);
    story.replace(id, ended);
  });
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
    vacant_.reserve(slots_.capacity());
  }
  const std::uint32_t index = vacant_.back();
  vacant_.pop_back();
  slots_[index].event = event;
  enter(index);
  return {index, ++slots_[index].generation};
}

void Story::replace(EventId id, const Event& event) {
  const bool moves = event.start != slots_[id.index].event.start;
  slots_[id.index].event = event;
  if (!moves) return;
  order_.erase(std::ranges::find(order_, id.index, &Entry::index));
  enter(id.index);
}

void Story::locate(EventId id, const Bridge& bridge) {
  Slot& slot = slots_[id.index];
  const Event& event = slot.event;
  slot.point = event.point ? std::optional(to_glm(bridge.inner(*event.point))) : std::nullopt;
  slot.direction = event.direction ? std::optional(to_glm(bridge.inner_direction(*event.direction))) : std::nullopt;
}

void Story::enter(std::uint32_t index) {
  const double start = slots_[index].event.start;
  order_.insert(std::ranges::upper_bound(order_, start, {}, &Entry::start), {start, index});
}

std::optional<EventId> Story::next(std::optional<EventId> after) const {
  auto entry = order_.begin();
  if (after) {
    const Event* event = find(*after);
    if (event == nullptr) return std::nullopt;
    entry = std::ranges::lower_bound(order_, event->start, {}, &Entry::start);
    entry = std::next(std::ranges::find(entry, order_.end(), after->index, &Entry::index));
  }
  return entry != order_.end() ? std::optional(EventId{entry->index, slots_[entry->index].generation}) : std::nullopt;
}

void Story::forget_before(double now) {
  if (now < swept_ + 1) return;
  swept_ = now;
  const auto begun = std::ranges::upper_bound(order_, now, {}, &Entry::start);
  const auto kept = std::remove_if(order_.begin(), begun, [&](const Entry& entry) {
    if (slots_[entry.index].event.end + memory >= now) return false;
    ++slots_[entry.index].generation;
    vacant_.push_back(entry.index);
    return true;
  });
  order_.erase(kept, begun);
}

void Story::clear() {
  for (const Entry& entry : order_) {
    ++slots_[entry.index].generation;
    vacant_.push_back(entry.index);
  }
  order_.clear();
}

Status Stage::remove(ActorId actor) {
  if (const Status status = withdraw(actor); !status) return status;
  ++roster_->actors[actor.index].generation;
  end_open_events(roster_->story, roster_->time, [&](const Event& event) { return event.subject == actor; });
  return {};
}

Status Stage::announce(const Event& event, EventId* id) {
  if (const Status status = check_event(event, *roster_); !status) return status;
  if (std::isinf(event.end)) {
    end_open_events(roster_->story, event.start, [&](const Event& earlier) {
      return earlier.start <= event.start && earlier.subject == event.subject && earlier.action == event.action &&
             earlier.targets == event.targets;
    });
  }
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
