#include "story/analyser.hpp"

#include "story/climax.hpp"

namespace auteur {
namespace {

constexpr double foresight = 1.1;      // s: as long as the shortest shot, which would otherwise be in the way of it.
constexpr double waiting_loss = 0.5;   // Of the priority, when it is that far off.
constexpr double closing_time = 0.35;  // s from its end at which an event begins to be not worth a cut.

// An event's importance, less for one that is nearly over or has yet to start.
float priority_of(const Event& event, double now) {
  const double wait = event.start - now;
  const double left =
      std::min((event.end - now) / std::max(std::min(closing_time, event.end - event.start), 1e-6), 1.0);
  return static_cast<float>(event.importance * (wait > 0 ? 1 - waiting_loss * wait / foresight : left));
}

}  // namespace

std::optional<Beat> Analyser::beat_of(const Roster& roster, EventId id) const {
  const Event* event = roster.story.find(id);
  if (event == nullptr || roster.time > event->end || roster.time + foresight < event->start ||
      on_stage(roster, event->subject) == nullptr)
    return std::nullopt;
  Beat beat{id, company_of(*event, roster), event->start, event->end, priority_of(*event, roster.time)};
  beat.decisive = climax_of(*event).has_value();
  characterise(beat, event->action, event->manner, actions);
  return beat;
}

std::optional<Beat> Analyser::candidate(const Roster& roster, const Beat& current, EventId passed_over) const {
  std::optional<Beat> best;
  roster.story.each_until(roster.time + foresight, [&](EventId id, const Event&) {
    const std::optional<Beat> rival = beat_of(roster, id);
    if (!rival || rival->priority <= 0 || id == passed_over) return;
    if (best) {
      const float less_coherent = coherence(best->actors, current.actors) - coherence(rival->actors, current.actors);
      const float earlier = best->start < rival->start && rival->start > roster.time ? 1 : 0;
      if (!prefers_rival.fires({best->priority - rival->priority, less_coherent, earlier})) return;
    }
    best = rival;
  });
  return best;
}

bool Analyser::keeps(const Beat& current, const Beat& rival) const {
  return keeps_current.fires({current.priority - rival.priority, coherence(current.actors, rival.actors)});
}

}  // namespace auteur
