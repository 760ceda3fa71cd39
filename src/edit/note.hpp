// A director's note on one shot, as a value.
#pragma once
#include "auteur/edit.hpp"

namespace auteur {

struct Note {
  enum class Kind { closer, wider, another, longer, shorter, join, camera, lock, unlock, sentence };

  std::string shot;  ///< A number from 1, or a lasting name.
  Kind kind = Kind::sentence;
  double amount = 0;    ///< The seconds to add or take away, or the number of the runner-up to use if it is not 0.
  std::string words{};  ///< The camera's name, or the sentence.
};

/// Reads "SHOT: WORDS". If the text is refused, `error` gives the cause.
[[nodiscard]] bool parse_note(std::string_view text, Note& note, std::string& error);

/// Finds the index of the shot that has this number, counted from 1, or this lasting name in any case.
[[nodiscard]] bool find_shot(const Edit& edit, std::string_view which, std::size_t& index, std::string& error);

}  // namespace auteur
