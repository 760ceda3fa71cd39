// A place in the phrases of a sentence, and the errors that point at one.
#pragma once
#include "grammar/vocabulary.hpp"

namespace auteur {

/// Such as `"left" (word 4)`.
std::string pointer_to(std::string_view text, int word);
inline std::string pointer_to(const Phrase& phrase) { return pointer_to(phrase.text, phrase.word); }

/// The end of an error: the term or the nearest of `known` that was probably meant, or else the advice.
std::string suggestion(const Name& typed, const std::vector<std::string_view>& known, const std::string& advice);

/// Each call that sets the error returns false.
class SentenceReader {
 public:
  static constexpr const char* example = "write a sentence such as \"MS on ann 3/4 left\"";

  explicit SentenceReader(std::string_view text) : phrases(phrases_of(text)) {}

  [[nodiscard]] bool at_end() const { return next == phrases.size(); }
  [[nodiscard]] bool sees(std::string_view words) const {
    return spelt_by(std::span(phrases).subspan(next), words) > 0;
  }

  /// Returns one of `phrases` as a name, with the words after it.
  [[nodiscard]] Name as_name(const Phrase& phrase) const;

  /// Each of these passes over what it finds, and returns its first phrase. It returns null if something else is next.
  template <class Kind>
  const Phrase* take() {
    return !at_end() && std::holds_alternative<Kind>(phrases[next].meaning) ? &phrases[next++] : nullptr;
  }
  const Phrase* take(Link link);
  const Phrase* take(std::string_view words);

  bool fail(std::string message);
  bool conflict(const Phrase& a, const Phrase& b, const char* why);
  bool expected(const std::string& what, const std::string& advice = example);

  std::vector<Phrase> phrases;
  std::size_t next = 0;
  std::string error;
};

/// Whether a move, or the `then` before one, is next.
bool sees_move(SentenceReader& reader);

/// Reads up to the next move or the end, and adds to `names`. A composition that a move leads to may lack a size.
[[nodiscard]] bool read_composition(SentenceReader& reader, bool is_opening, std::vector<Name>& names,
                                    Composition& composition);

}  // namespace auteur
