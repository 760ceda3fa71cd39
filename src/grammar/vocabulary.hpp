// The words of shot sentences.
#pragma once
#include <variant>

#include "grammar/sentence.hpp"

namespace auteur {

enum class Link { on, also, pov };
struct Profile {
  float bearing = 0;
  bool operator==(const Profile&) const = default;
};

/// `std::monostate` is any word that is not a term, and so may be a name.
using Meaning = std::variant<std::monostate, Link, Angle, ShotSize, Profile, ScreenPlace, Ground>;

/// A term, which may take several words, or one word that is not a term.
struct Phrase {
  Meaning meaning;
  std::string text;  ///< As typed, less any quotes.
  int word = 0;      ///< Of its first word, counting from 1.
};

/// Case, spaces, hyphens and the slash of "3/4" make no difference to a term. What is in double quotes is never one.
std::vector<Phrase> phrases_of(std::string_view text);

/// Every spelling of every term.
std::vector<std::string_view> spellings();

/// The usual spelling of a term.
std::string_view spelling_of(const Meaning& meaning);

}  // namespace auteur
