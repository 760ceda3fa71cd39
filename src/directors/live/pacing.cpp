#include "directors/live/pacing.hpp"

#include "story/climax.hpp"

namespace auteur {
namespace {

constexpr double longest_over_least = 3.5;  // A shot this many times its least length is due for a change.
// In action, a shot is held for this many seconds, unless what follows is ahead of it by the urgent priority.
constexpr double action_pace = 2.4, urgent = 0.25;
constexpr double longest_fight_shot = 6;  // s

}  // namespace

double least_length(const OnAir& on_air, const Beat& next, Prompt prompt) {
  const double least = std::max(shortest_shot, on_air.staging.recipe()->least_length());
  if (prompt == Prompt::lost) return least;
  // Something hectic breaks in on a calm shot.
  const double by_mood = least_shot_length(std::max(on_air.agitation, next.event != EventId{} ? next.agitation() : -1));
  const double urgency =
      std::clamp((next.priority - (on_air.beat.event != EventId{} ? on_air.beat.priority : 0)) / urgent, 0.0, 1.0);
  const bool paced = next.scenery == Scenery::action && on_air.beat.scenery == Scenery::action;
  return std::max({least, by_mood, paced ? std::lerp(action_pace, shortest_shot, urgency) : 0});
}

bool holds_for_climax(const OnAir& on_air, const Roster& roster, const ShotLibrary& library, EventId wanted) {
  bool ours = false;
  bool others = false;
  bool in_time = false;
  const auto is_at_climax = [&](const Timetable::Entry& entry) {
    const std::optional<Climax> climax = climax_of(entry.importance, entry.end);
    return climax && climax->is_under_way(roster.time);
  };
  roster.story.each_until(roster.time + Climax::approach, is_at_climax, [&](EventId id, const Event& event) {
    Beat beat{id, company_of(event, roster)};
    characterise(beat, event.action, event.manner, library.actions);
    if (beat.scenery == Scenery::dialogue) return;  // The end of a line is the very place for a cut.
    const bool is_ours = id == wanted || id == on_air.beat.event || coherence(beat.actors, on_air.staging.actors()) > 0;
    if (id == wanted && id != on_air.beat.event && roster.time < event.end - Climax::approach / 2) {
      in_time = true;
    } else {
      (is_ours ? ours : others) = true;
    }
  });
  return ours || (others && !in_time && on_air.age < 2 * longest_fight_shot);
}

bool is_stale(const OnAir& on_air, const Roster& roster, const ShotLibrary& library) {
  const Recipe& recipe = *on_air.staging.recipe();
  const double longest =
      is_fight(on_air.beat) ? longest_fight_shot : longest_over_least * least_shot_length(on_air.beat.agitation());
  Occasion present = on_air.occasion_for(roster, on_air.beat);
  present.coherence = 1;
  present.established = true;
  return on_air.age > longest || recipe.time_scale != 1 || on_air.staging.stays() ||
         motivation_for(recipe, present, library) == 0;
}

}  // namespace auteur
