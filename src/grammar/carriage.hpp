// What carries the camera through one move of a sentence.
#pragma once
#include "geometry/damping.hpp"
#include "grammar/composer.hpp"
#include "stage/roster.hpp"

namespace auteur {

/// A point that follows an actor's head, without its bobbing and without falling behind a steady walk.
class SteadyPoint {
 public:
  explicit SteadyPoint(const dvec3& at) : axes_{{{at.x}, {at.y}, {at.z}}} {}

  void follow(const dvec3& point, const Actor& actor, const Roster& roster, double dt);
  [[nodiscard]] dvec3 value() const { return {axes_[0].value, axes_[1].value, axes_[2].value}; }

 private:
  std::array<Spring, 3> axes_;
};

/// Takes the camera from the view that it has to a composition's outlook, which may move with its actors. It asks for
/// each pose through the shot's mount, so the camera's guard still keeps it safe.
class Carriage {
 public:
  /// `watched` is whom the camera has been turning with, if anyone. With `rides`, it has been travelling with them too.
  Carriage(const CameraMove& move, const Roster& roster, const View& view, ActorId watched, bool rides,
           const Outlook& to);

  /// Sets the shot's mount and field of view, for a move that has gone the share `done` of its way.
  void advance(const Roster& roster, const View& view, const Outlook& to, ActorId lead, double done, double dt,
               Shot& shot);

  [[nodiscard]] bool travels() const { return travels_; }

 private:
  dvec3 place_at(double done);

  bool travels_, turns_, rides_;
  float rightward_;
  ActorId watched_;
  dvec3 start_, first_head_, place_;
  SteadyPoint from_, head_, eye_;
  vec2 from_screen_{0}, screen_;
  double from_fov_, fov_;
  double last_done_ = 0;
  std::optional<float> swing_, turn_;  // The radians that the whole move goes round its subject, and that it pans.
};

}  // namespace auteur
