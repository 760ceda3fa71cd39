// From the names on the command line to a Director.
#pragma once
#include <memory>

#include "auteur/style.hpp"
#include "film/film.hpp"

namespace auteur {

/// Throws InputError for a director or an actor that does not exist, and lists those that do.
std::unique_ptr<Director> hire_director(const FilmOptions& options, const TakePlayer& player, const Style& style);

}  // namespace auteur
