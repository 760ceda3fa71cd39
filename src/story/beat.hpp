// An event as a director weighs it: with its manner filled in, and only the actors who are there.
#pragma once
#include <map>

#include "auteur/shot.hpp"
#include "geometry/few.hpp"
#include "stage/roster.hpp"

namespace auteur {

using Company = Few<ActorId, Shot::max_subjects>;

/// The usual manner of each action word.
using Manners = std::map<std::string, Manner, std::less<>>;

/// The order of the numbers of a beat's manner, which are also the inputs of a shot's neuron.
enum ShotInput { by_closeness, by_might, by_involvement, by_agitation, by_excitement, by_coherence };

struct Beat {
  [[nodiscard]] float agitation() const { return manner[by_agitation]; }

  EventId event;   ///< None in a lull.
  Company actors;  ///< The subject comes first.
  double start = 0, end = 0;
  float priority = 0;
  Scenery scenery = Scenery::action;
  ActionKind kind = ActionKind::physical;
  std::array<float, by_coherence + 1> manner{};
  bool decisive = false;  ///< Whether it ends in a climax.
};

inline bool is_fight(const Beat& beat) {
  constexpr float hectic = 0.75F;
  return beat.scenery == Scenery::action && beat.agitation() >= hectic;
}

/// Null while the actor is absent.
inline const Actor* on_stage(const Roster& roster, ActorId id) {
  const Actor* actor = roster.find(id);
  return actor != nullptr && actor->present ? actor : nullptr;
}

/// The subject and those of the targets who are there, each once.
Company company_of(const Event& event, const Roster& roster);

/// Fills in the scenery, kind and manner: as given, or else as is usual for the action.
void characterise(Beat& beat, std::string_view action, const Manner& given, const Manners& manners);

/// How far two events are of one scene, from 0 to 1 (Hornung 2003, figure 4.7).
float coherence(const Company& first, const Company& second);

/// Seconds: 1 when hectic, and 4 when calm (section 4.5.1).
inline double least_shot_length(double agitation) { return 1 + 3 * (1 - agitation) / 2; }

}  // namespace auteur
