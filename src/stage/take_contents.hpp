// What a Take holds, for the files that implement it.
#pragma once
#include "auteur/take.hpp"
#include "world/bridge.hpp"

namespace auteur {

/// One actor of a take.
struct TakenActor {
  ActorId id;  ///< The actor's id on the recorded stage.
  BodyKind kind = BodyKind::person;
  double scale = 1;
  std::string team{};
  std::vector<Take::Key> keys{};
  std::vector<Body> bodies{};  ///< One for each key, or none if the keys say all that there is.
  Take::Anchors anchors{};
};

struct TakeContents {
  static const TakeContents& of(const Take& take) { return *take.contents_; }

  std::vector<std::string> names;
  std::vector<TakenActor> actors;
  std::vector<Event> events;
  std::vector<std::string> beats;
  std::optional<double> start;
  double end = 0;
  Axes axes;      ///< The recorded stage's latest.
  Bridge bridge;  ///< The recorded stage's latest.
};

}  // namespace auteur
