#include "directors/dolly/impl.hpp"

#include <utility>

#include "directors/dolly/group_fit.hpp"
#include "directors/last_view.hpp"
#include "picture/confines.hpp"

namespace auteur {
namespace {

using Fit = DollyStyle::Fit;

constexpr double least_depth = 0.1;     // m
constexpr double deepest_plane = 1000;  // m from a plane's camera to its subjects.
constexpr double least_slant = 1e-3;    // The sine of the angle at which a view counts as meeting a plane.
constexpr double outermost = 0.8;       // The share of half the frame within which the lead of a group stays.
constexpr double steepest = to_radians(89.0);

// Returns where a place that the host gave in the conventions `then` is now, in ours.
dvec3 place_now(const Vec3& place, const Bridge& then, const Bridge& now) {
  return to_glm(now.carried_over(then, then.inner(place)));
}

bool has_anyone(const ActorGroup& group) { return std::ranges::any_of(group.members(), &ActorGroup::Member::plays); }

}  // namespace

DollyDirector::Impl::Impl(ActorId subject, const Style& style)
    : shot(bare_shot(subject, style)),
      lens(style.lens),
      style_("dolly", style.dolly),
      styled_lens_(style.lens),
      avoids_obstacles_(style.motion.avoid_obstacles),
      fitted_(style.lens) {
  followed_.group.set(subject, 1);
}

void DollyDirector::Impl::set_style(const Style& style) {
  if (style.dolly.fit != style_.wanted().fit) moved_ = true;
  style_.aim_at(style.dolly);
  const bool was_orthographic = lens.orthographic;
  restyle(lens, styled_lens_, style.lens);
  if (lens.orthographic != was_orthographic) moved_ = true;
  shot.motion = style.motion;
  avoids_obstacles_ = style.motion.avoid_obstacles;
}

void DollyDirector::Impl::look_at(std::optional<ActorId> target) {
  if (std::exchange(target_id_, target) == target) return;
  target_.group = {};
  if (target) target_.group.set(*target, 1);
  moved_ = moved_ || aims_at_target_;
}

void DollyDirector::Impl::direct(const Stage& stage, Camera& camera, Step step) {
  const Roster& roster = Roster::of(stage);
  Input input = camera.input();
  input.turn = 0;  // This camera does not turn for the player, so the control yaw must not.
  camera.set_input(input);

  if (!clock_.keep_up(roster, step.game)) off_air_ = true;
  off_air_ ? style_.snap() : style_.advance(style_.wanted().travel_time, step.real);
  const double last_scale = std::exchange(scale_, scale_for(roster.find(shot.subjects[0].actor), scale_, off_air_));
  const Bridge bridge = roster.bridge.scaled(scale_);
  const bool was_empty =
      std::ranges::none_of(followed_.group.members(), [](const Member& member) { return member.tracked.present(); });
  observe(roster, carrier_velocity(stage, camera) / scale_, step);
  const Member* lead = choose_lead(roster);
  name_subjects();
  if (!shot.steer && lead == nullptr) return;

  const bool reopens = lead != nullptr && (off_air_ || moved_ || was_empty || scale_ != last_scale);
  const bool afresh = reopens || (lead != nullptr && lead->tracked.move == TrackedActor::Move::jumped);
  // The camera blends by itself when the scale changes, so that is no new shot.
  const Opening going_on = moved_ || was_empty ? Opening::blend : Opening::continuation;
  if (reopens) reopen(shot, camera, off_air_ ? Opening::cut : going_on);
  // The camera eases its zoom, so the frame is the one that it has got to.
  const Lens shown = in_own_units(last_lens(stage, camera));
  afresh ? begin(lead, bridge) : follow(lead, bridge, shown, step);

  shot.lens = lens;
  shot.motion.avoid_obstacles = avoids_obstacles_ && !stands_on(Base::Kind::plane);
  dvec3 wanted =
      fit(station(bridge, afresh ? in_own_units(lens) : shown, afresh, step.real), bridge, afresh, step.real);
  if (afresh && stands_on(Base::Kind::plane)) wanted = place_on_plane(bridge, in_own_units(shot.lens));
  wanted = confine(wanted, bridge);
  if (afresh) governor_.reset({}), ungoverned_ = wanted;
  eye_ = wanted + governor_.govern(
                      wanted - ungoverned_,
                      most_acceleration(shot, camera, lead != nullptr ? length(lead->tracked.velocity) : 0), step.real);
  ungoverned_ = wanted;
  aim(afresh ? in_own_units(shot.lens) : shown, bridge, afresh ? 2 * pi : most_turn(shot, camera, step.real));
  shot.steer = {bridge.host(to_plain(eye_)), stands_on(Base::Kind::locked_off)
                                                 ? base_.pose.rotation
                                                 : bridge.host(rotation_at(bearing_.x, bearing_.y))};
}

void DollyDirector::Impl::observe(const Roster& roster, const dvec3& carrier_velocity, Step step) {
  for (Focus* focus : {&followed_, &target_})
    focus->group.observe(roster, clock_.time(), style_->travel_time, step, scale_);
  const bool turns = !stands_on(Base::Kind::locked_off) && !stands_on(Base::Kind::plane);
  if (std::exchange(aims_at_target_, turns && has_anyone(target_.group)) != aims_at_target_) moved_ = true;
  if (!travels()) return;

  // In a lift or a vehicle, a travelling camera trails only what its subjects do inside it.
  const dvec3 carried = carrier_velocity * clock_.step();
  for (Focus* focus : {&followed_, &target_}) {
    focus->group.ride(carrier_velocity, clock_.step());
    focus->tether.carry(carried);
    focus->centre += carried;
  }
  ungoverned_ += carried;
  eye_ += carried;
}

// The shot stays with its subject for as long as that plays, since the camera cuts when it jumps or comes back.
const ActorGroup::Member* DollyDirector::Impl::choose_lead(const Roster& roster) {
  ActorId& subject = shot.subjects[0].actor;
  const Member* lead = nullptr;
  for (const Member& member : followed_.group.members()) {
    if (member.plays() && (lead == nullptr || member.tracked.actor == subject)) lead = &member;
    if (roster.find(subject) == nullptr && !member.leaving) subject = member.tracked.actor;
  }
  if (lead != nullptr) subject = lead->tracked.actor;
  return lead;
}

void DollyDirector::Impl::name_subjects() {
  shot.subject_count = 1;
  shot.goal_count = shot.look_at = 0;
  // A camera that travels with its subjects must keep a clear line to them, or it would be left behind a wall.
  if (stands_on(Base::Kind::travelling)) shot.add(Goal{Visibility{}});
  if (!aims_at_target_ || target_id_ == shot.subjects[0].actor) return;
  shot.add(Subject{*target_id_});
  shot.look_at = 1;
}

Quat DollyDirector::Impl::travelling_rotation(const Bridge& bridge) const {
  return rotation_at(to_radians(bridge.other_yaw(style_->heading)), -to_radians(style_->elevation));
}

// A travelling camera whose group is too wide for its widest view stays with the lead, rather than film the gap.
dvec3 DollyDirector::Impl::centre_of_group(const Member* lead, const Bridge& bridge) const {
  const dvec3 centre = followed_.group.mean(&Member::middle);
  if (lead == nullptr || !travels()) return centre;
  const bool moves_to_fit = style_->fit == Fit::dolly && !lens.orthographic && !stands_on(Base::Kind::plane);
  Lens widest = lens;
  if (style_->fit != Fit::none && !moves_to_fit)
    widest.fov_y = style_->max_fov, widest.ortho_height = style_->max_ortho_height;
  const double range = stands_on(Base::Kind::plane) && shot.steer ? distance(eye_, centre) : style_->distance;
  const double farthest = std::max(moves_to_fit ? style_->max_distance : range, least_depth);
  const Projection view({}, travelling_rotation(bridge), half_frame(in_own_units(widest), farthest) * outermost);
  const dvec3 offset = lead->middle() - centre;
  const dvec2 across = glm::abs(dvec2(dot(offset, view.right), dot(offset, view.top))) / view.half;
  const double needed = std::max(across.x, across.y) - (lens.orthographic ? 0 : dot(offset, view.forward));
  return needed > farthest ? lead->middle() - offset * (farthest / needed) : centre;
}

void DollyDirector::Impl::begin(const Member* lead, const Bridge& bridge) {
  for (Focus* focus : {&followed_, &target_}) focus->group.snap();
  overhang_ = lead->tracked.overhang;
  followed_.centre = centre_of_group(lead, bridge);
  if (aims_at_target_) target_.centre = target_.group.mean(&Member::middle);
  for (Focus* focus : {&followed_, &target_}) focus->tether.snap(focus->centre, {});
  off_air_ = moved_ = false;
}

void DollyDirector::Impl::follow(const Member* lead, const Bridge& bridge, const Lens& shown, Step step) {
  const Projection view(eye_, rotation_at(bearing_.x, bearing_.y), {});
  const auto trail = [&](Focus& focus, const auto& find_centre) {
    dvec3 velocity(0);
    if (std::ranges::any_of(focus.group.members(), [](const Member& m) { return m.plays() && m.weight.value > 0; })) {
      focus.centre = find_centre();
      velocity = focus.group.mean([](const Member& member) { return member.tracked.velocity; });
    }
    // Subjects that the camera is not looking at may be beside or behind it.
    const dvec3 sight = focus.centre - eye_;
    const double depth = std::max(&focus == &aimed() ? dot(sight, view.forward) : length(sight), least_depth);
    const dvec3 reach = dvec3(half_frame(shown, depth), 1) * depth;
    focus.tether.follow(focus.centre, velocity, style_->slack, {{view.right, view.top, view.forward}, reach}, step);
  };
  trail(followed_, [&] { return centre_of_group(lead, bridge); });
  if (aims_at_target_) trail(target_, [&] { return target_.group.mean(&Member::middle); });
}

dvec3 DollyDirector::Impl::station(const Bridge& bridge, const Lens& shown, bool afresh, double dt) {
  if (stands_on(Base::Kind::rail)) return place_on_rail(bridge, afresh, dt);
  if (stands_on(Base::Kind::plane)) return place_on_plane(bridge, shown);
  if (!travels()) return place_now(base_.pose.position, base_.bridge, bridge);
  return followed_.tether.point() - forward_of(travelling_rotation(bridge)) * (style_->distance + overhang_);
}

dvec3 DollyDirector::Impl::place_on_rail(const Bridge& bridge, bool afresh, double dt) {
  const Rail& rail = *base_.rail;
  const dvec3 subject = to_glm(base_.bridge.carried_over(bridge, to_plain(followed_.tether.point())));
  const double place =
      mark ? *mark * rail.span() : rail.nearest(subject, afresh ? std::nullopt : std::optional(wanted_along_));
  const double wanted = rail.unwound(place, along_.value);
  if (afresh) {
    along_ = {wanted};
  } else {
    pursue(along_, rail.unwound(wanted_along_, wanted), wanted, style_->travel_time, dt);
  }
  wanted_along_ = wanted;
  return to_glm(bridge.carried_over(base_.bridge, to_plain(rail.at(along_.value))));
}

// The camera cannot turn, so it stands where the ray through the subjects' place on screen meets the plane.
dvec3 DollyDirector::Impl::place_on_plane(const Bridge& bridge, const Lens& shown) const {
  const dvec3 on_plane = place_now(base_.pose.position, base_.bridge, bridge);
  const dvec3 normal = to_glm(bridge.inner_direction(base_.normal));
  const Projection view({{}, travelling_rotation(bridge)}, shown);
  const dvec2 screen(style_->screen_x, style_->screen_y);
  const dvec3 level_with_them = followed_.tether.point() - view.point_at(screen, 0);
  const dvec3 ray = view.point_at(screen, 1) - view.point_at(screen, 0);
  const double slant = dot(ray, normal);
  const double depth =
      std::abs(slant) < least_slant ? style_->distance : dot(level_with_them - on_plane, normal) / slant;
  const dvec3 place = level_with_them - ray * std::clamp(depth, least_depth, deepest_plane);
  return place - normal * dot(place - on_plane, normal);
}

// Moving cannot change the size of an orthographic picture, and would leave a plane, so those cameras zoom.
dvec3 DollyDirector::Impl::fit(const dvec3& station, const Bridge& bridge, bool afresh, double dt) {
  if (style_->fit == Fit::none || stands_on(Base::Kind::locked_off)) return station;
  const bool zooms = style_->fit == Fit::zoom || lens.orthographic || stands_on(Base::Kind::plane);
  const Focus& focus = zooms ? aimed() : followed_;
  const dvec3 sight = stands_on(Base::Kind::plane) ? forward_of(travelling_rotation(bridge))
                                                   : unit_or(focus.tether.point() - station, dvec3(0, 0, 1));
  const Projection view(station, rotation_at(yaw_of(sight), elevation_of(sight)), half_frame(lens));
  const std::optional<GroupFit> fit = fit_group(focus.group, focus.centre, view, *style_);
  const auto held = [](double value, double low, double high) { return std::min(std::max(value, low), high); };
  if (zooms) {
    if (fit) {
      fitted_.fov_y = held(to_degrees(2 * std::atan(fit->half_height)), style_->min_fov, style_->max_fov);
      fitted_.ortho_height = held(fit->ortho_height * scale_, style_->min_ortho_height, style_->max_ortho_height);
    }
    (lens.orthographic ? shot.lens.ortho_height : shot.lens.fov_y) =
        lens.orthographic ? fitted_.ortho_height : fitted_.fov_y;
    return station;
  }
  const double range = held(fit ? fit->range : wanted_range_, style_->min_distance, style_->max_distance);
  if (afresh) range_ = {wanted_range_ = range};
  pursue(range_, wanted_range_, range, style_->travel_time, dt);
  wanted_range_ = range;
  return focus.tether.point() - sight * range_.value;
}

// The shot has the confines too, so that the camera's own corrections keep to them.
dvec3 DollyDirector::Impl::confine(const dvec3& place, const Bridge& bridge) {
  shot.confines.reset();
  if (!confines.box && confines.shape.empty()) {
    shot.convex_confines = {};
    return place;
  }
  const Vec3 anchor = confines.box ? confines.box->min : confines.shape.points()[0];
  const dvec3 shift = to_glm(bridge.host(to_plain(place_now(anchor, confines.bridge, bridge)))) - to_glm(anchor);
  shot.convex_confines = confines.shape.moved(to_plain(shift));
  if (!confines.box) return nearest_inside({}, shot.convex_confines, bridge, place);
  shot.confines = {to_plain(to_glm(confines.box->min) + shift), to_plain(to_glm(confines.box->max) + shift)};
  return nearest_inside(bridge.inner(*shot.confines), {}, bridge, place);
}

void DollyDirector::Impl::aim(const Lens& shown, const Bridge& bridge, double most) {
  dvec2 wanted(to_radians(bridge.other_yaw(style_->heading)), -to_radians(style_->elevation));
  if (!stands_on(Base::Kind::plane)) {
    const dvec3 sight = aimed().tether.point() - eye_;
    const dvec2 place =
        dvec2(style_->screen_x, style_->screen_y) * half_frame(shown, std::max(length(sight), least_depth));
    // These are the pitch and yaw at which the ray through that place is the line of sight.
    const double rise = std::sin(elevation_of(sight)) * std::sqrt((1 + dot(place, place)) / (1 + squared(place.y)));
    wanted.y = std::clamp(std::asin(std::clamp(rise, -1.0, 1.0)) - std::atan(place.y), -steepest, steepest);
    wanted.x = yaw_of(sight) + std::atan2(place.x, std::cos(wanted.y) - place.y * std::sin(wanted.y));
  }
  bearing_ += limit_length(dvec2(wrap_angle(wanted.x - bearing_.x), wanted.y - bearing_.y), most);
  bearing_.x = wrap_angle(bearing_.x);
}

}  // namespace auteur
