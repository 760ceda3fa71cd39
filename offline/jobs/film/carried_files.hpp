// What a film puts in its own glTF file, so that a viewer needs no other.
#pragma once
#include "auteur/edit.hpp"
#include "files/gltf/film_extension.hpp"
#include "jobs/film/film.hpp"
#include "jobs/formats.hpp"

namespace auteur {

/// `report` is as --report writes it. The footage's take holds the events that were given, and none that were inferred.
gltf::CarriedFiles carried_files(const Footage& footage, const std::string& report, const Edit& edit,
                                 const Style& style, const FilmOptions& options);

}  // namespace auteur
