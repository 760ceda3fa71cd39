#include "directors/live/analyser.hpp"

namespace auteur {
namespace {

constexpr double foresight = 1.1;      // s: as long as the shortest shot, which would otherwise be in the way of it.
constexpr double waiting_loss = 0.5;   // Of the priority, when it is that far off.
constexpr double closing_time = 0.35;  // s from its end at which an event begins to be not worth a cut.

}  // namespace

float priority_of(const Event& event, double now) {
  const double wait = event.start - now;
  if (wait > foresight || now > event.end) return 0;
  const double left =
      std::min((event.end - now) / std::max(std::min(closing_time, event.end - event.start), 1e-6), 1.0);
  return static_cast<float>(event.importance * (wait > 0 ? 1 - waiting_loss * wait / foresight : left));
}

std::optional<Beat> candidate_beat(const Roster& roster, const ShotLibrary& library, const Beat& current,
                                   EventId passed_over) {
  std::optional<Beat> candidate;
  roster.story.each_until(roster.time + foresight, [&](EventId id, const Event& event) {
    const float priority = priority_of(event, roster.time);
    if (priority <= 0 || id == passed_over || on_stage(roster, event.subject) == nullptr) return;
    const Company actors = company_of(event, roster);
    if (candidate) {
      const float less_coherent = coherence(candidate->actors, current.actors) - coherence(actors, current.actors);
      const float earlier = candidate->start < event.start && event.start > roster.time ? 1 : 0;
      if (!library.prefers_rival.fires({candidate->priority - priority, less_coherent, earlier})) return;
    }
    candidate = Beat{id, actors, event.start, event.end, priority};
  });
  if (candidate) {
    const Event& event = *roster.story.find(candidate->event);
    characterise(*candidate, event.action, event.manner, library.actions);
  }
  return candidate;
}

bool keeps_current(const ShotLibrary& library, const Beat& current, const Beat& candidate) {
  return library.keeps_current.fires(
      {current.priority - candidate.priority, coherence(current.actors, candidate.actors)});
}

}  // namespace auteur
