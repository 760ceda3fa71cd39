// What spoils a close view of a face.
#pragma once
#include "picture/picture.hpp"

namespace auteur {

/// How much the other actors spoil the view of one, where 1 is a fault that an editor would send back: a sliver at the
/// frame's edge, a head behind its head, or a body with no head. It costs no query. `shoulder` is the index of one who
/// is meant to be in the foreground, or -1.
double crowding_of(const Picture& picture, int index, int shoulder = -1);

/// The share of an actor's face and chest, as far as they are in the frame, that something stands before. It costs up
/// to `bust_points` queries.
double clutter_before(const Picture& picture, int index);
inline constexpr int bust_points = 11;

/// How far an actor is on the wrong side of the frame for the way that it looks, from 0 to 1.
double look_room_fault(const Picture& picture, int index);

/// How well an actor's expression can be read, from 0 in profile or from behind, to 1. It does not ask what hides it.
inline double expression_of(const Picture& picture, int index) {
  return glm::smoothstep(0.1, 0.45, picture.face_of(index));
}

}  // namespace auteur
