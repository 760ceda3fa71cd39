// The set-ups on offer to the live director and the editor, and the neurons that choose among them (Hornung 2003,
// section 4.5).
#pragma once
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "auteur/style.hpp"
#include "grammar/sentence.hpp"
#include "settings/style_keys.hpp"
#include "story/analyser.hpp"

namespace auteur {

class Section;

/// A setting's value at each key frame, or one for all of them, or none.
struct Keys {
  /// `place` counts key frames, with fractions between them.
  [[nodiscard]] std::optional<double> at(double place) const;

  std::vector<double> values;
};

/// One entry of the shot library: when it suits, and where it puts the camera.
struct Recipe {
  enum class Placement { spherical, two_subject, sentence };
  enum class Focus { subject, target, all };
  /// The names that a recipe's sentence may use.
  static constexpr std::array<std::string_view, 3> roles{"subject", "target", "all"};

  /// Where a moment of the shot lies among its key frames.
  [[nodiscard]] double key_place(double seconds) const;

  /// The real seconds before which the shot is not cut away from. A sentence's moves are fitted to them.
  [[nodiscard]] double least_length() const;

  std::string name, shot_class, neuron;
  std::vector<std::string> favours, shuns;  ///< Classes of the shot before.
  Scenery scenery = Scenery::both;
  std::optional<ActionKind> kind;
  double min_actors = 1, min_importance = 0, max_speed = 1e6, max_separation = 1e6;
  double appeal = 1;

  Placement placement = Placement::spherical;
  Focus focus = Focus::subject;
  Sentence sentence;
  std::vector<double> key_times;
  Keys size{{static_cast<double>(ShotSize::fs)}};  ///< Indices into the table of sizes.
  Keys bearing, elevation, screen_x, screen_y, other_screen_x, other_screen_y, fov_y;
  double other_weight = 0;  ///< Of seeing the other party of a spherical shot.
  double settle_time = 1, min_length = 0, time_scale = 1;
  double roll = 0, handheld = 0;  ///< Degrees.
};

struct ShotLibrary : Analyser {
  /// That of styles/live.toml.
  static std::shared_ptr<const ShotLibrary> standard();

  std::map<std::string, Neuron, std::less<>> neurons;
  std::vector<Recipe> recipes;
  bool has_standard_shots = true;
  /// Whether the live director plans the set-ups of a conversation. It does not if a style has shots of its own for
  /// talk.
  bool plans_coverage = true;
  StyleKeys keys;  ///< What must be read over the standard library to give this one.
};

/// Reads a style's [actions] and [live] over the library that it has.
void read_library(Section& top, Style& style);

}  // namespace auteur
