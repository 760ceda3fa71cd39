// A shot sentence as a value, whose actors are still names. The language is that of Galvane et al. 2014, figure 3.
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
enum class Ground { fore = -1, back = 1 };

/// What a sentence says of one actor, or of one group.
struct Mention {
  std::optional<ShotSize> size{};
  std::optional<float> profile{};  ///< The camera's bearing, as in Vantage.
  std::optional<ScreenPlace> place{};
  std::optional<Ground> ground{};
};

struct Name {
  /// As a name's `mention`: the one through whose eyes a POV looks.
  static constexpr int viewer = -1;

  std::string text;
  int mention = 0;  ///< An index into the sentence's mentions, or `viewer`.
  int word = 0;     ///< Where it stands in the sentence, counting from 1.
};

struct Sentence {
  [[nodiscard]] bool is_pov() const { return names.front().mention == Name::viewer; }

  Angle angle = Angle::level;
  std::vector<Name> names;                    ///< All different, in order. A viewer comes first.
  Few<Mention, Shot::max_subjects> mentions;  ///< At least one. Only a POV may lack the first one's size.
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
