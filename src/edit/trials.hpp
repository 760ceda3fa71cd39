// Trying set-ups for one shot of a film that is already cut.
#pragma once
#include "edit/dailies.hpp"

namespace auteur {

/// The means of a revision's work, which the library and the command provide in their own ways.
struct Crew {
  /// Gives the level over a span of time. It never runs out.
  std::function<std::unique_ptr<Level>(double from, double to)> level;
  /// Runs tasks to their ends, in any order.
  std::function<void(std::vector<Task>&, const Level&)> run;
};

/// Runs a task to its end, on a level that never runs out.
void finish(const Task& task, const Level& level);

/// What a set-up shows over a shot's span.
struct Trial {
  /// Whether it may be put into a film.
  [[nodiscard]] bool is_sound() const;

  SetUp set_up;
  std::optional<CameraKey> middle{};  ///< None for a camera that finds its place as it plays. Nothing is known of that.
  Edge first{}, last{};
  double cost = 0;  ///< Of a second of it, on the editor's scale.
  double seen = 1;  ///< The share of the time in which its lead is seen, or for a camera with keys, any subject.
  double held = 1;  ///< The least share of the time in which any of its subjects is in the frame.
  bool is_safe = true;
};

/// One span of the take, and the set-ups that could show it.
class Trials {
 public:
  /// The production and the crew must outlive it. Sentences are filmed with the production's seed.
  Trials(const Production& production, const Crew& crew, double from, double to);

  /// Makes a set-up fit the span: plans a mount for all of it, and films what is filmed again. If that cannot be done,
  /// it returns the cause. A sentence that no camera can film without a cut is left with no keys.
  [[nodiscard]] std::string fit(SetUp& set_up) const;
  /// The set-up has been fitted.
  [[nodiscard]] Trial view(const SetUp& set_up) const;
  /// New set-ups for the whole span, as the editor would scout them. They are found once.
  const std::vector<SetUp>& scouted();

  /// Returns whom a viewer takes a picture of the span's middle to be of, or nothing if it shows nobody.
  [[nodiscard]] std::optional<std::string> featured(const CameraKey& key, const std::vector<std::string>& subjects,
                                                    double aspect) const;
  /// Returns an actor's size in a picture of the span's middle, or nothing if it is not seen there.
  [[nodiscard]] std::optional<double> size_at_middle(const CameraKey& key, const std::string& actor) const;
  /// How far from the centre of the screen the farthest subject gets, of those whom a frame of this aspect holds.
  [[nodiscard]] double reach(const SetUp& set_up, double aspect) const;
  [[nodiscard]] double middle() const { return reel_.time_of(reel_.steps / 2); }

 private:
  [[nodiscard]] std::string film_sentence(SetUp& set_up) const;
  [[nodiscard]] std::string take_keys(SetUp& set_up) const;
  [[nodiscard]] std::function<CameraKey(double)> camera_of(const SetUp& set_up, const Style& style) const;

  const Production& production_;
  const Crew& crew_;
  double from_, to_;
  Reel reel_;
  std::unique_ptr<Level> level_;
  std::optional<std::vector<SetUp>> scouted_;
};

/// The frames of a span of time. There is at least one.
FrameSpan frames_of(const Production& production, double from, double to);

}  // namespace auteur
