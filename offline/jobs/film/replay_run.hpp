// The replay director, from the options of `auteur film` to a Run.
#pragma once
#include "auteur/edit.hpp"
#include "jobs/film/film.hpp"
#include "preview/image.hpp"

namespace auteur {

struct Replayed {
  Run run;
  std::vector<Event> events;  ///< As given, or as inferred.
  std::string summary{};      ///< A few lines.
  Edit edit{};
  std::vector<Panel> panels{};  ///< For a contact sheet: one for each shot, or for each alternative of one shot.
  Image timeline{};             ///< If the options ask for one.
};

/// The frames that --from and --to leave. Throws InputError if there are none.
FrameSpan chosen_frames(const FilmOptions& options, const Take& take);

/// `events` and their `beats` are of the player's actors. With none, they are inferred. `set`, whose world it is,
/// adds the scene's moving obstacles and cameras. A `kept` edit is filmed in place of a new cut. Throws InputError.
Replayed run_replay(const World& world, const TakePlayer& player, std::vector<Event> events,
                    const std::vector<std::string>& beats, const Style& style, const FilmOptions& options,
                    const MovingSet* set = nullptr, const std::optional<Edit>& kept = {});

}  // namespace auteur
