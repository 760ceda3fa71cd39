// The events of a Stage.
#pragma once
#include <deque>
#include <set>
#include <span>
#include <vector>

#include "auteur/event.hpp"
#include "stage/timetable.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// Checks everything about an event but whether its actors exist.
Status check(const Event& event);

class Story {
 public:
  /// Seconds for which an event is kept after its end, since what has just happened still bears on a cut.
  static constexpr double memory = 5;

  EventId add(const Event& event);
  /// `id` must be found.
  void replace(EventId id, const Event& event);
  /// Notes the event's point and direction in our conventions. `id` must be found.
  void locate(EventId id, const Bridge& bridge);
  /// Ends, as `event` starts, each event with no end that has begun by then and has the same actors and action.
  void end_repeats_of(const Event& event);
  /// Ends each of an actor's own events that has no end, at `time` or as it starts.
  void end_events_of(ActorId subject, double time);
  /// Does not allocate.
  void forget_before(double now);
  /// Forgets every event, so that all their ids are stale.
  void clear();

  /// Null for a stale id.
  [[nodiscard]] const Event* find(EventId id) const {
    const bool live =
        id.index < slots_.size() && id.generation % 2 == 1 && slots_[id.index].generation == id.generation;
    return live ? &slots_[id.index].event : nullptr;
  }

  /// An event's point and direction, in our conventions. Each is nothing for a stale id.
  [[nodiscard]] std::optional<dvec3> point_of(EventId id) const {
    return find(id) != nullptr ? slots_[id.index].point : std::nullopt;
  }
  [[nodiscard]] std::optional<dvec3> direction_of(EventId id) const {
    return find(id) != nullptr ? slots_[id.index].direction : std::nullopt;
  }

  /// Returns the event after one in order of start, or the first. A stale id has nothing after it.
  [[nodiscard]] std::optional<EventId> next(std::optional<EventId> after) const;

  /// Visits each event that starts by `time`, in order of start. Those further off cost nothing.
  template <class Visit>
  void each_until(double time, Visit visit) const {
    each_until(time, [](const Timetable::Entry&) { return true; }, visit);
  }

  /// Visits only those whose entries `screen` passes. The others are not read, which in a crowd saves most of the time.
  template <class Screen, class Visit>
  void each_until(double time, Screen screen, Visit visit) const {
    timetable_.each_until(time, [&](const Timetable::Entry& entry) {
      if (screen(entry)) visit(id_of(entry), slots_[entry.slot].event);
    });
  }

 private:
  struct Slot {
    std::uint32_t generation = 0;  // Odd while in use.
    Timetable::Key key;
    Event event;
    std::optional<dvec3> point, direction;
  };
  // An event with no end. The order of the fields puts repeats together.
  struct OpenEvent {
    std::size_t deed = 0;  // A hash of the action and the targets.
    double start = 0;
    std::uint32_t slot = 0;
    auto operator<=>(const OpenEvent&) const = default;
  };

  [[nodiscard]] EventId id_of(const Timetable::Entry& entry) const {
    return {entry.slot, slots_[entry.slot].generation};
  }
  [[nodiscard]] Timetable::Entry entry_of(std::uint32_t slot) const;
  [[nodiscard]] OpenEvent open_event_of(std::uint32_t slot) const;
  void enter(std::uint32_t slot);
  std::set<OpenEvent>& open_events_of(ActorId subject);
  void end_open(std::uint32_t slot, double time);
  void vacate(std::uint32_t slot);

  std::deque<Slot> slots_;  // A vector would copy every event in the frame in which it grew.
  Timetable timetable_;
  std::vector<std::set<OpenEvent>> open_;  // By the index of their subject.
  std::uint64_t entries_made_ = 0;
  std::vector<std::uint32_t> vacant_;
  double swept_ = 0;
};

}  // namespace auteur
