// The events of a Stage.
#pragma once
#include <span>
#include <vector>

#include "auteur/event.hpp"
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
    for (const Entry& entry : order_) {
      if (entry.start > time) return;
      visit(EventId{entry.index, slots_[entry.index].generation}, slots_[entry.index].event);
    }
  }

 private:
  struct Slot {
    Event event;
    std::optional<dvec3> point, direction;
    std::uint32_t generation = 0;  // Odd while in use.
  };
  struct Entry {
    double start;
    std::uint32_t index;
  };

  void enter(std::uint32_t index);

  std::vector<Slot> slots_;
  std::vector<Entry> order_;
  std::vector<std::uint32_t> vacant_;
  double swept_ = 0;
};

}  // namespace auteur
