#include "auteur/dolly.hpp"

#include "camera/inner.hpp"
#include "directors/dolly/rail.hpp"
#include "directors/tracking/actor_group.hpp"
#include "framing/check.hpp"
#include "framing/confines.hpp"
#include "geometry/projection.hpp"
#include "geometry/refusal.hpp"
#include "stage/game_clock.hpp"

namespace auteur {
namespace {

using Fit = DollyStyle::Fit;
using Member = ActorGroup::Member;

constexpr double least_apart = 1e-3;  // m between the points of a rail.
constexpr double least_depth = 0.1;   // m
constexpr double least_room = 0.1;    // Of half the frame, for subjects that are wanted at its edge.
constexpr double outermost = 0.8;     // Of half the frame, for the lead of a group.
constexpr double steepest = to_radians(89.0);

// Where a place that the host gave through `then` is in its world now.
Vec3 still_at(const Vec3& place, const Bridge& then, const Bridge& now) {
  return now.host(now.carried_over(then, then.inner(place)));
}

}  // namespace

class DollyDirector::Impl {
 public:
  Impl(ActorId subject, const Style& style) : shot(bare_shot(subject, style)), lens(style.lens), style_(style.dolly) {
    group.set(subject, 1);
  }

  /// What the camera stands on. With none of the three, it travels with the group.
  struct Base {
    Bridge bridge;                   ///< As it was when this was given.
    std::optional<Vec3> place{};     ///< In the host's conventions,
    std::optional<Quat> rotation{};  ///< as is this.
    std::optional<Rail> rail{};      ///< In ours.
  };

  void direct(const Roster& roster, Camera& camera, Step step);
  void set_up(Base base) {
    base_ = std::move(base);
    moved_ = true;
  }

  Shot shot;
  Lens lens;
  ActorGroup group;
  std::optional<double> mark;
  std::optional<Box> confines;
  Bridge confines_bridge;

 private:
  const Member* choose_lead(const Roster& roster);
  void ride(const dvec3& carrier_velocity);
  [[nodiscard]] dvec3 centre_of_group(const Member* lead, const Bridge& bridge) const;
  [[nodiscard]] Quat travelling_rotation(const Bridge& bridge) const;
  void follow(const Member* lead, const Bridge& bridge, const dvec2& half, Step step);
  [[nodiscard]] bool travels() const { return !base_.place && !base_.rail; }
  dvec3 station(const Bridge& bridge, bool afresh, double dt);
  dvec3 fit(const dvec3& station, bool afresh, double dt);
  void aim(const dvec2& half, double most);

  DollyStyle style_;
  Base base_;
  GameClock clock_;
  Tether tether_;
  Governor governor_;
  Spring along_, range_;
  double wanted_along_ = 0, wanted_range_ = 0, fov_ = 0;
  dvec3 centre_{}, ungoverned_{}, eye_{};
  dvec2 bearing_{};  // Yaw and pitch, in radians.
  bool off_air_ = true, moved_ = false;
};

void DollyDirector::Impl::direct(const Roster& roster, Camera& camera, Step step) {
  const Bridge& bridge = roster.bridge;
  Input input = camera.input();
  input.turn = 0;  // This camera does not turn for the player, so the control yaw must not.
  camera.set_input(input);

  if (!clock_.keep_up(roster, step.game)) off_air_ = true;
  const bool was_empty = std::ranges::none_of(group.members(), [](const Member& m) { return m.tracked.present(); });
  group.observe(roster, clock_.time(), style_.travel_time, step);
  ride(Inner::carrier_velocity(camera));
  const Member* lead = choose_lead(roster);
  if (!shot.steer && lead == nullptr) return;

  const bool reopens = lead != nullptr && (off_air_ || moved_ || was_empty);
  const bool afresh = reopens || (lead != nullptr && lead->tracked.move == TrackedActor::Move::jumped);
  if (reopens) reopen(shot, camera, off_air_ ? Opening::cut : Opening::blend);
  if (afresh) {
    group.snap();
    centre_ = centre_of_group(lead, bridge);
    tether_.snap(centre_, {});
    off_air_ = moved_ = false;
  }
  // The camera eases its zoom, so the frame is the one that it has got to.
  const dvec2 half = half_frame(Inner::view(camera).lens);
  if (!afresh) follow(lead, bridge, half, step);

  // A camera that travels with its subjects must keep them in sight, or it would be left behind a wall.
  shot.goal_count = 0;
  if (travels()) shot.add(Goal{Visibility{}});
  shot.lens = lens;
  shot.confines = confines;
  dvec3 wanted = fit(station(bridge, afresh, step.real), afresh, step.real);
  if (confines) {
    const dvec3 shift = to_glm(still_at(confines->min, confines_bridge, bridge)) - to_glm(confines->min);
    shot.confines = {to_plain(to_glm(confines->min) + shift), to_plain(to_glm(confines->max) + shift)};
    wanted = nearest_in(bridge.inner(*shot.confines), wanted);
  }
  if (afresh) governor_.reset({}), ungoverned_ = wanted;
  eye_ = wanted + governor_.govern(wanted - ungoverned_, most_acceleration(shot, camera), step.real);
  ungoverned_ = wanted;
  aim(afresh ? half_frame(shot.lens) : half, afresh ? 2 * pi : most_turn(shot, camera, step.real));
  shot.steer = {bridge.host(to_plain(eye_)), base_.rotation.value_or(bridge.host(rotation_at(bearing_.x, bearing_.y)))};
}

// The shot stays with its subject for as long as that plays, since the camera cuts when it jumps or comes back.
const Member* DollyDirector::Impl::choose_lead(const Roster& roster) {
  ActorId& subject = shot.subjects[0].actor;
  const Member* lead = nullptr;
  for (const Member& member : group.members()) {
    if (member.plays() && (lead == nullptr || member.tracked.actor == subject)) lead = &member;
    if (roster.find(subject) == nullptr && !member.leaving) subject = member.tracked.actor;
  }
  if (lead != nullptr) subject = lead->tracked.actor;
  return lead;
}

// In a lift or a vehicle, a travelling camera trails only what its subjects do inside it.
void DollyDirector::Impl::ride(const dvec3& carrier_velocity) {
  if (!travels()) return;
  const dvec3 carried = carrier_velocity * clock_.step();
  group.ride(carrier_velocity, clock_.step());
  tether_.carry(carried);
  centre_ += carried;
  ungoverned_ += carried;
  eye_ += carried;
}

Quat DollyDirector::Impl::travelling_rotation(const Bridge& bridge) const {
  return rotation_at(to_radians(bridge.other_yaw(style_.heading)), -to_radians(style_.elevation));
}

// A travelling camera whose group is too wide for its widest view stays with the lead, rather than film the gap.
dvec3 DollyDirector::Impl::centre_of_group(const Member* lead, const Bridge& bridge) const {
  const dvec3 centre = group.mean(&Member::middle);
  if (lead == nullptr || !travels()) return centre;
  const Lens widest{style_.fit == Fit::zoom ? style_.max_fov : lens.fov_y, lens.aspect};
  const Projection view({}, travelling_rotation(bridge), half_frame(widest) * outermost);
  const dvec3 offset = lead->middle() - centre;
  const dvec2 across = glm::abs(dvec2(dot(offset, view.right), dot(offset, view.top))) / view.half;
  const double needed = std::max(across.x, across.y) - dot(offset, view.forward);
  const double farthest = std::max(style_.fit == Fit::dolly ? style_.max_distance : style_.distance, least_depth);
  return needed > farthest ? lead->middle() - offset * (farthest / needed) : centre;
}

void DollyDirector::Impl::follow(const Member* lead, const Bridge& bridge, const dvec2& half, Step step) {
  dvec3 velocity(0);
  if (std::ranges::any_of(group.members(), [](const Member& m) { return m.plays() && m.weight.value > 0; })) {
    centre_ = centre_of_group(lead, bridge);
    velocity = group.mean([](const Member& member) { return member.tracked.velocity; });
  }
  const Projection view(eye_, rotation_at(bearing_.x, bearing_.y), half);
  const dvec3 reach = dvec3(half, 1) * std::max(dot(centre_ - eye_, view.forward), least_depth);
  tether_.follow(centre_, velocity, style_.slack, {{view.right, view.top, view.forward}, reach}, step);
}

dvec3 DollyDirector::Impl::station(const Bridge& bridge, bool afresh, double dt) {
  if (base_.place) return to_glm(bridge.carried_over(base_.bridge, base_.bridge.inner(*base_.place)));
  if (!base_.rail) return tether_.point() - forward_of(travelling_rotation(bridge)) * style_.distance;
  const Rail& rail = *base_.rail;
  const dvec3 subject = to_glm(base_.bridge.carried_over(bridge, to_plain(tether_.point())));
  const double place =
      mark ? *mark * rail.span() : rail.nearest(subject, afresh ? std::nullopt : std::optional(wanted_along_));
  const double wanted = rail.unwound(place, along_.value);
  if (afresh) {
    along_ = {wanted};
  } else {
    pursue(along_, rail.unwound(wanted_along_, wanted), wanted, style_.travel_time, dt);
  }
  wanted_along_ = wanted;
  return to_glm(bridge.carried_over(base_.bridge, to_plain(rail.at(along_.value))));
}

// Each member counts as a ball as wide as it is tall, which grows out of the centre as it comes in.
dvec3 DollyDirector::Impl::fit(const dvec3& station, bool afresh, double dt) {
  if (style_.fit == Fit::none || base_.rotation) return station;
  const dvec3 sight = unit_or(tether_.point() - station, dvec3(0, 0, 1));
  const Projection view(station, rotation_at(yaw_of(sight), elevation_of(sight)), half_frame(lens));
  const dvec2 room = glm::max(style_.fill - glm::abs(dvec2(style_.screen_x, style_.screen_y)), least_room);
  double fullest = 0;
  for (const Member& member : group.members()) fullest = std::max(fullest, member.presence.value);
  const bool is_cast = std::ranges::any_of(group.members(), &Member::plays) && fullest > 0;

  double range = is_cast ? 0 : wanted_range_;
  double half_height = 0;
  for (const Member& member : group.members().first(is_cast ? group.members().size() : 0)) {
    const double share = member.presence.value / fullest;
    const dvec3 offset = (member.middle() - centre_) * share;
    const dvec2 across = glm::abs(dvec2(dot(offset, view.right), dot(offset, view.top)));
    const dvec2 depths = (across + member.tracked.height / 2 * share) / (view.half * room);
    const double depth = std::max(depths.x, depths.y);
    range = std::max(range, depth - dot(offset, sight));
    half_height =
        std::max(half_height, view.half.y * depth / std::max(dot(centre_ + offset - station, sight), least_depth));
  }
  if (style_.fit == Fit::zoom) {
    if (is_cast) fov_ = std::min(std::max(to_degrees(2 * std::atan(half_height)), style_.min_fov), style_.max_fov);
    shot.lens.fov_y = fov_;
    return station;
  }
  range = std::min(std::max(range, style_.min_distance), style_.max_distance);
  if (afresh) range_ = {wanted_range_ = range};
  pursue(range_, wanted_range_, range, style_.travel_time, dt);
  wanted_range_ = range;
  return tether_.point() - sight * range_.value;
}

void DollyDirector::Impl::aim(const dvec2& half, double most) {
  const dvec3 sight = tether_.point() - eye_;
  const dvec2 place = dvec2(style_.screen_x, style_.screen_y) * half;
  // The pitch and yaw at which the ray through that place is the line of sight.
  const double rise = std::sin(elevation_of(sight)) * std::sqrt((1 + dot(place, place)) / (1 + squared(place.y)));
  const double pitch = std::clamp(std::asin(std::clamp(rise, -1.0, 1.0)) - std::atan(place.y), -steepest, steepest);
  const double yaw = yaw_of(sight) + std::atan2(place.x, std::cos(pitch) - place.y * std::sin(pitch));
  bearing_ += limit_length(dvec2(wrap_angle(yaw - bearing_.x), pitch - bearing_.y), most);
  bearing_.x = wrap_angle(bearing_.x);
}

DollyDirector::DollyDirector(ActorId subject, const Style& style) : impl_(std::make_unique<Impl>(subject, style)) {}
DollyDirector::DollyDirector(DollyDirector&&) noexcept = default;
DollyDirector& DollyDirector::operator=(DollyDirector&&) noexcept = default;
DollyDirector::~DollyDirector() = default;

Status DollyDirector::lock_off(const Stage& stage, const Pose& pose) {
  const Status status = check(pose);
  if (status) impl_->set_up({Roster::of(stage).bridge, pose.position, pose.rotation});
  return status;
}

Status DollyDirector::stand(const Stage& stage, const Vec3& position) {
  if (!is_place(position)) return bad_value("a camera's position must be finite");
  impl_->set_up({Roster::of(stage).bridge, position});
  return {};
}

Status DollyDirector::lay_rail(const Stage& stage, std::span<const Vec3> points, bool closed) {
  if (!std::ranges::all_of(points, is_place)) return bad_value("a rail's points must be finite");
  const Bridge& bridge = Roster::of(stage).bridge;
  std::vector<dvec3> places;
  const auto extend = [&](const Vec3& point) {
    const dvec3 place = to_glm(bridge.inner(point));
    if (places.empty() || distance(place, places.back()) >= least_apart) places.push_back(place);
  };
  std::ranges::for_each(points, extend);
  if (closed && !points.empty()) extend(points.front());
  if (places.size() < (closed ? 4U : 2U)) return bad_value("a rail needs two points apart, or three if it is closed");
  impl_->set_up({.bridge = bridge, .rail = Rail(places, closed)});
  return {};
}

Status DollyDirector::set_mark(std::optional<double> share) {
  if (share && !within(*share, 0, 1)) return bad_value("a mark on the rail must be from 0 to 1");
  impl_->mark = share;
  return {};
}

Status DollyDirector::set_member(const Stage& stage, ActorId actor, double weight) {
  if (Roster::of(stage).find(actor) == nullptr) return stale_id("the member was removed, or is not of this stage");
  return impl_->group.set(actor, weight);
}

Status DollyDirector::remove_member(ActorId actor) { return impl_->group.remove(actor); }

Status DollyDirector::set_confines(const Stage& stage, const std::optional<Box>& box) {
  Shot trial = bare_shot({}, {});
  trial.confines = box;
  const Status status = check(trial);
  if (!status) return status;
  impl_->confines = box;
  impl_->confines_bridge = Roster::of(stage).bridge;
  return {};
}

Status DollyDirector::set_roll(double degrees) {
  if (!within(degrees, -180, 180)) return bad_value("the roll must be from -180 to 180 degrees");
  impl_->shot.roll = degrees;
  return {};
}

Status DollyDirector::set_lens(const Lens& lens) {
  const Status status = check(lens);
  if (status) impl_->lens = lens;
  return status;
}

Status DollyDirector::set_aspect(double aspect) { return reshape(impl_->lens, aspect); }

const Shot& DollyDirector::direct(const Stage& stage, Camera& camera, Step step) {
  impl_->direct(Roster::of(stage), camera, step);
  return impl_->shot;
}

}  // namespace auteur
