#pragma once
#include "auteur/dolly.hpp"
#include "directors/dolly/rail.hpp"
#include "directors/tracking/actor_group.hpp"
#include "geometry/projection.hpp"
#include "settings/restyling.hpp"
#include "stage/game_clock.hpp"

namespace auteur {

/// Moves and aims a DollyDirector's camera. dolly.cpp checks what the game gives it.
class DollyDirector::Impl {
 public:
  /// What the camera stands on.
  struct Base {
    enum class Kind { travelling, locked_off, tripod, rail, plane };

    Kind kind = Kind::travelling;
    Bridge bridge{};             ///< The host's conventions as they were when the base was given.
    Pose pose{};                 ///< The place of a tripod or a plane, or the locked pose, in those conventions.
    Vec3 normal{};               ///< The unit normal of a plane, in those conventions.
    std::optional<Rail> rail{};  ///< The rail, in our conventions.
  };

  /// Where the camera must stay, in the host's conventions as they were when it was given.
  struct Confines {
    std::optional<Box> box{};
    Convex shape{};
    Bridge bridge{};
  };

  Impl(ActorId subject, const Style& style);

  void direct(const Stage& stage, Camera& camera, Step step);
  void set_up(Base base) {
    base_ = std::move(base);
    moved_ = true;
  }
  void look_at(std::optional<ActorId> target);
  void set_style(const Style& style);
  ActorGroup& group() { return followed_.group; }

  Shot shot;
  Lens lens;
  std::optional<double> mark;
  Confines confines;

 private:
  using Member = ActorGroup::Member;

  /// Some actors, and the point that trails their centre.
  struct Focus {
    ActorGroup group;
    Tether tether;
    dvec3 centre{};
  };

  [[nodiscard]] bool stands_on(Base::Kind kind) const { return base_.kind == kind; }
  /// Whether the camera goes along with its subjects, at the style's heading and elevation.
  [[nodiscard]] bool travels() const { return stands_on(Base::Kind::travelling) || stands_on(Base::Kind::plane); }
  [[nodiscard]] const Focus& aimed() const { return aims_at_target_ ? target_ : followed_; }
  [[nodiscard]] Lens in_own_units(Lens metric) const {
    metric.ortho_height /= scale_;
    return metric;
  }
  [[nodiscard]] Quat travelling_rotation(const Bridge& bridge) const;
  [[nodiscard]] dvec3 centre_of_group(const Member* lead, const Bridge& bridge) const;
  [[nodiscard]] dvec3 place_on_plane(const Bridge& bridge, const Lens& shown) const;

  void observe(const Roster& roster, const dvec3& carrier_velocity, Step step);
  const Member* choose_lead(const Roster& roster);
  void begin(const Member* lead, const Bridge& bridge);
  void follow(const Member* lead, const Bridge& bridge, const Lens& shown, Step step);
  void name_subjects();
  dvec3 station(const Bridge& bridge, const Lens& shown, bool afresh, double dt);
  dvec3 place_on_rail(const Bridge& bridge, bool afresh, double dt);
  dvec3 fit(const dvec3& station, const Bridge& bridge, bool afresh, double dt);
  dvec3 confine(const dvec3& place, const Bridge& bridge);
  void aim(const Lens& shown, const Bridge& bridge, double most);

  Eased<DollyStyle> style_;
  Lens styled_lens_;  // The lens of the last style.
  bool avoids_obstacles_;
  double scale_ = 1;     // The metres in the unit that the lengths here are in, which suits the lead.
  double overhang_ = 0;  // How much further back a long lead puts a travelling camera.
  Base base_;
  GameClock clock_;
  Focus followed_, target_;
  std::optional<ActorId> target_id_;
  Governor governor_;
  Spring along_, range_;
  double wanted_along_ = 0, wanted_range_ = 0;
  Lens fitted_;  // The lens that last fitted the subjects.
  dvec3 ungoverned_{}, eye_{};
  dvec2 bearing_{};  // The yaw and pitch of the view, in radians.
  bool off_air_ = true, aims_at_target_ = false;
  bool moved_ = false;  // Whether the pose is about to change so much that the camera must blend to it.
};

}  // namespace auteur
