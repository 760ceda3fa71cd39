#pragma once
#include <memory>
#include <span>

#include "auteur/director.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// A camera that a designer sets up, on one subject or a group. Until it is given a place, it travels with them.
/// Places are in the stage's Axes as they are at the call, and stay put when its origin shifts.
class DollyDirector final : public Director {
 public:
  explicit DollyDirector(ActorId subject, const Style& style = {});
  DollyDirector(DollyDirector&&) noexcept;
  DollyDirector& operator=(DollyDirector&&) noexcept;
  ~DollyDirector() override;

  /// Each of these three replaces the last. A locked-off camera neither moves nor turns, but to be safe: it keeps
  /// out of walls, and does not start where it is walled off from its subject.
  Status lock_off(const Stage& stage, const Pose& pose);
  /// A tripod: it pans and tilts.
  Status stand(const Stage& stage, const Vec3& position);
  /// A smooth curve through two or more points, or three if it is closed. This call allocates.
  Status lay_rail(const Stage& stage, std::span<const Vec3> points, bool closed = false);
  /// Where to be on the rail, from 0 to 1 of its length. With nothing, as at first: nearest to the subjects.
  Status set_mark(std::optional<double> share);

  /// Adds to the group, of up to 16, or changes a weight. The first subject's is 1. Heavier is nearer the centre.
  Status set_member(const Stage& stage, ActorId actor, double weight = 1);
  Status remove_member(ActorId actor);

  Status set_confines(const Stage& stage, const std::optional<Box>& box);
  Status set_roll(double degrees);
  Status set_lens(const Lens& lens);

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
