// A sentence's actors as they stand at one moment, and how a camera would show them.
#pragma once
#include "geometry/projection.hpp"
#include "grammar/manner.hpp"
#include "grammar/sentence.hpp"
#include "grammar/toric.hpp"
#include "picture/goals.hpp"
#include "picture/proportions.hpp"

namespace auteur {

/// Where screen left and right are, and how far in and out they may go for the sake of the rest of a sentence.
inline constexpr float third = 1.F / 3, inner_third = 0.24F, outer_third = 0.6F;
/// The height on screen above which a manner does not raise the top of a head.
inline constexpr float highest_scalp = 0.94F;
/// Radians by which a profile yields to the other terms.
inline constexpr float profile_slack = plainly_off_bearing;

/// One actor. Places are relative to the arrangement's origin.
struct FramedActor {
  /// The point that is put in its place on screen: its eyes, unless it is `centred`.
  [[nodiscard]] vec3 head() const { return centred ? forecast.point(0, 0.5F) : forecast.feet[0] + forecast.head; }
  /// The frame's height, in metres, that shows it at this size.
  [[nodiscard]] float frame_for(ShotSize size) const {
    return proportions.whole * proportions.frame_height(rule_of(size)) / magnified;
  }
  /// The height on screen for its head, in a shot of this size.
  [[nodiscard]] float eye_line(const SizeRule& rule) const;
  /// Radians by which a camera at `eye` misses a bearing, in degrees.
  [[nodiscard]] float off_profile(const vec3& eye, float bearing) const {
    return std::abs(wrap_angle(yaw_of(eye - head()) - yaw - to_radians(bearing)));
  }

  ActorForecast forecast;  ///< Only its present is set.
  Proportions proportions;
  bool centred = false;  ///< As Proportions::is_centred, for its size in the sentence.
  float yaw =
      0;  ///< The yaw that a profile is measured from, in radians: the face's in a close shot, or else the body's.
  float glance = 0;                 ///< The degrees by which that is turned from the body's.
  float magnified = 1, raised = 0;  ///< An Inflection's size and height on screen.
  int subject = 0;                  ///< Its index in the shot.
  int mention = 0;
  Mention terms;
  bool grouped = false;  ///< Whether another actor shares its mention.
};

/// What a move keeps of the camera, whatever the composition that it leads to.
struct Kept {
  std::optional<dvec3> eye{};      ///< The place of a camera that only turns and zooms.
  std::optional<float> half{};     ///< Half the frame's height, at one metre.
  std::optional<float> pitch{};    ///< Radians.
  std::optional<float> heading{};  ///< The yaw in radians, for a lone subject who has no profile.
  Inflection inflection{};
};

struct Arrangement {
  /// The size of the first actor, or the one that stands in where a POV names none.
  [[nodiscard]] ShotSize size() const { return actors[0].terms.size.value_or(ShotSize::ms); }
  /// The height on screen that suits the first actor's head.
  [[nodiscard]] float eye_line() const { return actors[0].eye_line(rule_of(size())); }
  /// Whether the camera's place is given, by a viewer or by a move.
  [[nodiscard]] bool is_rooted() const { return viewer || kept.eye; }
  /// Whether several are shown, and nothing is said of where they are or which way they face.
  [[nodiscard]] bool is_loose() const;
  /// Swaps left and right in every term, for a shot from the other side of the line.
  void mirror();

  dvec3 origin{};
  Angle angle = Angle::level;
  float aspect = 1;
  float scale = 1;  ///< The lead's, by which the room that a camera needs is multiplied.
  Kept kept{};      ///< It also has the lens that the sentence names.
  std::optional<FramedActor> viewer;
  Few<FramedActor, Shot::max_subjects> actors;  ///< Those to be shown who are present. None if the lead is absent.
};

/// `casting` is in the order of the shot's subjects, and all of it is on the stage and in the composition.
Arrangement arrangement_of(const Composition& composition, const Casting& casting, const Stage& stage, double aspect,
                           const Kept& kept = {});

/// A camera's place, aim and lens.
struct Setup {
  [[nodiscard]] Projection projection(float aspect) const {
    return {stance.eye, rotation_at(stance.aim.x, stance.aim.y), dvec2(half * aspect, half)};
  }

  Stance stance;
  float half = 0;  ///< Half the frame's height, at one metre.
};

inline float half_of(float fov_y) { return std::tan(to_radians(fov_y) / 2); }

}  // namespace auteur
