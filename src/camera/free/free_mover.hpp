#pragma once
#include "camera/camera_mover.hpp"
#include "camera/free/chase.hpp"
#include "camera/free/glide.hpp"
#include "camera/free/head.hpp"
#include "camera/free/navigator.hpp"
#include "camera/free/planner.hpp"
#include "camera/free/rescue.hpp"

namespace auteur {

/// Moves a free camera. Plans are made on a fixed tick, for the tick's own moment, and between ticks the acceleration
/// is constant and integrated exactly. That is what gives the same path at any frame rate.
class FreeMover final : public CameraMover {
 public:
  explicit FreeMover(std::uint64_t seed) : chase_(seed) {}

  /// Gives the next cut the search that an audition has made for it, if there is one.
  void offer(const Scout* auditioned) { auditioned_ = auditioned; }

  std::optional<dvec3> place_for_cut(const Update& update, CameraState& state, Cut why) override;
  void land(const Update& update, CameraState& state) override;
  void take_over(const Update& update, CameraState& state, bool blends) override;
  dvec3 move(const Update& update, CameraState& state) override;
  void give_way(const dvec3& by) override;
  void aim(const Update& update, CameraState& state) override;
  [[nodiscard]] int looked_at(const CameraState& /*state*/) const override { return head_.looked_at(); }
  [[nodiscard]] bool is_on_its_way(const CameraState& /*state*/) const override {
    return navigator_.errand() == Navigator::Errand::blend;
  }
  [[nodiscard]] bool is_hindered() const override { return planner_.is_hindered(); }
  void sketch(const CameraState& state, Sketch& sketch) const override;

 private:
  /// The eye as the planner moves it.
  struct Dolly {
    void advance(double dt) {
      place += (dvec3(velocity) + dvec3(acceleration) * (dt / 2)) * dt;
      velocity += acceleration * static_cast<float>(dt);
    }

    dvec3 place{};
    vec3 velocity{}, acceleration{};
  };

  [[nodiscard]] Motion motion_for(const Shot& shot) const;
  void change_carriers(const Update& update, const CameraState& state);
  void advance(const Update& update, CameraState& state);
  void coast(const Update& update, const CameraState& state, double dt);
  void plan(const Update& update, CameraState& state, double ago, double elapsed);
  void come_to_rest(const Update& update);
  [[nodiscard]] bool has_lost(const Motion& motion, const CameraState& state) const;

  Dolly dolly_;
  Planner planner_;
  Scout scout_;
  const Scout* auditioned_ = nullptr;
  Navigator navigator_;
  Glide glide_;
  Rescue rescue_;
  Chase chase_;
  Head head_;
  dvec3 last_chest_{};
  float wanted_range_ = 0;
  vec3 carrier_velocity_{};
  std::optional<dvec3> unsurveyed_;  // Where the eye was at this update's tick, if that could not pay for a look.
};

}  // namespace auteur
