// Shot sentences, such as "MS on ann then dolly in to CU on ann". docs/shots.md gives the language.
#pragma once
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/director.hpp"

namespace auteur {

/// Composes a sentence such as "MCU on ann 3/4 left" for the actors as they stand now. It sets the shot's subjects,
/// goals, field of view, focus and transition, to suit the aspect and side that the shot already has. Of a sentence
/// with moves it composes the opening picture: a SentenceDirector plays the rest. If the sentence is refused, `shot` is
/// untouched and `error` gives the word and the cause.
[[nodiscard]] Status compose_shot(std::string_view sentence, const Stage& stage, Shot& shot, std::string& error);

/// A term of the language, for an editor to list. Its texts are in static storage.
struct Term {
  const char* kind;     ///< What it sets, such as "size" or "profile". Terms of one kind are next to each other.
  const char* words;    ///< Its usual spelling, such as "3/4 left".
  const char* meaning;  ///< Whole sentences that stand alone, as a tooltip must.
};

/// Returns the terms that a sentence is made of, without their other spellings.
[[nodiscard]] std::span<const Term> sentence_terms();

/// How well a picture meets one term of its sentence.
struct TermScore {
  /// A term that scores less than this is plainly missed.
  static constexpr double pass_mark = 0.5;

  std::string term;     ///< Such as "ann 3/4 left".
  std::string outcome;  ///< What the picture has, such as "12 degrees off".
  double score = 0;     ///< From 0 to 1.
};

/// Plays one sentence: it makes the sentence's moves, and keeps its picture composed while the actors move.
class SentenceDirector final : public Director {
 public:
  explicit SentenceDirector(const Style& style = {});
  SentenceDirector(SentenceDirector&&) noexcept;
  SentenceDirector& operator=(SentenceDirector&&) noexcept;
  ~SentenceDirector() override;

  /// Cuts to a sentence at the next update. Its moves are fitted to `seconds` of real time, or with 0 take their own
  /// time. If the sentence is refused, the last one plays on and `error` gives the word and the cause.
  [[nodiscard]] Status play(std::string_view sentence, const Stage& stage, double seconds, std::string& error);
  /// Whether the sentence's last move is over. The director then holds the last picture.
  [[nodiscard]] bool finished() const;
  /// Judges the camera's last view by each term of the picture that the sentence has reached. View::scores cannot tell
  /// of a term that gave way to another, and this does. It is empty unless the camera is filming this director's shot.
  [[nodiscard]] std::vector<TermScore> review(const Stage& stage, const Camera& camera) const;

  /// The camera refuses the shot until a sentence has been played, and once an actor in the picture has been removed.
  const Shot& direct(const Stage& stage, Camera& camera, Step step) override;
  Status set_aspect(double aspect) override;
  Status set_style(const Style& style) override;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
