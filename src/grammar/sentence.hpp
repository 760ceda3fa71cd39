// A shot sentence as a value, whose actors are still names. The language is that of Galvane et al. 2014, figure 3,
// with the moves and transitions of Ronfard et al. 2022.
#pragma once
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "auteur/shot.hpp"
#include "geometry/few.hpp"
#include "picture/sizes.hpp"

namespace auteur {

enum class Angle { level, high, low };
enum class ScreenPlace { left = -1, centre, right };
enum class ScreenHeight { bottom = -1, top = 1 };
enum class Ground { fore = -1, back = 1 };

/// What a sentence says of one actor, or of one group.
struct Mention {
  std::optional<ShotSize> size{};
  std::optional<float> profile{};  ///< The camera's bearing, as in Vantage.
  std::optional<ScreenPlace> place{};
  std::optional<Ground> ground{};
  std::optional<ScreenHeight> height{};
  bool is_shoulder = false;  ///< Whether the camera looks over this actor's shoulder, at a size that was not named.
};

struct Name {
  std::string text;
  int word = 0;          ///< Where it first stands in the sentence, counting from 1.
  std::string onward{};  ///< The name and the words just after it, which may be a mistyped term.
};

/// The place of one of a sentence's names in a composition.
struct NamedPart {
  /// As a part's `mention`: the one through whose eyes a POV looks.
  static constexpr int viewer = -1;

  int name = 0;     ///< An index into the sentence's names.
  int mention = 0;  ///< An index into the composition's mentions, or `viewer`.
};

/// The picture at one moment of a shot.
struct Composition {
  [[nodiscard]] bool is_pov() const { return parts[0].mention == NamedPart::viewer; }
  /// Returns null if the composition does not have that name.
  [[nodiscard]] const NamedPart* part_of(int name) const;

  Angle angle = Angle::level;
  Few<NamedPart, Shot::max_subjects> parts;   ///< The first leads. In a POV it is the viewer.
  Few<Mention, Shot::max_subjects> mentions;  ///< At least one. Only a POV may lack the first one's size.
  std::optional<double> fov_y{};              ///< The field of view of the lens that is named, in degrees.
  std::optional<int> focus{};                 ///< The index of the name to focus on.
};

/// A move of the camera, and the composition that it leads to.
struct CameraMove {
  enum class Verb { pan, dolly, crane, zoom, hold };
  enum class Speed { normal, slow, quick };

  /// Whether the camera leaves its place.
  [[nodiscard]] bool travels() const { return verb == Verb::dolly || verb == Verb::crane; }

  Verb verb = Verb::hold;
  Speed speed = Speed::normal;
  int rightward = 0, upward = 0, inward = 0;  ///< Each is 1, -1 for the opposite way, or 0 if it is not said.
  bool follows = false;                       ///< Whether it goes `with` its subjects, and not `to` a new picture.
  bool opens = false;                         ///< Whether it is under way when the shot begins.
  Composition to{};
};

/// The base is the opening composition.
struct Sentence : Composition {
  Transition transition = Transition::cut;
  std::vector<Name> names;  ///< All different. Those of the opening composition come first, in its order.
  std::vector<CameraMove> moves;
};

/// If the text is refused, `sentence` is untouched and `error` gives the word and the cause.
[[nodiscard]] bool parse_sentence(std::string_view text, Sentence& sentence, std::string& error);

/// The error for a name that is none of `known`. It suggests the nearest of them, or of the language's terms.
std::string unknown_name(const Name& name, std::span<const std::string_view> known);

/// An actor, and the index of the sentence's name that it plays. Several who play one name are a group.
struct Role {
  int name = 0;
  ActorId actor;
};
using Casting = Few<Role, Shot::max_subjects>;

/// Casts each name as the actor of that name. Case matters only where it tells two actors apart.
[[nodiscard]] bool cast_by_name(const Sentence& sentence, const Stage& stage, Casting& casting, std::string& error);

}  // namespace auteur
