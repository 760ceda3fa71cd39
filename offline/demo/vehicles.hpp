// A drive and a flight, each filmed by the chase camera in its built-in style.
#pragma once
#include <filesystem>

#include "files/scene.hpp"
#include "files/take.hpp"

namespace auteur {

/// A level, and a take of one vehicle.
struct Outing {
  Scene scene;
  Take take;
};

/// A car takes a winding road through a wood and under a bridge.
Outing demo_drive();
/// An aircraft banks between hills, and then loops.
Outing demo_flight();

/// Films the outing in the built-in style of this name, and writes over the two files.
void film_outing(const Outing& outing, const char* style, const std::filesystem::path& video,
                 const std::filesystem::path& sheet);

}  // namespace auteur
