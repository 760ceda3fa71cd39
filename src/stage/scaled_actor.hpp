// A camera measures in units that suit its subject, so that a mouse or a giant is to it what a person is in metres.
#pragma once
#include "stage/roster.hpp"

namespace auteur {

/// An actor with its lengths in units of `scale` metres. It is valid until the stage next changes.
class ScaledActor {
 public:
  ScaledActor() = default;
  ScaledActor(const Actor& actor, double scale)
      : body(actor.body),
        full_height(actor.full_height / scale),
        entrances(actor.entrances),
        teleports(actor.teleports),
        present(actor.present),
        source_(&actor),
        per_metre_(1 / scale) {
    if (scale != 1) body = Bridge().scaled(scale).inner(body);
  }

  /// As Actor::footing_at.
  [[nodiscard]] Footing footing_at(double time, double now) const { return scaled(source_->footing_at(time, now)); }
  /// Where the actor was last placed.
  [[nodiscard]] Footing latest() const { return scaled(source_->recent[0]); }
  [[nodiscard]] int trail_size() const { return source_->trail.size(); }
  [[nodiscard]] dvec3 trail(int age) const { return source_->trail[age] * per_metre_; }
  [[nodiscard]] bool is(const Actor& actor) const { return source_ == &actor; }

  Body body;
  double full_height = 0;
  std::uint32_t entrances = 0, teleports = 0;
  bool present = false;

 private:
  [[nodiscard]] Footing scaled(const Footing& footing) const {
    return {footing.time, footing.feet * per_metre_, footing.yaw};
  }

  const Actor* source_ = nullptr;
  double per_metre_ = 1;
};

/// Returns the scale in which to go on following an actor. Changing it unsettles a camera that is running, so unless
/// it starts `afresh`, it keeps the one that it has until the actor has grown or shrunk by a quarter.
inline double scale_for(const Actor* actor, double scale, bool afresh) {
  constexpr double leeway = 1.25;
  if (actor == nullptr || !actor->present) return scale;
  return afresh || actor->scale > scale * leeway || actor->scale * leeway < scale ? actor->scale : scale;
}

/// Returns the factor by which a subject's speed, in its own units, raises the limits on speed and acceleration.
inline double pace_factor(double speed) {
  constexpr double fastest_usual = 40, most = 1e4;
  return std::clamp(speed / fastest_usual, 1.0, most);
}

}  // namespace auteur
