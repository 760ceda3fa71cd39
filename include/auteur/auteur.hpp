// The whole runtime. MeshWorld, which needs Embree, is in mesh_world.hpp.
#pragma once
#include "auteur/assist.hpp"
#include "auteur/camera.hpp"
#include "auteur/dolly.hpp"
#include "auteur/follow.hpp"
#include "auteur/hints.hpp"
#include "auteur/live.hpp"
#include "auteur/orbit.hpp"
#include "auteur/sentence.hpp"
#include "auteur/stage.hpp"
#include "auteur/style.hpp"
#include "auteur/switcher.hpp"
#include "auteur/world.hpp"
