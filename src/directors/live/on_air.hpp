// The library's shot that the live director has on air, and the ways to keep it there as the story moves on.
#pragma once
#include "directors/live/shot_chooser.hpp"

namespace auteur {

class OnAir {
 public:
  /// Takes the shot that the chooser last staged from `library`.
  void begin(const ShotChooser& chooser, const std::shared_ptr<const ShotLibrary>& library);

  /// What the neurons are told of a cut from this shot to one of `next`.
  [[nodiscard]] Occasion occasion_for(const Roster& roster, const Beat& next) const;

  /// Recasts the shot for a new beat, if the shot is already of its subject and suits it nearly as well as any.
  bool adopt(const Roster& roster, const Beat& next, const ShotLibrary& library, Random& random);
  /// A shot that cares for a second party takes in whoever its own subject is now concerned with.
  void take_in(const Beat& next);
  /// Moves the shot over to whoever is in the picture, when its subject has gone. It returns false if nobody is.
  bool hand_over(const LiveUpdate& update, const ShotLibrary& library);

  Staging staging;  ///< It has no recipe before the first shot, or while a conversation's coverage is on air.
  Beat beat;
  double age = 0;         ///< The real seconds since the last cut, whoever made it.
  double unseen_for = 0;  ///< The real seconds for which the shot's subject has been out of view.
  float agitation = 0;    ///< That of the most hectic beat that the shot began with or has adopted.
  bool may_change_time = false;

 private:
  std::shared_ptr<const ShotLibrary> library_;  // It keeps the recipe alive through a change of style.
  EventId dwelt_on_;                            // The last event for which time was changed, which is done once.
  Few<ActorId, 16> established_;                // Those who have been seen in a wide shot of this scene.
};

}  // namespace auteur
