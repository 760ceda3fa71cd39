// Where a ball game is played, and where to film it from. Both are found from the play and the level.
#pragma once
#include "auteur/take.hpp"
#include "auteur/world.hpp"
#include "geometry/vector.hpp"

namespace auteur {

/// The rectangle of ground that the play covers.
struct Pitch {
  dvec3 centre{0}, along{1, 0, 0};  ///< `along` is a level unit vector, on the long axis.
  double length = 0, width = 0;     ///< m
  double player_height = 0;         ///< m. With no players, it is the height of those who would suit the ball.
};

/// Whether the body is one of those who play the ball.
inline bool is_player(const Body& body) { return body.kind != BodyKind::ball && body.kind != BodyKind::prop; }

/// The ball must have at least one key.
Pitch pitch_of(const Take& take, std::size_t ball);

/// Returns the place above one long side that sees the ball most often. Of those that do equally well, it is the
/// nearest to where television puts its main camera.
dvec3 gantry_for(const Pitch& pitch, const Take& take, std::size_t ball, const World& world);

}  // namespace auteur
