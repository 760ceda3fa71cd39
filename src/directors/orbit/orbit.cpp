// Each update first makes the automatic moves, within the limits of comfort, and then adds the player's in full.
#include "auteur/orbit.hpp"

#include "directors/correcting.hpp"
#include "directors/orbit/hop.hpp"
#include "framing/check.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

constexpr double steepest = 85;                  // Degrees, in first person.
constexpr double lock_fill = 0.7;                // The share of the frame that holds the subject and its target.
constexpr double lock_time = 0.15;               // s. It only rounds off the start of a move to fit them.
constexpr double lock_aside = to_radians(20.0);  // From the line between them, so that neither hides the other.
constexpr double jump_room = 0.6;                // Of half the frame: the most that a jump may rise in it.
constexpr double sight_weight = 5, lock_weight = 2;
constexpr double forever = 1e9;  // s

double held_to(double value, double low, double high) { return std::min(std::max(value, low), high); }

}  // namespace

class OrbitDirector::Arm {
 public:
  Arm(ActorId subject, const Style& style)
      : shot(bare_shot(subject, style)),
        style_(style.orbit),
        subject_{.actor = subject},
        elevation_{to_radians(held_to(style_.elevation, style_.min_elevation, style_.max_elevation))},
        range_(held_to(style_.distance, style_.min_distance, style_.max_distance)) {
    shot.motion = correcting(style.motion);
  }

  void direct(const Roster& roster, Camera& camera, Step step);
  void aim_at(ActorId target) {
    targets.dismiss();
    targets.set(target, 1);
    idle_ = forever;
  }

  Shot shot;
  Troupe targets;  // One, and any that it has replaced and are fading out.
  double side = 1;
  bool first_person = false;

 private:
  void begin(double last_facing, Step step);
  void recentre(const Camera& camera, Step step);
  void follow(Step step);
  void obey(Camera& camera);
  void name_subjects();
  [[nodiscard]] dvec2 tilt_limits() const;
  [[nodiscard]] const Trouper* target() const;
  [[nodiscard]] Projection outside_view() const;
  [[nodiscard]] dvec3 room_for_targets() const;
  [[nodiscard]] dvec3 eye() const;

  OrbitStyle style_;
  Playhead playhead_;
  Trouper subject_;
  Hop hop_;
  Tether tether_;
  Governor governor_;
  Spring yaw_, elevation_;  // Radians.
  double range_;
  Spring side_, inside_;
  Spring3 room_;     // Right, up and back, to hold the targets.
  double idle_ = 0;  // s since the player turned.
  bool off_air_ = true;
  dvec3 last_eye_{};
};

void OrbitDirector::Arm::direct(const Roster& roster, Camera& camera, Step step) {
  if (!playhead_.advance(roster, step)) off_air_ = true;
  const double last_facing = subject_.yaw;
  subject_.observe(roster, playhead_.time(), step.game);
  targets.observe(roster, playhead_.time(), style_.shift_time, step);
  name_subjects();
  if (!shot.steer && !subject_.present()) return;

  dvec3 lag(0);
  if (subject_.present() && (off_air_ || subject_.move != Trouper::Move::travelled)) {
    // The camera cuts by itself to a subject that has jumped, or come back far away.
    if (off_air_ || subject_.move == Trouper::Move::entered)
      reopen(shot, camera, off_air_ ? Opening::cut : Opening::blend);
    begin(last_facing, step);
  } else {
    recentre(camera, step);
    follow(step);
    // In first person, the motion is the player's own.
    lag = governor_.govern(eye() - last_eye_, camera.comfort().max_acceleration, step.real) * (1 - inside_.value);
  }
  const dvec3 room = room_for_targets();
  obey(camera);
  room_.value += room_for_targets() - room;  // What the player's own turn calls for must not lag behind it.
  last_eye_ = eye();
  shot.steer = roster.bridge.host(Pose{to_plain(last_eye_ + lag), rotation_at(yaw_.value, -elevation_.value)});
}

// Keeps the player's tilt, zoom and bearing on the subject.
void OrbitDirector::Arm::begin(double last_facing, Step step) {
  const bool returns = shot.steer && !off_air_ && subject_.move == Trouper::Move::entered;
  if (!returns) yaw_ = {wrap_angle(yaw_.value + subject_.yaw - last_facing)};
  const dvec3 velocity = step.real > 0 ? subject_.velocity * (step.game / step.real) : dvec3(0);
  hop_ = {};
  tether_.snap(subject_.at(style_.height), velocity);
  governor_.reset(velocity);
  targets.snap();
  side_ = {side};
  inside_ = {first_person ? 1.0 : 0.0};
  room_ = {room_for_targets()};
  off_air_ = false;
}

void OrbitDirector::Arm::recentre(const Camera& camera, Step step) {
  const Input& input = camera.input();
  const double dt = step.game > 0 ? step.real : 0;
  idle_ = input.turn != 0 || input.tilt != 0 || input.aiming ? 0 : idle_ + dt;
  const Trouper* locked = target();
  const bool allowed = camera.comfort().recentring && (locked != nullptr || (style_.recentre && !first_person));
  const double swing = allowed && subject_.present() ? std::min(idle_ - style_.recentre_after, dt) : 0;
  const dvec2 limits = tilt_limits();
  const dvec2 before(yaw_.value, elevation_.value);
  if (swing > 0) {
    dvec2 wanted(subject_.yaw, to_radians(style_.elevation));
    if (locked != nullptr) {
      const dvec3 line = locked->at(chest_level) - subject_.head;
      wanted.x = yaw_of(line) + (first_person ? 0 : std::copysign(lock_aside, side));
      wanted.y = (first_person ? 0 : wanted.y) - elevation_of(line);
    }
    const double frequency = frequency_for(locked != nullptr ? style_.shift_time : style_.recentre_time);
    yaw_.approach(yaw_.value + wrap_angle(wanted.x - yaw_.value), frequency, swing);
    elevation_.approach(held_to(wanted.y, limits.x, limits.y), frequency, swing);
  } else {
    yaw_.rate = elevation_.rate = 0;
  }
  elevation_.value = held_to(elevation_.value, limits.x, limits.y);

  // Going round takes an acceleration of its own, of which half the limit is allowed.
  const double circling = std::sqrt(camera.comfort().max_acceleration / (2 * range_));
  const double most = std::min(most_turn(shot, camera, 1), circling);
  const dvec2 turn = limit_length(dvec2(yaw_.value, elevation_.value) - before, most * step.real);
  const dvec2 rate = limit_length(dvec2(yaw_.rate, elevation_.rate), most);
  yaw_ = {wrap_angle(before.x + turn.x), rate.x};
  elevation_ = {before.y + turn.y, rate.y};
}

void OrbitDirector::Arm::follow(Step step) {
  const dvec3 reach = dvec3(half_frame(shot.lens), 1) * range_;
  const double lift = hop_.follow(subject_, std::min(style_.jump_height, jump_room * reach.y), step.game);
  const dvec3 ahead(std::sin(yaw_.value), 0, std::cos(yaw_.value));
  tether_.follow(subject_.at(style_.height) - dvec3(0, lift, 0), subject_.velocity, style_.slack,
                 {{cross(ahead, dvec3(up)), dvec3(up), ahead}, reach}, step);
  side_.approach(side, frequency_for(style_.shift_time), step.real);
  inside_.approach(first_person ? 1 : 0, frequency_for(style_.shift_time), step.real);
  room_.approach(room_for_targets(), lock_time, step.real);
}

void OrbitDirector::Arm::obey(Camera& camera) {
  Input input = camera.input();
  if (style_.max_turn < 180 && input.turn != 0) {
    const double turned = to_degrees(wrap_angle(subject_.yaw - yaw_.value));
    input.turn = held_to(input.turn, std::min(-style_.max_turn - turned, 0.0), std::max(style_.max_turn - turned, 0.0));
    camera.set_input(input);  // So that the control yaw stops at the limit too.
  }
  yaw_.value = wrap_angle(yaw_.value - to_radians(input.turn));
  const dvec2 limits = tilt_limits();
  elevation_.value = held_to(elevation_.value - to_radians(input.tilt), std::min(limits.x, elevation_.value),
                             std::max(limits.y, elevation_.value));
  if (!first_person) range_ = held_to(range_ * std::exp2(-input.zoom), style_.min_distance, style_.max_distance);
}

void OrbitDirector::Arm::name_subjects() {
  const Trouper* locked = target();
  shot.subject_count = 1;
  shot.goal_count = 0;
  if (first_person || inside_.value > 0.5) return;
  shot.add(Goal{Visibility{}, 0, sight_weight});
  if (locked == nullptr) return;
  shot.add(Subject{locked->actor});
  shot.add(Goal{Visibility{}, 1, lock_weight});
}

dvec2 OrbitDirector::Arm::tilt_limits() const {
  return between(dvec2(style_.min_elevation, style_.max_elevation), dvec2(-steepest, steepest), inside_.value) *
         to_radians(1.0);
}

const Trouper* OrbitDirector::Arm::target() const {
  const auto members = targets.members();
  const auto member = std::ranges::find_if(members, &Troupe::Member::plays);
  return member == members.end() ? nullptr : &member->trouper;
}

Projection OrbitDirector::Arm::outside_view() const {
  Projection view(tether_.point(), rotation_at(yaw_.value, -elevation_.value), half_frame(shot.lens));
  view.eye += view.right * (style_.shoulder * side_.value) - view.forward * range_;
  return view;
}

// The least move, without turning, that brings the targets into frame and keeps the subject there.
dvec3 OrbitDirector::Arm::room_for_targets() const {
  dvec3 room(0);
  for (const Troupe::Member& member : targets.members()) {
    const Projection view = outside_view();
    const dvec2 half = view.half * lock_fill;
    const dvec3 half_body(0, member.trouper.height / 2, 0);
    dvec2 low(-std::numeric_limits<double>::infinity());
    dvec2 high = -low;
    for (const dvec3& point :
         {subject_.head, subject_.at(0.5), member.middle() + half_body, member.middle() - half_body}) {
      const dvec3 sight = point - view.eye;
      const dvec2 across(dot(sight, view.right), dot(sight, view.top));
      low = glm::max(low, across - half * dot(sight, view.forward));
      high = glm::min(high, across + half * dot(sight, view.forward));
    }
    const dvec2 short_by = (low - high) / (2.0 * half);
    const double back = std::max({short_by.x, short_by.y, 0.0});
    room += dvec3(glm::min(glm::max(dvec2(0), low - half * back), high + half * back), back) * member.presence.value;
  }
  return room;
}

dvec3 OrbitDirector::Arm::eye() const {
  const Projection view = outside_view();
  const dvec3 outside = view.eye + view.right * room_.value.x + view.top * room_.value.y - view.forward * room_.value.z;
  return between(subject_.head, outside, 1 - inside_.value);
}

OrbitDirector::OrbitDirector(ActorId subject, const Style& style) : arm_(std::make_unique<Arm>(subject, style)) {}
OrbitDirector::OrbitDirector(OrbitDirector&&) noexcept = default;
OrbitDirector& OrbitDirector::operator=(OrbitDirector&&) noexcept = default;
OrbitDirector::~OrbitDirector() = default;

Status OrbitDirector::set_lens(const Lens& lens) {
  const Status status = check(lens);
  if (status) arm_->shot.lens = lens;
  return status;
}

Status OrbitDirector::set_aspect(double aspect) { return reshape(arm_->shot.lens, aspect); }

void OrbitDirector::set_shoulder(Side side) {
  arm_->side = (side == Side::right ? 1 : 0) - (side == Side::left ? 1 : 0);
}

void OrbitDirector::set_first_person(bool on) { arm_->first_person = on; }

Status OrbitDirector::lock_on(const Stage& stage, ActorId target) {
  if (Roster::of(stage).find(target) == nullptr) return stale_id("the target was removed, or is not of this stage");
  if (target == arm_->shot.subjects[0].actor) return bad_value("the subject cannot be its own target");
  arm_->aim_at(target);
  return {};
}

void OrbitDirector::release() { arm_->targets.dismiss(); }

const Shot& OrbitDirector::direct(const Stage& stage, Camera& camera, Step step) {
  arm_->direct(Roster::of(stage), camera, step);
  return arm_->shot;
}

}  // namespace auteur
