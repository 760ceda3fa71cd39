#include "camera/steered/steered_mover.hpp"

#include "camera/cue.hpp"
#include "camera/sketch.hpp"
#include "camera/surface_watch.hpp"
#include "camera/survey.hpp"

namespace auteur {
namespace {

constexpr double shoulder_level = 0.8;                  // Of the subject's height.
constexpr int most_path_queries = 13;                   // For each subject's forecast.
constexpr int path_share = 4, view_share = 8;           // Each takes one in so many of a tick's queries.
constexpr int ample_queries = 60, modest_queries = 16;  // With fewer, the arm casts at every second step, or third.
constexpr double longest_pass = 0.3;   // s for which something may hide the subject, in the hope that it passes.
constexpr float longest_arm = 5;       // Times the subject's height, for a shot that does not ask to see it.
constexpr double least_change = 0.01;  // m
constexpr float least_jump = 1;        // m/s
constexpr float resting_speed = 0.1F;  // m/s
constexpr double aiming_time = 0.15;   // s to take up the line of aim.
constexpr double widest_aim = 0.8;     // Of half the frame.
constexpr float aiming_room = 0.2F;    // m between a wall and the start of that line.

constexpr float briskest_play = 8;  // m/s of the subject and the stick together, at which the tempo is 1.
constexpr float turn_share = 0.5F;  // Of the speed at which the stick swings the eye.
constexpr float slowest_tempo = 0.3F;
constexpr float quickening = 0.04F, slowing = 0.6F;  // s, as the tempo's time constants.

constexpr double patience =
    0.4;  // Of `cut_after`, for a detour. The picture turns with the player, so it is soon missed.
constexpr double slowest_return = 1.6;  // Times `cut_after`, for a blend or a detour to bring the subject into view.
constexpr double longest_stall = 0.08;  // s for which a camera that should show its subject may stop dead.
constexpr double longest_snag = 0.5;    // s for which the eye may be held up on its way.
constexpr double longest_detour = 3;    // s. A camera that is cut off for longer cuts, whatever its settings.

bool frames_lead(const Update& update, const CameraState& state) {
  return Projection(*update.shot.steer, update.shot.lens).contains(state.lead_chest());
}

}  // namespace

void SteeredMover::find_shoulders(const CameraState& state) {
  const ActorForecast& lead = state.cast.forecasts[0];
  shoulders_ = lead.present ? state.cast.steady_feet(0) + dvec3(lead.upward) * (shoulder_level * lead.height)
                            : shoulders_ + state.carried;
}

// While the player aims, the arm lies along the line of aim, so that shortening it does not move the crosshair.
void SteeredMover::find_pivot(const Update& update, const CameraState& state) {
  pivot_ = shoulders_;
  aiming_.approach(update.input.aiming ? 1 : 0, frequency_for(aiming_time), update.step.real);
  if (aiming_.value == 0) return;
  const dvec3 forward = forward_of(pose_.rotation);
  const dvec3 arm = to_glm(pose_.position) - shoulders_;
  // As the arm shortens, the line gives way toward the subject, which would otherwise leave the side of the frame.
  const dvec3 across = arm - forward * dot(arm, forward);
  const double widest = arm_.extension() * std::max(length(arm) * state.half.x * widest_aim, length(across));
  const dvec3 aside = limit_length(across, widest) * aiming_.value;
  update.probe.origin = shoulders_;
  const bool checks = update.shot.motion.avoid_obstacles;
  pivot_ += checks ? dvec3(update.probe.boom({}, vec3(aside), aiming_room)) : aside;
}

// The arm is as brisk as the play is. For a walk it looks further ahead and moves more gently than for a sprint.
void SteeredMover::keep_tempo(const Update& update, const CameraState& state, const dvec3& lead_step) {
  const auto dt = static_cast<float>(update.step.real);
  if (dt == 0) return;
  const float speed = static_cast<float>(length(lead_step)) / dt + turn_share * steering_.speed();
  const bool is_blind = state.unseen_for > 0 && wants_sight(update.shot);
  const float wanted = is_blind ? 1 : std::clamp(speed / briskest_play, slowest_tempo, 1.F);
  tempo_ = between(tempo_, wanted, share_closed(dt, wanted > tempo_ ? quickening : slowing));
}

ArmForecast SteeredMover::look_ahead(const Update& update, CameraState& state) {
  Probe& probe = update.probe;
  const ActorForecast& lead = state.cast.forecasts[0];
  ArmForecast forecast{.height = lead.height,
                       .half = state.half,
                       .mask = wants_sight(update.shot) ? solid : blocks_camera,
                       .tempo = tempo_,
                       .is_patient = state.unseen_for < longest_pass,
                       .may_slide = wants_sight(update.shot) && !update.input.aiming};
  if (lead.present) {
    const int queries = std::min(probe.left() / path_share, most_path_queries * state.cast.count);
    survey_subjects(update, state, arm_interval / tempo_, 0, queries,
                    state.rolling ? std::optional(state.eye()) : std::nullopt);
    forecast.shoulders = vec3(shoulders_ - pivot_);
    forecast.head = vec3(state.cast.steady_feet(0) - pivot_) + lead.head;
  }
  // A rig may let its subject jump without rising itself, and then has nothing to fear from a ceiling.
  const float rising = lead.present ? (lead.feet[1].y - lead.feet[0].y) * tempo_ / arm_interval : 0;
  const float unfollowed = rising > least_jump ? std::clamp(1 - pose_velocity_.y / rising, 0.F, 1.F) : 0;
  probe.origin = state.forecast_origin;
  for (int step = 0; step <= forecast_steps; ++step) {
    forecast.pivot[step] = vec3(pivot_ - probe.origin) + (lead.present ? lead.feet[step] - lead.feet[0] : vec3(0));
    forecast.posture[step] = steering_.after(static_cast<float>(step) * arm_interval / tempo_);
    const float rise = forecast.pivot[step].y - forecast.pivot[0].y;
    float& height = forecast.posture[step].arm.y;
    const float own_rise = std::max(pose_velocity_.y, 0.F) * static_cast<float>(step) * arm_interval / tempo_;
    height = std::min(height, steering_.now().arm.y - rise + std::max(rise * (1 - unfollowed), own_rise));
  }
  forecast.is_still = steering_.is_still() && forecast.pivot.back() == forecast.pivot[0];
  forecast.stride = probe.left() >= ample_queries ? 1 : probe.left() >= modest_queries ? 2 : 3;
  return forecast;
}

// In first person the subject's own body keeps the camera clear. A shot that does not ask to see its subject is left
// alone until its own path meets a surface, and from far off it goes round that instead of in toward the subject.
// Once its pose is at rest and within reach, the arm lets go.
bool SteeredMover::needs_arm(const Update& update, const CameraState& state) const {
  if (!update.shot.motion.avoid_obstacles || length(steering_.now().arm) < state.cast.forecasts[0].radius) return false;
  if (wants_sight(update.shot) || (!arm_.is_idle() && length(pose_velocity_) > resting_speed)) return true;
  if (length(steering_.now().arm) > longest_arm * state.cast.forecasts[0].height) return false;
  Probe& probe = update.probe;
  probe.origin = state.eye();
  const vec3 place(to_glm(pose_.position) - probe.origin);
  const vec3 soon = place + pose_velocity_ * (arm_interval * forecast_steps);
  return soon != vec3(0) && !catch_up_.is_blending() && probe.left() > 0 && probe.blocked({}, soon, blocks_camera);
}

dvec3 SteeredMover::target() const {
  return arm_.is_idle() ? to_glm(pose_.position) : pivot_ + dvec3(arm_.end(steering_.now()));
}

std::optional<dvec3> SteeredMover::place_for_cut(const Update& update, CameraState& state, Cut why) {
  const Shot& shot = update.shot;
  blend_.end();
  pose_ = *shot.steer;
  aiming_ = {update.input.aiming ? 1.0 : 0.0};
  arm_ = {};
  tempo_ = 1;
  find_shoulders(state);
  find_pivot(update, state);
  steering_.begin(pose_, pivot_);
  state.half = half_frame(shot.lens);
  const ArmForecast forecast = look_ahead(update, state);
  const dvec3 steered = to_glm(pose_.position);
  arm_.begin(steering_.now());
  if (state.fleeing && why == Cut::safety) return refuge(update.probe, pivot_, steered);
  if (!shot.motion.avoid_obstacles || !(wants_sight(shot) || why == Cut::lost)) return steered;
  const Probe::Reserve for_view(update.probe, update.probe.left() / view_share);
  arm_.snap(update.probe, forecast);
  return target();
}

void SteeredMover::land(const Update& update, CameraState& state) {
  // The guard may have chosen a nearer place.
  if (state.eye() != target()) arm_.begin(steering_.now(), static_cast<float>(distance(state.eye(), pivot_)));
  catch_up_.begin({to_glm(pose_.position), target(), pivot_}, state.eye());
  catch_up_frequency_.reset();
  is_introducing_ = false;
  pose_velocity_ = state.velocity = {};
  aim(update, state);
  state.sighting = {};
  state.sighting.seen.fill(1);
  state.sighting.unoccluded.fill(1);
  survey_view(update, state, state.eye());
}

void SteeredMover::take_over(const Update& update, CameraState& state, bool blends) {
  const Shot& shot = update.shot;
  const bool continues = state.mover == MovedBy::steered && !state.rescaled;
  Quat rotation = state.view.pose.rotation;
  if (continues && !blends) {
    rotation = blend_.frequency() > 0 ? rotation : shot.steer->rotation;
  } else if (continues) {  // What the player has turned in this update is not part of the blend.
    const dvec3 forward = forward_of(rotation);
    rotation = rotation_at(yaw_of(forward) - to_radians(update.input.turn),
                           elevation_of(forward) + to_radians(update.input.tilt));
  }
  // A pose that goes on as it was, as when its subject comes back to the same place, keeps the arm that it has.
  const dvec3 expected = to_glm(pose_.position) + dvec3(pose_velocity_) * update.step.real + state.carried;
  const bool goes_on = distance(expected, to_glm(shot.steer->position)) < least_change &&
                       distance(forward_of(rotation), forward_of(shot.steer->rotation)) < least_change / longest_arm;
  if (continues && goes_on && !state.cast.has_new_lead() && blend_.frequency() == 0) return;

  if (!continues) shoulders_ = to_glm(shot.steer->position);
  aiming_ = {continues ? aiming_.value : 0};
  if (state.has_lead()) find_shoulders(state);
  update.probe.origin = state.eye();
  const bool circles = state.has_lead() && (!shot.motion.avoid_obstacles ||
                                            !update.probe.blocked(vec3(shoulders_ - state.eye()), {}, blocks_camera));
  blend_.begin(update, state, rotation, shoulders_, circles);
  is_introducing_ = state.cast.has_new_lead();
  catch_up_frequency_ = circles ? 0 : blend_.frequency();
}

dvec3 SteeredMover::move(const Update& update, CameraState& state) {
  const double dt = update.step.real;
  const bool joins = catch_up_frequency_.has_value();
  const dvec3 last_place = to_glm(pose_.position) + state.carried;
  const dvec3 last_shoulders = shoulders_ + state.carried;
  find_shoulders(state);
  pose_ = blend_.apply(update, state, shoulders_);
  find_pivot(update, state);
  if (joins) {
    steering_.begin(pose_, pivot_);
    arm_.begin(steering_.now());
    pose_velocity_ = {};
  } else {
    steering_.take(pose_, pivot_, dt);
    if (dt > 0) pose_velocity_ = vec3((to_glm(pose_.position) - last_place) / dt);
  }

  keep_tempo(update, state, shoulders_ - last_shoulders);
  if (state.clock.due() != state.clock.tick || steering_.flicked() || joins) plan(update, state);
  arm_.advance(steering_.now(), update.shot.motion, dt, tempo_);
  const dvec3 jump(unit_or(arm_.end(steering_.now()), up) * -arm_.take_jump());
  const CatchUp::Places places{to_glm(update.shot.steer->position), target(), pivot_};
  dvec3 eye = places.target;
  if (joins) {
    eye = state.eye() + dvec3(state.velocity) * dt;
    catch_up_.join(places, eye, *std::exchange(catch_up_frequency_, std::nullopt));
  } else if (steering_.flicked() && !catch_up_.is_blending() &&
             blend_.frequency() == 0) {  // A flick shows at once, wherever it leads.
    catch_up_.begin(places, eye);
    state.leaps = true;
  } else {
    eye = catch_up_.follow(update, state, places, jump);
  }
  is_introducing_ = is_introducing_ && blend_.frequency() > 0;
  state.in_transit = catch_up_.gap() > state.cast.forecasts[0].radius || blend_.frequency() > 0;
  if (is_lost(update, state)) state.owed = Cut::lost;
  return eye;
}

void SteeredMover::plan(const Update& update, CameraState& state) {
  Probe& probe = update.probe;
  state.clock.tick = state.clock.due();
  const int queries = probe.left();
  {
    const Probe::Reserve for_view(probe, std::max(queries / view_share, 1));
    const Probe::Reserve for_tow(probe, queries / (catch_up_.cut_off_for() > 0 ? 3 : view_share));
    const bool is_needed = needs_arm(update, state);
    const ArmForecast forecast = look_ahead(update, state);
    if (is_needed) {
      arm_.plan(probe, forecast, state.clock.tick);
    } else {
      arm_.relax();
    }
  }
  if (!state.has_lead()) return survey_nothing(state);
  const Probe::Reserve for_tow(probe, probe.left() - std::max(queries / view_share, 1));
  survey_view(update, state, state.eye());
}

// A cut helps only if a surface keeps the eye from where the arm wants it.
bool SteeredMover::is_lost(const Update& update, const CameraState& state) const {
  const Motion& motion = update.shot.motion;
  if (!state.has_lead()) return false;
  const double allowed =
      std::max(slowest_return * motion.cut_after, is_introducing_ ? motion.settle_time + motion.cut_after : 0);
  const bool is_overdue =
      state.unseen_for > (wants_sight(update.shot) ? allowed : std::max(allowed, motion.settle_time));
  const bool has_arrived = !state.blend.under_way() && catch_up_.gap() <= state.cast.forecasts[0].radius;
  if (motion.cut_below > 0 && state.in_transit && is_overdue &&
      (wants_sight(update.shot) || (!has_arrived && frames_lead(update, state))))
    return true;
  if (catch_up_.cut_off_for() == 0) return false;
  if (catch_up_.stuck_for() > longest_snag) return true;
  const bool is_stalled = catch_up_.stuck_for() > longest_stall;
  if (motion.cut_below > 0 && is_stalled && wants_sight(update.shot) && !catch_up_.is_blending()) return true;
  const double detour = catch_up_.cut_off_for();
  if (catch_up_.is_blending())
    return catch_up_.has_no_path() || detour > (state.view.visible == 0 ? allowed : longest_detour + allowed);
  return detour > longest_detour ||
         (motion.cut_below > 0 && (catch_up_.has_no_path() || detour > patience * motion.cut_after));
}

void SteeredMover::aim(const Update& /*update*/, CameraState& state) { state.view.pose.rotation = pose_.rotation; }

void SteeredMover::sketch(const CameraState& state, Sketch& sketch) const {
  for (const Ahead<vec3>& rival : arm_.rivals())
    draw_path(rival, state.forecast_origin, Sketch::Ink::candidate, sketch);
  if (arm_.chosen().cost < no_bound) draw_path(arm_.chosen().eye, state.forecast_origin, Sketch::Ink::plan, sketch);
  if (pose_.position != state.view.pose.position)
    sketch.line(pose_.position, state.view.pose.position, Sketch::Ink::correction);
}

}  // namespace auteur
