// What a game logs besides its take: the player's stays in its areas, and what kind of thing each actor is.
#pragma once
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "files/table.hpp"

namespace auteur {

/// m from the avatar's feet to an object's. Beyond this, the object is far.
inline constexpr double far_distance = 12;
/// The kind of the player's own actor.
inline constexpr std::string_view avatar_kind = "avatar";

/// One visit to an area, or one task.
struct AreaStay {
  double start = 0, end = 0;   ///< s.
  std::string area;            ///< Its kind, in the game's own word.
  std::vector<double> play{};  ///< One for each of the log's statistics.
};

struct AreaLog {
  std::vector<std::string> statistics;  ///< Their names, as the columns are headed but without any "play." in front.
  std::vector<AreaStay> stays;          ///< In order of start. They do not overlap.
};

/// From the columns start,end,area. Every other column is a play statistic. Throws InputError.
AreaLog read_areas(Table& table);

struct ObjectKind {
  std::string kind;
  std::optional<double> radius{};  ///< m, for what is not shaped like a person: a platform, say.
};

/// By the actor's name. One file serves every take of a game, so a take need not have them all.
using ObjectKinds = std::map<std::string, ObjectKind, std::less<>>;

/// From the columns actor,kind and perhaps radius. Throws InputError.
ObjectKinds read_kinds(Table& table);

}  // namespace auteur
