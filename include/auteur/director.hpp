#pragma once
#include "auteur/camera.hpp"
#include "auteur/style.hpp"

namespace auteur {

/// Decides which Shot is wanted now. It never moves the camera itself.
class Director {
 public:
  virtual ~Director() = default;

  /// Camera::update calls this before it films. A director may read the camera's last view, have it audition shots,
  /// call other directors, and make a DirectorContext. It must not update the camera. The result must stay valid until
  /// the next call.
  virtual const Shot& direct(const Stage& stage, Camera& camera, Step step) = 0;
  /// Tells the director the viewport's width over its height. A director that holds others passes it on to them.
  virtual Status set_aspect(double /*aspect*/) { return {Status::Code::failed, "this director takes no aspect"}; }
  /// Gives the director a new style while it runs. The camera eases to it with no jump, and the director keeps its
  /// state: the player's view, the aspect, and whatever `set_lens` gave it that the new style leaves as it was.
  /// The call does not allocate unless the style has other shots or rules, so a value can be animated every frame.
  /// A style with a setting out of range is refused.
  virtual Status set_style(const Style& /*style*/) { return {Status::Code::failed, "this director takes no style"}; }
};

/// What a director may use in Director::direct, beside the Stage and the Camera. Make one there, and do not keep it.
/// Its places are in the stage's Axes.
///
/// It is also the game's World, within the directors' share of the camera's budget. Once that share is spent, every
/// query answers that something is in the way.
class DirectorContext final : public World {
 public:
  DirectorContext(const Stage& stage, Camera& camera) : stage_(stage), camera_(camera) {}

  /// The queries that directors may still make in this update. Together they have a third of the budget, and none
  /// unless they were called through Camera::update or Camera::ask.
  [[nodiscard]] int queries_left() const;
  [[nodiscard]] bool blocked(const Vec3& from, const Vec3& to, Mask mask) const override;
  [[nodiscard]] std::optional<Hit> raycast(const Vec3& from, const Vec3& direction, double length,
                                           Mask mask) const override;
  [[nodiscard]] bool overlaps(const Vec3& centre, double radius, Mask mask) const override;

  /// Returns what View::visible would be for `subject`, from a camera in this pose. It takes up to five queries.
  /// It returns nothing if fewer than five are left, or if a number is out of its range.
  [[nodiscard]] std::optional<double> visible_share(const Subject& subject, const Pose& pose, const Lens& lens) const;

  /// The last view's pose without its roll or the turning of a shake, allowing for any shift of the origin since then.
  /// It is nothing before the camera has filmed.
  [[nodiscard]] std::optional<Pose> steady_pose() const;
  /// Returns Camera::audition_result, allowing for any shift of the origin since the last update.
  [[nodiscard]] std::optional<Audition> audition_result() const;
  /// The velocity of the lift or vehicle that the last shot's leading subject was riding in, in the stage's units a
  /// game second. It is zero on firm ground.
  [[nodiscard]] Vec3 carrier_velocity() const;

 private:
  [[nodiscard]] const World* spend_a_query() const;
  [[nodiscard]] Pose as_it_is_now(const Pose& pose) const;

  const Stage& stage_;
  Camera& camera_;
};

}  // namespace auteur
