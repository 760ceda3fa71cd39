// Rushes that a Camera films from shot sentences, with the denoised recording as its forecast.
#pragma once
#include "grammar/sentence_composer.hpp"
#include "replay/reel.hpp"
#include "replay/rush.hpp"

namespace auteur {

/// A sentence and its cast, from one step on.
struct Call {
  int step = 0;
  const Sentence* sentence = nullptr;
  Casting casting{};
};

/// All that one camera is to film.
struct CallSheet {
  Rush rush;  ///< Without its frames.
  double settle_time = 0;
  std::vector<Call> calls{};  ///< In order. The first is at the rush's first step.
};

/// Each behaviour of the style, on each stretch in which an actor is the player character: the user's, or else anyone
/// whom the story is about. And each pin. Throws InputError if a pin's names are not the take's, or are absent.
std::vector<CallSheet> call_sheets_for(const Reel& reel);

/// A rush for each stretch between the camera's own cuts.
std::vector<Rush> film_calls(const Reel& reel, const CallSheet& sheet);

}  // namespace auteur
