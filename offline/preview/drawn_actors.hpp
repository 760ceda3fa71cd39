// The actors of a take, as the preview draws them.
#pragma once
#include <string>
#include <vector>

#include "files/take.hpp"
#include "preview/stand_in.hpp"

namespace auteur {

class SceneMotion;

/// A colour for each name. One that holds a colour's name as a word ("red", "Blue_2") gets that colour;
/// the others get the colours that are left.
std::vector<vec3> actor_colours(const std::vector<std::string>& names);

/// A colour for each actor, which goes by its team's name if it has a team, and else by its own. A ball that has no
/// team and names no colour is white.
std::vector<vec3> actor_colours(const Take& take);

/// Those who are present at `time`, but for any that `motion` has meshes for.
std::vector<DrawnActor> drawn_actors_at(const Take& take, double time, const SceneMotion* motion = nullptr);

}  // namespace auteur
