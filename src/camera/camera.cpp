#include "auteur/camera.hpp"

#include "auteur/director.hpp"
#include "camera/crew.hpp"
#include "framing/check.hpp"
#include "geometry/refusal.hpp"

namespace auteur {
namespace {

Status check(Step step) {
  const bool sound = within(step.game, 0, longest_step) && within(step.real, 0, longest_step);
  return sound ? Status{} : bad_value("a time step must be finite, and 0 or more");
}

}  // namespace

Camera::Camera(std::uint64_t seed) : crew_(std::make_unique<Crew>(seed)) {}
Camera::Camera(Camera&&) noexcept = default;
Camera& Camera::operator=(Camera&&) noexcept = default;
Camera::~Camera() = default;

Status Camera::set_budget(int queries) {
  if (queries < least_budget) return bad_value("the budget must be 16 queries or more");
  crew_->budget = queries;
  return {};
}

Status Camera::update(const World& world, const Stage& stage, const Shot& shot, Step step) {
  const Roster& roster = Roster::of(stage);
  Status status = check(step);
  if (status) status = check(shot);
  if (status) status = check_subjects(shot, roster);
  if (status) crew_->update(world, roster, shot, step);
  return status;
}

Status Camera::update(const World& world, const Stage& stage, Director& director, Step step) {
  const Status status = check(step);
  return status ? update(world, stage, director.direct(stage, *this, step), step) : status;
}

const View& Camera::view() const { return crew_->view; }

Status Camera::audition(const Shot& shot) {
  const Status status = check(shot);
  if (status) crew_->audition(shot);
  return status;
}

std::optional<Audition> Camera::audition_result() const { return crew_->trial.result(); }

}  // namespace auteur
