#include "directors/live/on_air.hpp"

#include "directors/live/surroundings.hpp"

namespace auteur {
namespace {

constexpr float still_suits = 0.55F;  // Of the best shot's motivation: the present shot goes on if it has this much.
constexpr float same_scene = 0.5F;    // Coherence.

}  // namespace

void OnAir::begin(const ShotChooser& chooser, const std::shared_ptr<const ShotLibrary>& library) {
  const Beat& next = chooser.request().beat;
  if (coherence(next.actors, beat.actors) < same_scene && std::ranges::count(established_, next.actors[0]) == 0)
    established_.clear();
  beat = next;
  staging = chooser.staging();
  library_ = library;
  age = unseen_for = 0;
  agitation = beat.agitation();
  if (staging.recipe()->time_scale != 1) dwelt_on_ = beat.event;
  if (is_close(*staging.recipe())) return;
  if (established_.size() + beat.actors.size() > 16) established_.clear();
  for (const ActorId actor : beat.actors) {
    if (std::ranges::count(established_, actor) == 0) established_.push(actor);
  }
}

Occasion OnAir::occasion_for(const Roster& roster, const Beat& next) const {
  constexpr double speed_window = 0.25;  // s
  const bool known = std::ranges::count(established_, next.actors[0]) > 0;
  // One who was in the scene's wide shot is no stranger, whoever has spoken since.
  const float linked =
      staging.recipe() == nullptr ? 0 : std::max(coherence(next.actors, beat.actors), known ? 0.8F : 0.F);
  Occasion occasion{next, linked, staging.recipe(), known, may_change_time && next.event != dwelt_on_};
  const Actor& subject = *roster.find(next.actors[0]);
  const auto feet_at = [&](double time) { return subject.footing_at(time, roster.time).feet; };
  occasion.speed = distance(feet_at(roster.time), feet_at(roster.time - speed_window)) / speed_window / subject.scale;
  if (next.actors.size() > 1)
    occasion.separation =
        distance(to_glm(subject.body.feet), to_glm(roster.find(next.actors[1])->body.feet)) / subject.scale;
  return occasion;
}

bool OnAir::adopt(const Roster& roster, const Beat& next, const ShotLibrary& library, Random& random) {
  if (next.actors[0] != staging.actors()[0] || staging.stays()) return false;
  if (!is_fight(next) && next.event != EventId{} && !staging.has_manner_of(next)) return false;
  Occasion occasion = occasion_for(roster, next);
  occasion.before = nullptr;
  const Shortlist best = shortlist(occasion, library, random);
  if (best.empty() || motivation_for(*staging.recipe(), occasion, library) < still_suits * best[0].motivation)
    return false;
  if (!std::ranges::equal(next.actors, staging.actors()) && !staging.recast(next.actors)) return false;
  agitation = std::max(agitation, next.agitation());
  return true;
}

void OnAir::take_in(const Beat& next) {
  const ActorId subject = staging.actors()[0];
  if (staging.recipe()->other_weight == 0 || staging.recipe()->focus == Recipe::Focus::all ||
      std::ranges::count(next.actors, subject) == 0)
    return;
  Company company;
  company.push(subject);
  if (next.actors.size() > 1) company.push(next.actors[next.actors[0] == subject ? 1 : 0]);
  staging.recast(company);
}

bool OnAir::hand_over(const LiveUpdate& update, const ShotLibrary& library) {
  const Roster& roster = update.roster;
  const Surroundings near(roster, staging.actors(), beat.actors);
  const Picture picture({update.view.pose, update.view.lens}, near.actors, &update.world);
  int heir = picture.main_actor();
  // The beat's subject, such as a killer, comes first in the surroundings. It is panned to if nobody else is shown.
  if (on_stage(roster, beat.actors[0]) != nullptr &&
      !update.world.blocked(update.view.pose.position, to_plain(near.actors[0].head), blocks_view) &&
      (heir < 0 || picture.holds(0)))
    heir = 0;
  if (heir < 0) return false;
  const auto index = static_cast<std::uint32_t>(near.actors[heir].actor);
  const ActorId id{index, roster.actors[index].generation};
  beat = library.prospect_of(roster, update.world, id);
  staging.stay_on(id, picture.size_of(heir));
  return true;
}

}  // namespace auteur
