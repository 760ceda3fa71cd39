// A figure that acts out one actor of a take, for an export.
#pragma once
#include <span>

#include "files/figure.hpp"
#include "files/film_time.hpp"
#include "files/gltf/curve.hpp"
#include "files/take.hpp"

namespace auteur::gltf {

struct Puppet {
  std::string name;
  Figure figure{};  ///< It has one part for each colour.
  Movement movement{};
  Curve scale{Curve::Kind::step};  ///< glTF cannot hide a node, so an absent actor has no size.
  Curve head_rotation{Curve::Kind::rotation};
};

/// Returns a puppet for each actor that has a linear colour at its index in `colours`. They act out the take from the
/// time `origin`, or stand as they are then if the picture is `still`. Given the `retimed` frames of a film, they act
/// out those instead, on the film's clock.
std::vector<Puppet> puppets_of(const Take& take, std::span<const vec3> colours, double origin, bool still,
                               std::span<const FrameTime> retimed = {});

}  // namespace auteur::gltf
