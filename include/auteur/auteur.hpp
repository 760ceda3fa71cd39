// The whole runtime. MeshWorld, which needs Embree, is in mesh_world.hpp.
#pragma once
#include "auteur/assist.hpp"
#include "auteur/camera.hpp"
#include "auteur/follow.hpp"
#include "auteur/live.hpp"
#include "auteur/sentence.hpp"
#include "auteur/stage.hpp"
#include "auteur/style.hpp"
#include "auteur/world.hpp"
