// What a Take holds, for the files that implement it.
#pragma once
#include "auteur/take.hpp"
#include "stage/take_recorder.hpp"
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
  /// While the take is recording, this holds the samples, and the actors have no keys.
  std::optional<TakeRecorder> recorder;
};

// These count the memory that a value holds outside itself.
inline std::size_t bytes_in(const std::string& text) { return text.capacity() + 1; }
template <class T>
std::size_t bytes_in(const std::vector<T>& values) {
  std::size_t sum = values.capacity() * sizeof(T);
  if constexpr (requires { bytes_in(values[0]); }) {
    for (const T& value : values) sum += bytes_in(value);
  }
  return sum;
}
inline std::size_t bytes_in(const Event& event) {
  return bytes_in(event.action) + bytes_in(event.anchor) + bytes_in(event.targets);
}
inline std::size_t bytes_in(const TakenActor& actor) {
  return bytes_in(actor.team) + bytes_in(actor.keys) + bytes_in(actor.bodies);
}

}  // namespace auteur
