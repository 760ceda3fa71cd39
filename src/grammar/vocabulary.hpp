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
  bool quoted = false;
};

/// Case, spaces, hyphens and the slash of "3/4" make no difference to a term. What is in double quotes is never one.
std::vector<Phrase> phrases_of(std::string_view text);

/// Returns how many of the first phrases spell `words`, or 0 if they do not. The words of moves, transitions and the
/// usual names of shots are found in this way, and are not terms, so that an actor can still be called Dolly.
std::size_t spelt_by(std::span<const Phrase> phrases, std::string_view words);

/// Returns why a word of film-making cannot be used, or nothing if it is not such a word.
std::string_view why_unsupported(std::string_view word);

/// Every spelling of every term, and the words of moves, transitions and the usual names of shots.
std::vector<std::string_view> spellings();

/// Returns the term that the first two or three words of `text` are a slip for, if any.
std::optional<std::string_view> nearest_term(std::string_view text);

/// The usual spelling of a term.
std::string_view spelling_of(const Meaning& meaning);

}  // namespace auteur
