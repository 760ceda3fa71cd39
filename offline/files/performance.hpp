// A scene's own actors as a take, and its cameras as tracks.
#pragma once
#include "files/scene_motion.hpp"
#include "files/take.hpp"
#include "files/track.hpp"

namespace auteur {

/// Leaves the leading parts to a take. A node with the name of one of its actors is left out, and an actor of the scene
/// that was only presumed becomes an obstacle.
void make_way_for(const Take& take, Scene& scene);

/// Adds each of the scene's actors, for as long as the take runs, or to an empty take, from the first key to the last.
/// The take keeps the motion, for the actors' anchors. Throws InputError if that is too much.
void add_performances(const std::shared_ptr<const SceneMotion>& scene_motion, Take& take);

/// The camera at each of the frames, with a cut wherever the camera jumps.
Track track_of(const SceneMotion& motion, const SceneCamera& camera, double fps, FrameSpan frames);

}  // namespace auteur
