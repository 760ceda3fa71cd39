// A story for a take that came without one.
#pragma once
#include <map>

#include "auteur/take.hpp"
#include "auteur/world.hpp"
#include "picture/picture.hpp"

namespace auteur {

/// Everyone who is present at a time, in order of their index.
std::vector<ActorState> actors_at(const Take& take, double time);

/// The seconds between two looks at a take.
inline constexpr double inference_interval = 0.25;

/// Who chases, approaches, faces or talks to whom at a time, in sight of each other, and else who moves.
std::vector<Event> actions_at(const Take& take, double time, const World& world);

/// Joins the actions of one look after another into events.
class Inference {
 public:
  void add(std::vector<Event> actions);
  /// Those that last long enough to be meant, in order of start.
  [[nodiscard]] std::vector<Event> events() const;

 private:
  std::vector<Event> events_;
  std::map<std::uint32_t, std::size_t> latest_;  // Each actor's event.
};

}  // namespace auteur
