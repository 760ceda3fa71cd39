#include "auteur/dolly.hpp"

#include "directors/dolly/impl.hpp"
#include "picture/check.hpp"

namespace auteur {

DollyDirector::DollyDirector(ActorId subject, const Style& style) : impl_(std::make_unique<Impl>(subject, style)) {}
DollyDirector::DollyDirector(DollyDirector&&) noexcept = default;
DollyDirector& DollyDirector::operator=(DollyDirector&&) noexcept = default;
DollyDirector::~DollyDirector() = default;

Status DollyDirector::lock_off(const Stage& stage, const Pose& pose) {
  const Status status = check(pose);
  if (status) impl_->set_up({Impl::Base::Kind::locked_off, Roster::of(stage).bridge, pose});
  return status;
}

Status DollyDirector::stand(const Stage& stage, const Vec3& position) {
  if (!is_place(position)) return bad_value("a camera's position must be finite");
  impl_->set_up({Impl::Base::Kind::tripod, Roster::of(stage).bridge, {position}});
  return {};
}

Status DollyDirector::lay_rail(const Stage& stage, std::span<const Vec3> points, bool closed) {
  constexpr double least_apart = 1e-3;  // m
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
  impl_->set_up({.kind = Impl::Base::Kind::rail, .bridge = bridge, .rail = Rail(places, closed)});
  return {};
}

Status DollyDirector::hold_to_plane(const Stage& stage, const Vec3& point, const Vec3& normal) {
  const dvec3 unit = is_place(normal) ? unit_or(to_glm(normal), dvec3(0)) : dvec3(0);
  if (!is_place(point) || unit == dvec3(0))
    return bad_value("a plane needs a finite point, and a normal that is not zero");
  impl_->set_up({Impl::Base::Kind::plane, Roster::of(stage).bridge, {point}, to_plain(unit)});
  return {};
}

Status DollyDirector::set_mark(std::optional<double> share) {
  if (share && !within(*share, 0, 1)) return bad_value("a mark on the rail must be from 0 to 1");
  impl_->mark = share;
  return {};
}

Status DollyDirector::set_member(const Stage& stage, ActorId actor, double weight) {
  if (!stage.contains(actor)) return stale_id("the member was removed, or is not of this stage");
  return impl_->group().set(actor, weight);
}

Status DollyDirector::remove_member(ActorId actor) { return impl_->group().remove(actor); }

Status DollyDirector::look_at(const Stage& stage, std::optional<ActorId> target) {
  if (target && !stage.contains(*target)) return stale_id(no_such_actor);
  impl_->look_at(target);
  return {};
}

Status DollyDirector::set_confines(const Stage& stage, const std::optional<Box>& box) {
  const Status status = check_draft(Shot{.confines = box});
  if (status) impl_->confines = {box, {}, Roster::of(stage).bridge};
  return status;
}

Status DollyDirector::set_convex_confines(const Stage& stage, const Convex& shape) {
  const Status status = check_draft(Shot{.convex_confines = shape});
  if (status) impl_->confines = {{}, shape, Roster::of(stage).bridge};
  return status;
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

Status DollyDirector::set_style(const Style& style) {
  const Status status = check_style(style);
  if (status) impl_->set_style(style);
  return status;
}

const Shot& DollyDirector::direct(const Stage& stage, Camera& camera, Step step) {
  impl_->direct(stage, camera, step);
  return impl_->shot;
}

}  // namespace auteur
