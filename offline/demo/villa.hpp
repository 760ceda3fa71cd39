// The demo's level and its run: a villa with two floors, a terrace, a colonnade and a garden.
#pragma once
#include "files/scene.hpp"
#include "files/take.hpp"

namespace auteur {

Scene demo_scene();

/// A simulated player runs up the avenue, through the house and up its stairs, down from the terrace, and along the
/// colonnade into the garden.
Take demo_take();

}  // namespace auteur
