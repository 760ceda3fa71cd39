// Where to point the camera from a given place, in closed form.
#pragma once
#include <span>

#include "auteur/shot.hpp"
#include "stage/cast.hpp"

namespace auteur {

/// Where the group stands in a list that has each subject first.
inline constexpr int whole_group = Shot::max_subjects;

inline constexpr PerSubject<float> full_attention{1, 1, 1, 1, 1, 1, 1, 1};

/// A direction of view, as yaw (x) and pitch (y) in radians.
using Bearing = vec2;

/// The view direction, with a level horizon, that puts what lies along `sight` at `mark`: a place on the plane
/// one metre in front of the lens.
Bearing bearing_for(const vec3& sight, const vec2& mark);

/// How far to the right on screen an actor should move, for each unit of room to look into, seen along `sight`.
inline float look_shift(const vec3& facing, const vec3& sight) {
  return (facing.x * sight.z - facing.z * sight.x) / (std::sqrt(squared(sight.x) + squared(sight.z)) + 1e-3F);
}

/// What a shot asks of the aim.
class ScreenGoals {
 public:
  /// `half` is half the frame at one metre; each weight is multiplied by `scale`.
  void set(const Shot& shot, const Cast& cast, const vec2& half, float scale);

  /// Aims from `eye` at subjects whose feet are at `feet`. Screen positions are met as nearly as they can be, and
  /// then yield as little as brings the others into the frame, each by its share of `attention`.
  [[nodiscard]] Bearing aim(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye,
                            const PerSubject<float>& attention) const;

  /// The weighted, squared misses of the ScreenPosition goals under the best aim. Also gives each subject's share
  /// `in_frame`: 1 well inside it, and sloping on down outside it to guide a search.
  [[nodiscard]] float cost(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye,
                           PerSubject<float>& in_frame) const;

  /// Whether the aim can fail to meet its goals, so that they bear on where to stand.
  [[nodiscard]] bool constrains_position() const { return parts_ > 1; }
  /// Whether anyone but the leading subject has a place on screen.
  [[nodiscard]] bool has_rival_marks() const { return rival_marks_; }

  /// The subject that a point-of-view shot looks at, else 0. In such a shot the leading subject only carries the
  /// camera: it has no Visibility or ScreenPosition goal, and another has both.
  [[nodiscard]] int looked_at() const { return looked_at_; }

  /// A subject's ScreenPosition goals, merged.
  struct Mark {
    vec2 screen{};  ///< Where the head should be.
    vec2 weight{};  ///< For each axis; 0 where it is free.
    float look_room = 0;
    bool shown = false;
  };
  [[nodiscard]] const Mark& mark(int subject) const { return marks_[subject]; }

 private:
  struct Sightings {
    std::array<Bearing, Shot::max_subjects + 1> wanted;  // The aim that each mark wants.
    PerSubject<Bearing> heads;
  };

  void add_mark(int index, const ScreenPosition& place, float weight);
  [[nodiscard]] int find_looked_at(const Shot& shot) const;
  Bearing aim(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye, const PerSubject<float>& attention,
              Sightings& sightings) const;
  [[nodiscard]] Bearing balance(const Cast& cast, const PerSubject<vec3>& feet, const vec3& eye,
                                std::span<Bearing> wanted) const;

  std::array<Mark, Shot::max_subjects + 1> marks_{};  // The last is the group's.
  vec2 half_{}, half_angle_{};
  int parts_ = 0, looked_at_ = 0;
  bool rival_marks_ = false;
};

}  // namespace auteur
