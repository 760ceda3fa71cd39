#include "camera/cue.hpp"

namespace auteur {
namespace {

// A subject that comes back within this many times the camera's range of where it left is picked up without a cut.
constexpr double resume_range = 0.75;

Cut cut_due(const Shot& shot, const CameraState& state) {
  if (!state.rolling || (shot.id != state.view.shot && shot.opening == Opening::cut)) return Cut::new_shot;
  if (state.owed != Cut::none) return state.owed;
  // A camera that has been passing through walls may be anywhere, even outside the level.
  if (shot.motion.avoid_obstacles && !state.guarded) return Cut::safety;
  return state.lost_for > 0 && state.lost_for >= shot.motion.cut_after ? Cut::lost : Cut::none;
}

// A steered camera need not have the subject in frame, since the player may be looking elsewhere.
bool can_resume(const Shot& shot, const CameraState& state, const Body& body) {
  const dvec3 left_at = state.cast.steady_feet(0);
  const Projection projection(state.view.pose, state.view.lens);
  const double moved = distance(left_at, to_glm(body.feet));
  if (shot.steer && moved < body.radius) return true;
  return moved < resume_range * distance(left_at, projection.eye) && projection.contains(point_on(body, 0.15)) &&
         projection.contains(head_of(body));
}

}  // namespace

void CutCue::call_cut(const Update& update, CameraState& state) const {
  state.owed = cut_due(update.shot, state);
  const ScaledActor& lead = update.lead;
  if (!lead.present || update.shot.mount || lead_ != update.shot.subjects[0].actor) return;
  if (state.owed != Cut::none && state.owed != Cut::lost) return;
  const bool returned = lead.entrances != entrances_;
  if (lead.teleports != teleports_ || (returned && !can_resume(update.shot, state, lead.body)))
    state.owed = Cut::teleport;
}

bool CutCue::has_new_lead(const Update& update) const {
  const ScaledActor& lead = update.lead;
  return lead.present && (lead_ != update.shot.subjects[0].actor || lead.entrances != entrances_);
}

bool wants_sight(const Shot& shot) {
  return std::ranges::any_of(std::span(shot.goals).first(shot.goal_count), [](const Goal& goal) {
    const auto* visibility = std::get_if<Visibility>(&goal.want);
    return visibility != nullptr && goal.subject <= 0 && goal.weight > 0 && visibility->share > 0;
  });
}

void CutCue::remember(const Update& update, CameraState& state) {
  const ScaledActor& lead = update.lead;
  const bool is_unseen = lead.present && state.view.visible == 0 && state.view.fade < 1 &&
                         (wants_sight(update.shot) || (update.shot.steer && state.in_transit));
  const bool starts_again = state.cast.has_new_lead() || state.view.cut != Cut::none;
  state.unseen_for = is_unseen && !starts_again ? state.unseen_for + update.step.real : 0;
  if (!lead.present) return;
  lead_ = update.shot.subjects[0].actor;
  entrances_ = lead.entrances;
  teleports_ = lead.teleports;
}

}  // namespace auteur
