#include "story/analyser.hpp"

#include "story/climax.hpp"

namespace auteur {
namespace {

constexpr double foresight = 1.1;      // s: as long as the shortest shot, which would otherwise be in the way of it.
constexpr double waiting_loss = 0.5;   // Of the priority, when it is that far off.
constexpr double closing_time = 0.35;  // s from its end at which an event begins to be not worth a cut.

// An event's importance, less for one that is nearly over or has yet to start.
float priority_of(double importance, double start, double end, double now) {
  const double wait = start - now;
  const double left = std::min((end - now) / std::max(std::min(closing_time, end - start), 1e-6), 1.0);
  return static_cast<float>(importance * (wait > 0 ? 1 - waiting_loss * wait / foresight : left));
}

}  // namespace

std::optional<Beat> Analyser::beat_of(const Roster& roster, EventId id) const {
  const Event* event = roster.story.find(id);
  if (event == nullptr || roster.time > event->end || roster.time + foresight < event->start ||
      on_stage(roster, event->subject) == nullptr)
    return std::nullopt;
  Beat beat{id, company_of(*event, roster), event->start, event->end,
            priority_of(event->importance, event->start, event->end, roster.time)};
  beat.decisive = climax_of(*event).has_value();
  characterise(beat, event->action, event->manner, actions);
  return beat;
}

std::optional<Beat> Analyser::candidate(const Roster& roster, const Beat& current, EventId passed_over) const {
  std::optional<Beat> best;
  float best_coherence = 0;
  const auto beats_best = [&](float priority, double start, float coherent) {
    if (priority <= 0 || !best) return priority > 0;
    const float earlier = best->start < start && start > roster.time ? 1 : 0;
    return prefers_rival.fires({best->priority - priority, best_coherence - coherent, earlier});
  };
  const auto is_current = [&](std::uint32_t index) {
    return std::ranges::count(current.actors, index, &ActorId::index) > 0;
  };
  // An event that shares no actor with the current beat has no coherence with it, so its entry is enough to judge it
  // by.
  const auto may_win = [&](const Timetable::Entry& entry) {
    return entry.end >= roster.time &&
           (entry.may_involve(is_current) ||
            beats_best(priority_of(entry.importance, entry.start(), entry.end, roster.time), entry.start(), 0));
  };
  roster.story.each_until(roster.time + foresight, may_win, [&](EventId id, const Event&) {
    const std::optional<Beat> rival = beat_of(roster, id);
    if (!rival || id == passed_over) return;
    const float coherent = coherence(rival->actors, current.actors);
    if (beats_best(rival->priority, rival->start, coherent)) best = rival, best_coherence = coherent;
  });
  return best;
}

bool Analyser::keeps(const Beat& current, const Beat& rival) const {
  return keeps_current.fires({current.priority - rival.priority, coherence(current.actors, rival.actors)});
}

}  // namespace auteur
