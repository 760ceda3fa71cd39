// Events tell the directors what happens in the story. They follow Hornung 2003, section 4.2.1.
#pragma once
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "auteur/space.hpp"

namespace auteur {

/// Names an actor of one Stage. The default names nobody, and so does the id of a removed actor.
struct ActorId {
  std::uint32_t index = 0, generation = 0;
  bool operator==(const ActorId&) const = default;
};

/// Names an event of one Stage, until a few seconds after the event ends. The default names none.
struct EventId {
  std::uint32_t index = 0, generation = 0;
  bool operator==(const EventId&) const = default;
};

/// The kind of scene that an event belongs in.
enum class Scenery { dialogue, action, both };
/// Whether an event is something done, something thought or felt, or a state that someone is in.
enum class ActionKind { physical, mental, predicate };

/// How something is done. Each number is from -1 to 1. The style fills in what is left out, from the action's word.
struct Manner {
  std::optional<Scenery> scenery{};
  std::optional<ActionKind> kind{};
  std::optional<double> closeness{};    ///< -1 is done at a distance, and 1 close up.
  std::optional<double> might{};        ///< At -1 the subject is isolated or humiliated, and at 1 mighty.
  std::optional<double> involvement{};  ///< How strongly the audience should feel the event.
  std::optional<double> agitation{};    ///< -1 is calm, and 1 hectic.
  std::optional<double> excitement{};   ///< -1 is grave, and 1 tense.
};

/// Something that an actor does, over a span of time.
struct Event {
  std::string action;  ///< A word such as "say" or "attack". A word that the style lacks is neutral and physical.
  ActorId subject;     ///< The actor who does it.
  std::vector<ActorId> targets{};  ///< Up to seven actors that it is done to. The line of action runs to the first.
  /// When the event starts, on the stage's clock. Announcing it early lets the camera be there first.
  double start = 0;
  double end = std::numeric_limits<double>::infinity();  ///< When it ends. By default it lasts until concluded.
  double importance = 0.5;                               ///< How much the event matters, from 0 to 1.
  Manner manner{};
  /// The name of the anchor that the event is about, such as "sword": the subject's, or else the first target's that
  /// has one. Shots of that actor then frame the anchor in place of its head.
  std::string anchor{};
  /// The place that the event is about, such as where a blow lands. It is used as an anchor of the actor nearest to it,
  /// unless `anchor` names one.
  std::optional<Vec3> point{};
  /// The direction of the action, such as that of a throw. It is the line of action if the event has no target.
  std::optional<Vec3> direction{};
};

}  // namespace auteur
