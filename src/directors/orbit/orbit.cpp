// Each update first makes the automatic moves, within the limits of comfort, and then adds the player's in full.
#include "auteur/orbit.hpp"

#include <utility>

#include "directors/correcting.hpp"
#include "directors/last_view.hpp"
#include "directors/orbit/gimbal.hpp"
#include "directors/orbit/headroom.hpp"
#include "directors/orbit/hop.hpp"
#include "directors/orbit/lock_on.hpp"
#include "directors/orbit/recentring.hpp"
#include "directors/stick.hpp"
#include "picture/check.hpp"
#include "settings/restyling.hpp"
#include "stage/game_clock.hpp"

namespace auteur {
namespace {

constexpr double steepest = 85;                  // Degrees, in first person.
constexpr double lock_time = 0.15;               // s. It only rounds off the start of a move to fit a target.
constexpr double lock_rate = to_radians(180.0);  // A second. A target that passes close by does not whip the view.
constexpr double lock_aside = 0.27;  // Of the range, to the side, so that the subject does not hide its target.
constexpr double quickest_room = 1;  // The move that keeps a target in frame, over the arc that the player turns.
constexpr double highest_crown = 0.8, launched_crown = 0.98;  // On screen, where 1 is the top.
constexpr double fastest_room = 4;                            // Ranges a second, for any other such move.
constexpr double jump_room = 0.6;                             // Of half the frame: the most that a jump may rise in it.
constexpr double sight_weight = 5, lock_weight = 2;
constexpr double forever = 1e9;                   // s
constexpr std::string_view orbit_name = "orbit";  // In View::why, by which one orbit knows that it follows another.

double held_to(double value, double low, double high) { return std::min(std::max(value, low), high); }

// Returns the height of an orthographic frame that the player has zoomed, within the range of that setting.
double zoomed_height(double height, double zoom) {
  const Setting& setting = *find_setting("lens.ortho_height");
  return held_to(height * zoom, setting.min, setting.max);
}

// Whether the actor has entered or teleported since the last update, so that the last view was not of this place.
bool has_just_arrived(const Actor& actor, double now, Step step) {
  const double stay = now - actor.recent[actor.recent.size() - 1].time;
  return stay <= 0 || stay < step.game - 1e-6;
}

}  // namespace

class OrbitDirector::Impl {
 public:
  Impl(ActorId subject, const Style& style)
      : shot(bare_shot(subject, style)),
        lens(style.lens),
        style_("orbit", style.orbit),
        styled_lens_(style.lens),
        subject_{.actor = subject},
        gimbal_(styled_elevation()),
        range_(styled_range()) {
    shot.motion = correcting(style.motion);
    shot.why = {.subject = subject, .shot = Label(orbit_name)};
  }

  void direct(const Stage& stage, Camera& camera, Step step);
  void set_style(const Style& style) {
    style_.aim_at(style.orbit);
    restyle(lens, styled_lens_, style.lens);
    shot.motion = correcting(style.motion);
    if (!shot.steer) ease_style(0);
  }
  void aim_at(ActorId target) {
    lock.aim_at(target);
    idle_ = forever;
  }

  // These are in radians and metres, and include what the game has asked for.
  [[nodiscard]] double yaw(const Roster& roster) const;
  [[nodiscard]] double elevation() const;
  [[nodiscard]] double range(const Roster& roster) const {
    const double scale = scale_for(roster.find(subject_.actor), scale_, off_air_);
    return range_in(scale) * scale;
  }

  /// What the game has set since the last update.
  struct Asked {
    std::optional<double> yaw, elevation, range;
  };

  Shot shot;
  Lens lens;
  LockOn lock;
  Asked asked;
  double side = 1;
  bool first_person = false;

 private:
  [[nodiscard]] double range_in(double scale) const {
    return held_to(asked.range ? *asked.range / scale : range_, style_->min_distance, style_->max_distance);
  }
  [[nodiscard]] double styled_range() const {
    return held_to(style_->distance, style_->min_distance, style_->max_distance);
  }
  [[nodiscard]] double styled_elevation() const {
    return to_radians(held_to(style_->elevation, style_->min_elevation, style_->max_elevation));
  }
  // Half the frame at one metre, or what a perspective lens would need to match an orthographic one at the subject.
  [[nodiscard]] dvec2 half() const { return half_frame(lens, styled_range() * scale_); }
  void ease_style(double dt);
  void come_on_air(const Stage& stage, Camera& camera, Step step);
  void ride(const dvec3& carrier_velocity);
  void open(const Stage& stage, Camera& camera, Step step, double last_facing);
  void begin(Step step);
  void swing(const Camera& camera, const Bridge& bridge, Step step);
  void follow(Step step);
  void obey_the_game();
  void obey_the_player(Camera& camera);
  void name_subjects();
  [[nodiscard]] dvec2 tilt_limits(double inside) const;
  [[nodiscard]] Quat rotation() const { return rotation_at(gimbal_.yaw(), -gimbal_.elevation()); }
  [[nodiscard]] Projection outside_view() const;
  [[nodiscard]] dvec3 room_for_targets() const;
  [[nodiscard]] dvec3 eye() const;

  Eased<OrbitStyle> style_;
  Lens styled_lens_;  // The lens of the last style.
  GameClock clock_;
  TrackedActor subject_;
  Hop hop_;
  Tether tether_;
  Governor governor_;
  Gimbal gimbal_;
  Recentring recentring_;
  double scale_ = 1;  // The metres in the unit that every length here is in, which suits the subject.
  double range_;
  Spring side_, inside_;
  Spring3 room_;     // Right, up and back, to hold the targets.
  double idle_ = 0;  // s since the player turned.
  bool off_air_ = true;
  dvec3 last_eye_{};
};

void OrbitDirector::Impl::direct(const Stage& stage, Camera& camera, Step step) {
  const Roster& roster = Roster::of(stage);
  if (!clock_.keep_up(roster, step.game)) off_air_ = true;
  if (style_.moving()) ease_style(step.real);
  shot.lens = lens;
  const double last_facing = subject_.yaw;
  const bool rescales = std::exchange(scale_, scale_for(roster.find(subject_.actor), scale_, off_air_)) != scale_;
  const Bridge bridge = roster.bridge.scaled(scale_);
  subject_.observe(roster, clock_.time(), step.game, scale_);
  lock.observe(roster, clock_.time(), style_->shift_time, step, scale_);
  name_subjects();
  ride(carrier_velocity(stage, camera) / scale_);
  if (!shot.steer && !subject_.present()) return;

  const bool was_on_air = !off_air_;
  const double last_yaw = gimbal_.yaw();
  dvec3 lag(0);
  if (subject_.present() && (off_air_ || rescales || subject_.move != TrackedActor::Move::travelled)) {
    open(stage, camera, step, last_facing);
    begin(step);
  } else {
    swing(camera, bridge, step);
    follow(step);
    lag = governor_.govern(eye() - last_eye_, most_acceleration(shot, camera, length(subject_.velocity)), step.real);
    // A subject who is launched keeps its head in frame, unless it is the player's own limit that is being kept to.
    if (lag.y < 0 && camera.comfort().max_acceleration >= shot.motion.max_acceleration)
      lag.y += rise_for_head(Projection(eye() + lag, rotation(), half()), subject_, {0, -lag.y, 0}, launched_crown);
    lag *= 1 - inside_.value;  // In first person, the motion is the player's own.
  }
  const dvec3 room = room_for_targets();
  const dvec2 unturned(gimbal_.yaw(), gimbal_.elevation());
  obey_the_game();
  const double own_turn = wrap_angle(gimbal_.yaw() - last_yaw);
  obey_the_player(camera);
  if (was_on_air) carry_the_stick(camera, own_turn);
  // What the player's own turn calls for must not lag behind it, but a far target must not fling the camera aside.
  const double arc = range_ * std::hypot(wrap_angle(gimbal_.yaw() - unturned.x), gimbal_.elevation() - unturned.y);
  room_.value += limit_length(room_for_targets() - room, quickest_room * arc);
  if (lens.orthographic) shot.lens.ortho_height = zoomed_height(lens.ortho_height, range_ / styled_range());
  last_eye_ = eye();
  shot.steer = bridge.host(Pose{to_plain(last_eye_ + lag), rotation()});
}

double OrbitDirector::Impl::yaw(const Roster& roster) const {
  if (asked.yaw) return *asked.yaw;
  const Actor* actor = roster.find(subject_.actor);
  return !shot.steer && actor != nullptr && actor->present ? wrap_angle(to_radians(actor->body.yaw)) : gimbal_.yaw();
}

double OrbitDirector::Impl::elevation() const {
  const dvec2 limits = tilt_limits(first_person ? 1 : 0);
  return asked.elevation ? held_to(*asked.elevation, limits.x, limits.y) : gimbal_.elevation();
}

// The player's zoom and tilt are kept, relative to the style's own distance and elevation.
void OrbitDirector::Impl::ease_style(double dt) {
  const double range = styled_range();
  const double elevation = styled_elevation();
  off_air_ ? style_.snap() : style_.advance(style_.wanted().shift_time, dt);
  range_ = held_to(range_ * (styled_range() / range), style_->min_distance, style_->max_distance);
  if (!first_person) gimbal_.tilt(styled_elevation() - elevation, tilt_limits(inside_.value), true);
}

void OrbitDirector::Impl::come_on_air(const Stage& stage, Camera& camera, Step step) {
  using Inherit = OrbitStyle::Inherit;
  const Roster& roster = Roster::of(stage);
  const Reason& why = camera.view().why;
  const bool from_orbit = why.subject == subject_.actor && why.shot.text() == orbit_name;
  const Pose last = last_pose(stage, camera);
  const bool has_filmed = last != Pose{};
  const bool inherits = style_->inherit == Inherit::any ? has_filmed : style_->inherit == Inherit::orbit && from_orbit;
  if (!inherits || has_just_arrived(*roster.find(subject_.actor), roster.time, step)) return;
  const Projection view(last, lens);
  const dvec2 limits = tilt_limits(first_person ? 1 : 0);
  gimbal_.set_yaw(yaw_of(cross(dvec3(up), view.right)));  // This holds for a view straight down too.
  gimbal_.set_elevation(held_to(-elevation_of(view.forward), limits.x, limits.y));
  if (lock.target() == nullptr) idle_ = 0;
}

// In a lift or a vehicle, the orbit trails only what the subject does inside it.
void OrbitDirector::Impl::ride(const dvec3& carrier_velocity) {
  const dvec3 carried = carrier_velocity * clock_.step();
  subject_.ride(carrier_velocity, clock_.step());
  tether_.carry(carried);
  hop_.carry(carried.y);
  last_eye_ += carried;
}

void OrbitDirector::Impl::open(const Stage& stage, Camera& camera, Step step, double last_facing) {
  // The camera cuts by itself to a subject that has jumped, or come back far away.
  const bool returns = !off_air_ && subject_.move != TrackedActor::Move::jumped;
  if (!returns) gimbal_.set_yaw(gimbal_.yaw() + subject_.yaw - last_facing);
  if (off_air_) come_on_air(stage, camera, step);
  // It also blends by itself when the scale changes, so that is no new shot.
  const Opening going_on = subject_.move == TrackedActor::Move::travelled ? Opening::continuation : Opening::blend;
  if (off_air_ || returns) reopen(shot, camera, returns ? going_on : Opening::cut);
}

void OrbitDirector::Impl::begin(Step step) {
  const dvec3 velocity = step.real > 0 ? subject_.velocity * (subject_.lasting * step.game / step.real) : dvec3(0);
  hop_ = {};
  recentring_.stop();
  tether_.snap(subject_.at(style_->height), velocity);
  governor_.reset(velocity);
  lock.snap();
  side_ = {side};
  inside_ = {first_person ? 1.0 : 0.0};
  room_ = {room_for_targets()};
  off_air_ = false;
}

void OrbitDirector::Impl::swing(const Camera& camera, const Bridge& bridge, Step step) {
  const Input& input = camera.input();
  const double dt = step.game > 0 ? step.real : 0;
  const bool turned = input.turn != 0 || input.tilt != 0 || input.aiming || asked.yaw || asked.elevation;
  idle_ = turned ? 0 : idle_ + dt;
  const TrackedActor* target = lock.target();
  const double wait = target != nullptr ? std::min(style_->recentre_after, style_->shift_time) : style_->recentre_after;
  const double free_time = camera.comfort().recentring && subject_.present() ? std::min(idle_ - wait, dt) : 0;
  // Going round takes an acceleration of its own, of which half the limit is allowed.
  const double circling = std::sqrt(camera.comfort().max_acceleration / (2 * range_));
  const double most = std::min(most_turn(shot, camera, 1), circling);
  const dvec2 limits = tilt_limits(inside_.value);
  gimbal_.hold_to(limits);

  if (target != nullptr && free_time > 0) {
    const OrbitStance stance{subject_.at(style_->height), gimbal_.yaw(), gimbal_.own_elevation(), range_, half().y};
    const dvec2 wanted = first_person ? angles_to_face(subject_, *target, gimbal_.yaw())
                                      : angles_to_hold(subject_, *target, stance, style_->shift_time / 2);
    gimbal_.swing({wanted.x, held_to(wanted.y, limits.x, limits.y)}, style_->shift_time,
                  std::min(most, lock_rate * range_ / (range_ + length(room_.value))), free_time);
  } else if (target == nullptr && !turned) {
    // The tilt that a lock borrowed goes back to the player's, unless the lock was aiming the player's own eyes.
    if (first_person) gimbal_.set_elevation(gimbal_.elevation());
    gimbal_.swing({gimbal_.yaw(), gimbal_.own_elevation()}, style_->shift_time, most, step.real);
  } else {
    gimbal_.stop();
  }
  const double excess = held_to(gimbal_.elevation(), limits.x, limits.y) - gimbal_.elevation();
  gimbal_.tilt(held_to(excess, -most * step.real, most * step.real), limits, false);

  if (target == nullptr && free_time > 0 && style_->recentre && !first_person) {
    // The stick is turned by the control yaw, so a hint's lean is not mistaken for a change of course.
    const double ahead = input.moving ? to_radians(bridge.other_yaw(camera.view().control_yaw)) : gimbal_.yaw();
    const double turn = recentring_.turn(subject_, ahead, input.moving, style_->recentre_time, free_time);
    gimbal_.turn(held_to(turn, -most * free_time, most * free_time));
  } else {
    recentring_.stop();
  }
}

void OrbitDirector::Impl::follow(Step step) {
  const dvec3 reach = dvec3(half(), 1) * range_;
  const double lift = hop_.follow(subject_, std::min(style_->jump_height, jump_room * reach.y), step.game);
  const dvec3 ahead(std::sin(gimbal_.yaw()), 0, std::cos(gimbal_.yaw()));
  tether_.follow(subject_.at(style_->height) - dvec3(0, lift, 0), subject_.velocity, style_->slack,
                 {{cross(ahead, dvec3(up)), dvec3(up), ahead}, reach}, step);
  side_.approach(side, frequency_for(style_->shift_time), step.real);
  inside_.approach(first_person ? 1 : 0, frequency_for(style_->shift_time), step.real);
  const dvec3 room = room_.value;
  room_.approach(room_for_targets(), lock_time, step.real);
  const double fastest = fastest_room * range_;
  room_ = {room + limit_length(room_.value - room, fastest * step.real), limit_length(room_.rate, fastest)};
}

void OrbitDirector::Impl::obey_the_game() {
  if (asked.yaw) gimbal_.set_yaw(*asked.yaw);
  if (asked.elevation) gimbal_.set_elevation(elevation());
  range_ = range_in(scale_);
  asked = {};
}

void OrbitDirector::Impl::obey_the_player(Camera& camera) {
  Input input = camera.input();
  if (style_->max_turn < 180 && input.turn != 0) {
    const double turned = to_degrees(wrap_angle(subject_.yaw - gimbal_.yaw()));
    input.turn =
        held_to(input.turn, std::min(-style_->max_turn - turned, 0.0), std::max(style_->max_turn - turned, 0.0));
    camera.set_input(input);  // So that the control yaw stops at the limit too.
  }
  gimbal_.turn(-to_radians(input.turn));
  gimbal_.tilt(-to_radians(input.tilt), tilt_limits(inside_.value), lock.target() != nullptr);
  if (!first_person) range_ = held_to(range_ * std::exp2(-input.zoom), style_->min_distance, style_->max_distance);
}

void OrbitDirector::Impl::name_subjects() {
  const TrackedActor* locked = lock.target();
  shot.subject_count = 1;
  shot.goal_count = 0;
  if (first_person || inside_.value > 0.5) return;
  shot.add(Goal{Visibility{}, 0, sight_weight});
  if (locked == nullptr) return;
  shot.add(Subject{locked->actor});
  shot.add(Goal{Visibility{}, 1, lock_weight});
}

dvec2 OrbitDirector::Impl::tilt_limits(double inside) const {
  return between(dvec2(style_->min_elevation, style_->max_elevation), dvec2(-steepest, steepest), inside) *
         to_radians(1.0);
}

Projection OrbitDirector::Impl::outside_view() const {
  Projection view(tether_.point(), rotation(), half());
  view.eye += view.right * (style_->shoulder * side_.value) - view.forward * (range_ + subject_.overhang);
  view.eye.y += rise_for_head(view, subject_, subject_.at(style_->height) - tether_.point(), highest_crown);
  return view;
}

dvec3 OrbitDirector::Impl::room_for_targets() const {
  const double waist = tether_.point().y + (0.5 - style_->height) * subject_.height;
  const double aside = std::max(lock_aside * range_ - style_->shoulder, 0.0) * side_.value;
  return lock.room(outside_view(), subject_, aside, waist);
}

dvec3 OrbitDirector::Impl::eye() const {
  const Projection view = outside_view();
  const dvec3 outside = view.eye + view.right * room_.value.x + view.top * room_.value.y - view.forward * room_.value.z;
  return between(subject_.head, outside, 1 - inside_.value);
}

OrbitDirector::OrbitDirector(ActorId subject, const Style& style) : impl_(std::make_unique<Impl>(subject, style)) {}
OrbitDirector::OrbitDirector(OrbitDirector&&) noexcept = default;
OrbitDirector& OrbitDirector::operator=(OrbitDirector&&) noexcept = default;
OrbitDirector::~OrbitDirector() = default;

Status OrbitDirector::set_lens(const Lens& lens) {
  const Status status = check(lens);
  if (status) impl_->lens = lens;
  return status;
}

Status OrbitDirector::set_aspect(double aspect) { return reshape(impl_->lens, aspect); }

Status OrbitDirector::set_style(const Style& style) {
  const Status status = check_style(style);
  if (status) impl_->set_style(style);
  return status;
}

void OrbitDirector::set_shoulder(Side side) {
  impl_->side = (side == Side::right ? 1 : 0) - (side == Side::left ? 1 : 0);
}

void OrbitDirector::set_first_person(bool on) { impl_->first_person = on; }

Status OrbitDirector::lock_on(const Stage& stage, ActorId target) {
  if (!stage.contains(target)) return stale_id("the target was removed, or is not of this stage");
  if (target == impl_->shot.subjects[0].actor) return bad_value("the subject cannot be its own target");
  impl_->aim_at(target);
  return {};
}

void OrbitDirector::release() { impl_->lock.release(); }

double OrbitDirector::yaw(const Stage& stage) const {
  const Roster& roster = Roster::of(stage);
  return roster.bridge.other_yaw(to_degrees(impl_->yaw(roster)));
}

double OrbitDirector::pitch() const { return -to_degrees(impl_->elevation()); }

double OrbitDirector::distance(const Stage& stage) const {
  return impl_->range(Roster::of(stage)) * Roster::of(stage).bridge.units_per_metre();
}

Status OrbitDirector::set_yaw(const Stage& stage, double degrees) {
  if (!is_coordinate(degrees)) return bad_value("the yaw must be finite");
  impl_->asked.yaw = wrap_angle(to_radians(Roster::of(stage).bridge.other_yaw(degrees)));
  return {};
}

Status OrbitDirector::set_pitch(double degrees) {
  if (!within(degrees, -90, 90)) return bad_value("the pitch must be from -90 to 90 degrees");
  impl_->asked.elevation = -to_radians(degrees);
  return {};
}

Status OrbitDirector::set_distance(const Stage& stage, double distance) {
  if (!is_coordinate(distance) || distance <= 0) return bad_value("the distance must be finite, and above 0");
  impl_->asked.range = distance / Roster::of(stage).bridge.units_per_metre();
  return {};
}

const Shot& OrbitDirector::direct(const Stage& stage, Camera& camera, Step step) {
  impl_->direct(stage, camera, step);
  return impl_->shot;
}

}  // namespace auteur
