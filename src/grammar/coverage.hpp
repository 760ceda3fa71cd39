// The set-ups that cover a conversation among people who stay put: the film-maker's triangle system. Both directors
// plan them here. Nothing here allocates.
#pragma once
#include "grammar/manner.hpp"
#include "picture/picture.hpp"

namespace auteur {

/// One set-up, before a place is found for it. Its actors are indices into those of the scene.
struct Cover {
  enum class Kind { master, two_shot, over_the_shoulder, single, close_up, entrance };
  /// The close set-ups, from the start of a scene to its height.
  static constexpr std::array stages{Kind::over_the_shoulder, Kind::single, Kind::close_up};

  /// The index of the stage that suits a scene which has built this far.
  static int stage_at(double tension) {
    return std::min(static_cast<int>(tension * stages.size()), int{stages.size()} - 1);
  }

  [[nodiscard]] std::string_view name() const;
  [[nodiscard]] bool is_of_a_group() const { return kind == Kind::master || kind == Kind::two_shot; }

  Kind kind = Kind::master;
  int on = 0;       ///< Whose face it favours.
  int toward = -1;  ///< Whom that one is talking with, if anyone.
  Inflection inflection{};
  bool operator==(const Cover&) const = default;
};

/// The frame's height at the face, in metres for a person, that suits a scene which has built this far.
double frame_for(double tension);

/// The metres that a frame gains in height if the actor's head is larger than a person's.
double room_for_big_head(const ActorState& actor);

/// Where a cover's camera stands, and what it frames.
struct Tripod {
  /// The cost of showing one flaw for a second, on the scale of the cost of a cut.
  static constexpr double flaw_cost = 0.3;

  Pose pose;
  double fov_y = 0;
  dvec2 screen{};    ///< Where the eyes of the one whom it is on are.
  double size = 0;   ///< That one's height over the frame's.
  double flaws = 0;  ///< How far it is from the ideal. At 1, an editor would send it back.
};

/// Where and how a conversation is filmed.
struct Gathering {
  std::span<const ActorState> actors;  ///< Everyone nearby, who may be in the way.
  std::span<const int> group;          ///< Those who are in the conversation.
  double aspect = 1;
  std::optional<double> fov_y{};  ///< The one lens to use, in place of the usual few.
  /// The master's place. Every other set-up keeps to that side of its own line, and a new master stays near it.
  std::optional<dvec3> audience{};
};

/// Returns the best place that about so many queries can find, or nothing if there is no room for the set-up.
std::optional<Tripod> place_cover(const Cover& cover, const Gathering& gathering, const World& world, int queries);

}  // namespace auteur
