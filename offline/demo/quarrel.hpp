// The example of Hornung 2003, section 4.2.1: talk among three people turns to a quarrel, and to a shooting.
#pragma once
#include "files/scene.hpp"
#include "files/take.hpp"

namespace auteur {

/// A furnished room.
Scene quarrel_scene();

/// Abe, Ben and Cleo are the paper's A, B and C.
Take quarrel_take();

std::vector<Event> quarrel_events(const Stage& stage);

}  // namespace auteur
