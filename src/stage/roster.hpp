// What a Stage holds, for the rest of the runtime to read.
#pragma once
#include <functional>
#include <string>
#include <vector>

#include "auteur/presence.hpp"
#include "geometry/ring.hpp"
#include "geometry/vacancies.hpp"
#include "stage/body.hpp"
#include "stage/snap_filter.hpp"
#include "stage/story.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// Where an actor's feet were and which way it faced, in radians.
struct Footing {
  double time = 0;
  dvec3 feet{};
  double yaw = 0;
};

/// A named point of an actor.
struct Anchor {
  std::string name;
  dvec3 offset{};  ///< The point's place from the feet, in the body's own axes.
};

struct Actor {
  /// The distance between the places of a trail, as a share of the actor's height.
  static constexpr double trail_spacing = 0.15;

  /// Interpolates the recent past. Beyond the stage's own time, `now`, an actor that was placed then carries on.
  [[nodiscard]] Footing footing_at(double time, double now) const;

  /// Returns where a named point is now, or nothing if the actor is absent or has no such point.
  [[nodiscard]] std::optional<dvec3> anchor(std::string_view anchor_name) const;

  std::string name;
  std::uint32_t generation = 0;  ///< Odd while the actor exists.
  bool present = false;
  std::uint32_t entrances = 0, teleports = 0;
  Body body;
  double full_height = 0;  ///< Follows the height up at once and down slowly, so that a crouch does not change it.
  double scale = 1;        ///< As ActorHistory::scale.
  std::vector<Anchor> anchors;
  SnapFilter snaps;
  Ring<Footing, 64> recent;  ///< Its last places, less their snaps.
  Ring<dvec3, 32> trail;     ///< Places that its chest has passed through, and so are free.
};

inline Footing Actor::footing_at(double time, double now) const {
  const bool carries_on = time > now && recent[0].time == now && recent.size() > 1;
  if (time >= recent[0].time && !carries_on) return {time, recent[0].feet, recent[0].yaw};
  for (int age = 1; age < recent.size(); ++age) {
    const Footing& before = recent[age];
    if (before.time > time) continue;
    const Footing& after = recent[age - 1];
    const double share = (time - before.time) / (after.time - before.time);
    return {time, before.feet + (after.feet - before.feet) * share,
            before.yaw + wrap_angle(after.yaw - before.yaw) * share};
  }
  return recent[recent.size() - 1];
}

/// Where an actor is, in brief. An Actor takes kilobytes, so a search of a crowd reads these instead.
struct Spot {
  dvec3 feet{std::numeric_limits<double>::infinity()};  ///< An absent actor is infinitely far away.
  double bulk = 0;                                      ///< No length of the body is greater, even on a diagonal.
};

inline constexpr const char* no_such_actor = "the actor was removed, or is not of this stage";

struct Roster {
  static const Roster& of(const Stage& stage) { return *stage.roster_; }
  static Roster& to_edit(Stage& stage) { return *stage.roster_; }

  /// Null for a stale id.
  [[nodiscard]] const Actor* find(ActorId id) const {
    const bool live =
        id.index < actors.size() && id.generation % 2 == 1 && actors[id.index].generation == id.generation;
    return live ? &actors[id.index] : nullptr;
  }

  /// Brings an actor's spot up to date. Call it after adding the actor, or changing its body or its presence.
  void note_spot(std::size_t index);

  std::vector<Actor> actors;
  std::vector<Spot> spots;  ///< One for each of `actors`.
  Vacancies vacancies;      ///< The indices of removed actors.
  Story story;
  Axes axes;      ///< The conventions that the host last gave.
  Bridge bridge;  ///< All that is here has been converted by it.
  /// For a take, whose future is known: the actor of this index at a time of the stage, or nothing while it is absent.
  std::function<std::optional<Presence>(std::uint32_t actor, double time)> script;
  double time = 0, last_step = 0;
};

}  // namespace auteur
