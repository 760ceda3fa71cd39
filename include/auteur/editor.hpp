#pragma once
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/edit.hpp"
#include "auteur/style.hpp"
#include "auteur/take.hpp"
#include "auteur/world.hpp"

namespace auteur {

/// What an Editor is to make of a take.
struct EditRequest {
  std::optional<double> from{};  ///< The start of the span to cut, on the take's clock. By default it is the take's.
  std::optional<double> to{};    ///< The end of that span. By default it is the take's.
  /// The actor whom the film is about, such as the player. The film leaves it only for something very important.
  std::optional<ActorId> subject{};
  std::optional<double> highlights{};  ///< Keeps only the best moments, which last this many seconds in all: 1 or more.
  std::optional<double> pace{};        ///< The usual length of a shot, from 1 to 60 s, in place of the style's.
  double slow_motion = 1;              ///< The speed at which a decisive moment is shown, from 0.05 to 1.
  bool second_angle = false;           ///< Whether the most decisive moment is then shown again, from elsewhere.
  /// The most World queries that the whole job may take. Fewer give a plainer film sooner. By default it has no limit.
  std::optional<std::int64_t> max_queries{};
  double frame_rate = 60;  ///< Cuts fall on frames of this rate, from 1 to 1,000 a second.
  std::uint64_t seed = 0;  ///< The same build, input and seed give the same edit, however the work is spread.
  /// Cameras that were placed by hand, each with a name and keys that have no cut among them. The editor may choose
  /// them, and a note may ask for one.
  std::vector<SetUp> cameras{};
  std::string scene{};          ///< A name for the scene, which the edit keeps for messages.
  std::optional<Box> bounds{};  ///< The box round the level. An edit whose level had a very different one is refused.
};

/// Cuts a span of a Take into an Edit (Galvane et al. 2014). It is a job that the game advances a little at a time, on
/// any one thread. It keeps its own copy of the span, so the game goes on recording meanwhile.
class Editor {
 public:
  static constexpr int min_budget = 256;

  Editor();
  Editor(Editor&&) noexcept;
  Editor& operator=(Editor&&) noexcept;
  ~Editor();

  /// Starts a job, in place of any other. If it is refused, the editor is untouched and `error` gives the cause.
  Status begin(const Take& take, const EditRequest& request, const Style& style, std::string& error);
  /// Works on the job, and makes no more than `budget` queries, which must be `min_budget` or more. The level is taken
  /// to have been as it is now throughout the span.
  Status advance(const World& world, int budget);

  // The next three calls revise a film. Each does all its work at once, with as many queries as that takes. If one is
  // refused, the editor is untouched and `error` gives the cause.

  /// Takes up a kept edit, in place of any job. Shots are framed again if the take's motion or the style's aspect has
  /// changed. The frame rate is the edit's own, and the request's span only adds to the edit's.
  Status resume(const World& world, const Take& take, const Edit& edit, const EditRequest& request, const Style& style,
                std::string& error);
  /// Changes one shot of a finished film, and at most the two beside it. A note is a shot's number or name, a colon,
  /// and what is wanted, such as "7: closer". docs/edits.md lists the words.
  Status note(const World& world, std::string_view note, std::string& error);
  /// Cuts again the shots of a finished film that lie mostly between two times of the take, with the request's seed.
  /// It leaves those that are locked or pinned.
  Status recut(const World& world, double from, double to, std::string& error);
  /// What the last of those calls did, and what it could not mend, as a sentence on each line.
  [[nodiscard]] const std::string& remarks() const;

  /// Whether there is nothing left to do.
  [[nodiscard]] bool finished() const;
  /// The share of the job that is done, from 0 to 1.
  [[nodiscard]] double progress() const;
  /// The World queries that the job has made so far.
  [[nodiscard]] std::int64_t queries() const;
  /// Returns the best film so far, which covers the whole request at any time after `begin`. Where no better shot has
  /// been found yet, a camera follows whoever matters most.
  [[nodiscard]] Edit edit() const;
  /// The editor's copy of the span, to play the edit from.
  [[nodiscard]] const Take& take() const;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace auteur
