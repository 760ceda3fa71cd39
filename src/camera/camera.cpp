#include "auteur/camera.hpp"

#include <utility>

#include "auteur/director.hpp"
#include "camera/impl.hpp"
#include "geometry/refusal.hpp"
#include "picture/check.hpp"
#include "stage/steps.hpp"

namespace auteur {
namespace {

Status check(Step step) {
  const bool sound = within(step.game, 0, longest_step) && within(step.real, 0, longest_step);
  return sound ? Status{} : bad_value("a time step must be finite, and 0 or more");
}

Step measurable(Step step) { return {measurable_step(step.game), measurable_step(step.real)}; }

}  // namespace

Camera::Camera(std::uint64_t seed) : impl_(std::make_unique<Impl>(seed)) {}
Camera::Camera(Camera&&) noexcept = default;
Camera& Camera::operator=(Camera&&) noexcept = default;
Camera::~Camera() = default;

Status Camera::set_budget(int queries) {
  if (queries < min_budget) return bad_value("the budget must be 16 queries or more");
  // A search goes on for as long as its budget lasts, so "no limit" must not mean that an update never ends.
  constexpr int most_queries = 1 << 15;
  impl_->budget = std::min(queries, most_queries);
  return {};
}

Status Camera::set_comfort(const Comfort& comfort) {
  if (!(comfort.max_turn_rate > 0 && comfort.max_acceleration > 0))
    return bad_value("the limits on turn rate and acceleration must be above 0");
  if (!(comfort.max_shake >= 0)) return bad_value("the limit on shake must be 0 or more");
  impl_->comfort = comfort;
  return {};
}

const Comfort& Camera::comfort() const { return impl_->comfort; }

Status Camera::set_input(const Input& input) {
  constexpr double most = 1e6;
  if (!within(input.turn, -most, most) || !within(input.tilt, -most, most) || !within(input.zoom, -most, most))
    return bad_value("the turn, tilt and zoom must be finite");
  impl_->input = input;
  return {};
}

const Input& Camera::input() const { return impl_->input; }

Status Camera::shake(const Impulse& impulse) {
  if (!within(impulse.degrees, 0, 20) || !within(impulse.metres, 0, 1))
    return bad_value("an impulse must be from 0 to 20 degrees, and from 0 to 1 m");
  if (!within(impulse.seconds, 1e-3, 60) || !within(impulse.frequency, 1e-3, 60))
    return bad_value("an impulse's length and frequency must be above 0, and up to 60");
  if (impulse.source && !(is_place(*impulse.source) && impulse.range > 0))
    return bad_value("an impulse's source must be finite, and its range above 0");
  impl_->shake.add(impulse);
  if (impl_->observer) impl_->observer->shaken(impulse);
  return {};
}

Status Camera::update(const World& world, const Stage& stage, const Shot& shot, Step step) {
  const Roster& roster = Roster::of(stage);
  Status status = check(step);
  if (status) status = check(shot);
  if (status) status = check_subjects(shot, roster);
  if (!status) return status;
  step = measurable(step);
  CameraObserver* observer = impl_->observer.get();
  const auto sources =
      observer != nullptr ? observer->begin(world, roster, shot, step) : CameraObserver::Sources{world, roster};
  impl_->update(sources.world, sources.roster, shot, step);
  if (observer != nullptr) observer->end(impl_->shown);
  return {};
}

Status Camera::update(const World& world, const Stage& stage, Director& director, Step step) {
  if (const Status status = check(step); !status) return status;
  return update(world, stage, direct(world, stage, director, step), step);
}

Status Camera::ask(const World& world, const Stage& stage, Director& director, Step step, Shot& shot) {
  const Status status = check(step);
  if (status) shot = direct(world, stage, director, step);
  return status;
}

// The World is open to a DirectorContext for just as long as the director is deciding.
const Shot& Camera::direct(const World& world, const Stage& stage, Director& director, Step step) {
  const World* outer = std::exchange(impl_->directed_in, &world);
  const Shot& shot = director.direct(stage, *this, measurable(step));
  impl_->directed_in = outer;
  return shot;
}

const View& Camera::view() const { return impl_->shown; }

void Camera::sketch(Sketch& sketch) const { impl_->sketch(sketch); }

Status Camera::audition(const Shot& shot) {
  const Status status = check(shot);
  if (status) impl_->audition_search.start(shot, Random(~impl_->state.seed, impl_->state.clock.tick));
  if (status && impl_->observer) impl_->observer->auditioned(shot);
  return status;
}

std::optional<Audition> Camera::audition_result() const {
  std::optional<Audition> result = impl_->audition_search.result();
  if (result) result->pose = impl_->bridge.host(result->pose);
  return result;
}

}  // namespace auteur
