// What one frame shows of the actors: who is in it, where, how large, and from which side.
#pragma once
#include <span>

#include "auteur/world.hpp"
#include "geometry/few.hpp"
#include "geometry/projection.hpp"
#include "picture/sizes.hpp"
#include "stage/body.hpp"

namespace auteur {

/// An actor who is present at one moment.
struct ActorState {
  ActorState() = default;
  ActorState(std::size_t index, const Body& placed, double size, const dvec3& speed = {}, int stretch = 0);

  std::size_t actor = 0;  ///< Its index on the stage or in the take.
  int run = 0;            ///< Counts the unbroken stretches of its path.
  Body body;
  dvec3 head{};
  vec3 facing{}, velocity{};  ///< The way that its face points, and its velocity in metres a second.
  double scale = 1;           ///< As ActorHistory::scale. It multiplies lengths that are in metres for a person.
};

/// The body's height over the frame's.
double size_in(const Projection& picture, const Body& body);

/// It does not allocate, and it asks the World only about the actors that it is asked about.
class Picture {
 public:
  /// The actors and the world must outlive it. With no world, the level hides nothing.
  Picture(const Projection& view, std::span<const ActorState> on_stage, const World* world = nullptr);

  /// Where an actor's head is on screen, and its depth. Every index is into `actors`.
  [[nodiscard]] dvec3 place_of(int index) const { return projection.project(actors[index].head); }
  [[nodiscard]] double size_of(int index) const { return size_in(projection, actors[index].body); }
  /// The shot size that the framing of an actor is nearest to.
  [[nodiscard]] ShotSize shot_size_of(int index) const;
  /// How squarely an actor faces the camera: 1 from the front, 0 in profile, and -1 from behind.
  [[nodiscard]] double face_of(int index) const;
  /// Whether an actor's head is in the frame, or so nearly that it may be by the next one. It costs no query.
  [[nodiscard]] bool holds(int index) const;
  /// Whether a viewer surely makes an actor out: its head is in the frame and unhidden, and it is a ball or no speck.
  /// The first call for an actor may cost a query.
  [[nodiscard]] bool shows(int index) const;
  /// Whether a point of an actor is in the frame, with neither the level nor another actor before it. It costs a query.
  [[nodiscard]] bool shows(int index, const dvec3& point) const;
  /// The share of an actor that is in view, of the part that a shot of this size should show. It costs five queries.
  [[nodiscard]] double share_of(int index) const;
  /// The share of an actor's whole body that is in view, by a finer sample. It costs fifteen queries.
  [[nodiscard]] double whole_share_of(int index) const;
  /// Whether a thing that is no actor has its centre in the frame, and is not hidden by the level. It costs a query.
  [[nodiscard]] bool shows_thing(const dvec3& centre, double radius) const;

  /// Whether the camera is at an actor's own eyes, so that the actor is no part of the picture.
  [[nodiscard]] bool looks_through(int index) const;

  /// The few largest actors that the frame holds, the largest first.
  [[nodiscard]] const Few<int, 4>& largest() const { return largest_; }
  /// The largest of those that is shown, or -1 if none is.
  [[nodiscard]] int main_actor() const;

  Projection projection;
  std::span<const ActorState> actors;

 private:
  [[nodiscard]] double share_at(int index, double bottom, std::span<const vec2> places) const;

  const World* world_;
  Few<int, 4> largest_;
  mutable Few<std::pair<int, bool>, 12> known_;  // Whether each actor that has been asked about is shown.
};

}  // namespace auteur
