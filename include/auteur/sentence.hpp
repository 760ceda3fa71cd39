#pragma once
#include <string>
#include <string_view>

#include "auteur/shot.hpp"

namespace auteur {

/// Composes a sentence such as "MCU on ann 3/4 left" for the actors as they stand now. It sets the shot's subjects,
/// goals and field of view, to suit the aspect and side that the shot already has. If the sentence is refused, `shot`
/// is untouched and `error` gives the word and the cause.
[[nodiscard]] Status compose_shot(std::string_view sentence, const Stage& stage, Shot& shot, std::string& error);

}  // namespace auteur
