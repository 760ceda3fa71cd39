// What happens in the story. After Hornung 2003, section 4.2.1.
#pragma once
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace auteur {

/// Names an actor of one Stage. The default names nobody, and so does the id of a removed actor.
struct ActorId {
  std::uint32_t index = 0, generation = 0;
  bool operator==(const ActorId&) const = default;
};

/// Names an event of one Stage, until a few seconds after it ends. The default names none.
struct EventId {
  std::uint32_t index = 0, generation = 0;
  bool operator==(const EventId&) const = default;
};

enum class Scenery { dialogue, action, both };
enum class ActionKind { physical, mental, predicate };

/// How something is done, each from -1 to 1. The style fills in what is left out, from the action's word.
struct Manner {
  std::optional<Scenery> scenery{};
  std::optional<ActionKind> kind{};
  std::optional<double> closeness{};    ///< From done at a distance to done close up.
  std::optional<double> might{};        ///< From isolated or humiliated to mighty.
  std::optional<double> involvement{};  ///< How much the audience should feel it.
  std::optional<double> agitation{};    ///< From calm to hectic.
  std::optional<double> excitement{};   ///< From grave to tense.
};

struct Event {
  std::string action;  ///< A word such as "say" or "attack". One that the style lacks is a neutral physical action.
  ActorId subject;
  std::vector<ActorId> targets{};  ///< Up to seven. The line of action runs to the first.
  double start = 0;                ///< On the stage's clock. Announcing an event early lets the camera be there first.
  double end = std::numeric_limits<double>::infinity();
  double importance = 0.5;  ///< From 0 to 1.
  Manner manner{};
};

}  // namespace auteur
