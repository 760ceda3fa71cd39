// From the names on the command line to a Director.
#pragma once
#include <array>
#include <memory>

#include "auteur/style.hpp"
#include "jobs/film/film.hpp"

namespace auteur {

inline constexpr std::array<std::string_view, 6> director_names{"follow",   "assist", "hints",
                                                                "adaptive", "live",   "replay"};

/// The director that the options name or imply; "shot" for one that holds a sentence. Throws InputError for one that
/// does not exist, or for a flag that it has no use for.
std::string_view director_named(const FilmOptions& options);

/// Throws InputError for an actor that does not exist, and lists those that do.
ActorId actor_named(const std::string& name, const FilmOptions& options, const TakePlayer& player);

/// Any but `replay`, which does not direct one camera. For `hints` and `adaptive`, the director whose shot they lean.
std::unique_ptr<Director> make_director(const FilmOptions& options, const Scene& scene, const TakePlayer& player,
                                        const Style& style);

}  // namespace auteur
