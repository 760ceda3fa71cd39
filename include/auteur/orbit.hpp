#pragma once
#include <memory>

#include "auteur/director.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// The player's camera. It circles one subject as Camera::input says, in the same frame.
class OrbitDirector final : public Director {
 public:
  explicit OrbitDirector(ActorId subject, const Style& style = {});
  OrbitDirector(OrbitDirector&&) noexcept;
  OrbitDirector& operator=(OrbitDirector&&) noexcept;
  ~OrbitDirector() override;

  Status set_lens(const Lens& lens);
  /// Which shoulder it looks over, at first the right. Side::either is neither.
  void set_shoulder(Side side);
  void set_first_person(bool on);
  /// Keeps `target` in frame too, in place of any other, until it is released or removed from the stage.
  Status lock_on(const Stage& stage, ActorId target);
  void release();

  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;

 private:
  class Arm;
  std::unique_ptr<Arm> arm_;
};

}  // namespace auteur
