#pragma once
#include "auteur/camera.hpp"
#include "camera/aim.hpp"
#include "camera/chase.hpp"
#include "camera/control_yaw.hpp"
#include "camera/guard.hpp"
#include "camera/navigator.hpp"
#include "camera/planner.hpp"
#include "camera/shake.hpp"
#include "camera/steering.hpp"
#include "camera/trial.hpp"
#include "camera/witness.hpp"
#include "framing/confines.hpp"
#include "framing/visibility.hpp"
#include "geometry/damping.hpp"

namespace auteur {

/// The share of a tick by which a frame may fall short of it, through rounding, and still run it.
inline constexpr double tick_tolerance = 1e-4;

/// Braking may take this many times a Motion's acceleration.
inline constexpr float braking_factor = 1.4F;

/// Runs the parts of a camera in order: cut or plan, move, aim, guard.
class Camera::Crew {
 public:
  explicit Crew(std::uint64_t seed) : shake(seed), seed_(seed), chase_(seed) {}

  /// The input has been checked, and is in the host's conventions.
  void update(const World& world, const Roster& roster, const Shot& shot, Step step);
  void sketch(Sketch& sketch) const;
  void audition(const Shot& shot) { trial.start(shot, Random(~seed_, tick_)); }

  [[nodiscard]] std::uint64_t seed() const { return seed_; }

  int budget = default_budget;
  int charged = 0;  ///< Of the next update's, by its director.
  Comfort comfort;
  Input input;
  View view;      ///< In our conventions, and without shake or roll.
  View shown;     ///< For the host.
  Bridge bridge;  ///< As at the last update.
  Trial trial;
  Shake shake;
  const World* directed_in = nullptr;  ///< While an update's director is deciding.

  class Recorder;
  std::unique_ptr<Witness> witness;
  std::string tape;                      ///< What it has recorded,
  std::unique_ptr<std::string> drained;  ///< and what the host was last given of that, which must stay where it is.

 private:
  /// The inputs of one update.
  struct Frame {
    Probe& probe;
    const Roster& roster;
    const Shot& shot;
    Step step;
  };

  /// What the planner moves: the eye of a free camera, or the correction of a steered one.
  struct Dolly {
    void advance(double dt) {
      place += (dvec3(velocity) + dvec3(acceleration) * (dt / 2)) * dt;
      velocity += acceleration * static_cast<float>(dt);
    }

    dvec3 place{};
    vec3 velocity{}, acceleration{};
  };

  // boundary.cpp
  bool admit(const Shot& shot);
  void present(const Shot& shot, const Shot& asked, double dt);

  // crew.cpp
  void film(const World& world, const Roster& roster, const Shot& shot, Step step);
  [[nodiscard]] Cut cut_due(const Shot& shot) const;
  [[nodiscard]] bool can_resume(const Body& body) const;
  std::optional<dvec3> place_for_cut(const Frame& frame, Cut why);
  bool cut(const Frame& frame, Cut why);
  void carry_on(const Frame& frame);
  void change_hands(const Shot& shot);
  void zoom(const Shot& shot, double dt);
  void turn(const Frame& frame);
  void obey(const Frame& frame, const Ruling& ruling);
  [[nodiscard]] dvec3 clear_of_actors(const Roster& roster, dvec3 eye) const;
  [[nodiscard]] Passage passage_to(const Frame& frame, const dvec3& wanted);
  [[nodiscard]] static bool chases(const Shot& shot) {
    return shot.motion.controller == Controller::burelli && !shot.steer;
  }
  [[nodiscard]] dvec3 shaken_eye(const Shot& shot);

  [[nodiscard]] dvec3 wanted_eye() const { return steered_ ? steering_.position() + dolly_.place : dolly_.place; }
  [[nodiscard]] dvec3 lead_chest() const { return point_on(cast_.actor(0).body, chest_level); }
  [[nodiscard]] Bearing wanted_bearing(const Shot& shot, const dvec3& eye);

  // riding.cpp
  void take_steering(const Frame& frame);
  void turn_steered(const Frame& frame, const dvec3& eye, bool at_once);

  // travel.cpp
  void travel(const Frame& frame);
  [[nodiscard]] bool has_lost(const Motion& motion) const;
  void coast(const Frame& frame, double dt);
  void plan(const Frame& frame, double ago);
  bool settle_correction();
  void find_the_way(const Frame& frame, Rig& rig, Brief& brief);
  void come_to_rest(const Frame& frame);
  void forecast(const Frame& frame, double ago);
  void take_stock(const Frame& frame, const dvec3& eye);
  void list_occluders(Probe& probe, const vec3& eye);
  bool can_skip_plan(const Frame& frame);

  std::uint64_t seed_;
  double clock_ = 0;      // Real seconds.
  double game_time_ = 0;  // The stage's, or up to one of its steps later if it is advanced less often than the camera.
  std::uint64_t tick_ = 0;
  float pace_ = 1;

  Cast cast_;
  Objective objective_;
  Planner planner_;
  Scout scout_;
  Navigator navigator_;
  Chase chase_;
  Steering steering_;
  Dolly dolly_;
  Composition composition_;
  Aim aim_;       // Of a steered camera: its difference from the steered rotation.
  Spring zoom_;   // The logarithm of half the frame's height at one metre.
  dvec2 half_{};  // Half the frame at one metre.
  Lens asked_lens_;
  Shot admitted_;  // The host's, where it has to be converted or limited.
  Tremor tremor_;
  Spring roll_;             // Degrees.
  ControlYaw control_yaw_;
  bool was_aiming_ = false;
  dvec2 exact_turn_{};  // The part of that difference which aiming calls for.
  // From 0 to 1: how much of the steered pose's own jolts the correction takes up. While the level is in the way they
  // would throw the camera into it.
  float cushion_ = 0;
  int updates_joining_ = 0;  // Until the velocity of a pose that is being blended to is known, and has been taken up.
  int ticks_in_the_open_ = 0;
  dvec3 planned_at_{};  // The origin of the last plan.

  bool rolling_ = false, steered_ = false, guarded_ = false;
  vec3 last_velocity_{};
  dvec3 last_chest_{};
  Cut owed_ = Cut::none;  // A cut that is due, but has found nowhere to land.
  ActorId lead_;
  std::uint32_t entrances_ = 0, teleports_ = 0;
  double lost_for_ = 0;
  int ticks_astray_ = 0;
  float wanted_range_ = 0;
  Sighting sighting_;
  PerSubject<float> attention_{};
};

}  // namespace auteur
