#pragma once
#include "camera/free/proposals.hpp"
#include "search/recent_answers.hpp"

namespace auteur {

struct PlanRequest {
  Course wanted{};              ///< Where the shot would put the camera in the open.
  std::optional<Course> guide;  ///< A way round the level, when the subject is out of sight.
  bool avoid_obstacles = true;
  bool bound_to_guide = false;  ///< The guide takes the place of the wanted course, even where it leads out of sight.
};

/// Chooses the camera's course at each tick, and keeps it unless another is clearly better.
class Planner {
 public:
  /// After a cut, or for a new shot: holds `arm`, from the leading subject's chest.
  void begin(const vec3& arm);
  /// Looks again at a scene that seemed settled.
  void wake() { calm_ = 0; }
  /// Moves what it remembers along with the lift or vehicle that carries the camera.
  void carry(const dvec3& by) { last_origin_ += by, memory_.carry(by); }

  /// The acceleration to keep until the next tick.
  vec3 plan(Probe& probe, const Objective& objective, const Rig& rig, const PlanRequest& request, Random& random);

  /// Whether the level was in the way of the course that the last plan began with.
  [[nodiscard]] bool is_hindered() const { return hindered_; }
  /// What was last considered.
  [[nodiscard]] const Proposals& rivals() const { return proposals_; }
  [[nodiscard]] const Course& course() const { return course_; }
  /// Where it is heading, from the leading subject's chest.
  [[nodiscard]] const vec3& arm() const { return course_[1]; }

 private:
  class Contest;
  using Rollouts = std::array<Rollout, most_proposals>;

  void carry_forward(const Rig& rig, const Course& wanted);
  [[nodiscard]] Course as_before(const Rig& rig, const dvec3& origin) const;
  void propose_escapes(Probe& probe, const Cast& cast, const Rig& rig, const Course& wanted);
  void search(Contest& contest, Probe& probe, const Objective& objective, const Rig& rig, const PlanRequest& request,
              Random& random);

  Course course_{}, last_wanted_{};
  Ahead<vec3> last_pivot_{};
  dvec3 last_origin_{};
  bool fresh_ = true, on_wanted_ = false, wanted_is_best_ = false, content_ = false, hindered_ = false;
  int calm_ = 0;  // Ticks since the subjects, the shot or the course last changed.
  float last_cost_ = 0;
  RecentAnswers memory_;
  // Scratch space, kept so that it is not cleared at every tick.
  Proposals proposals_;
  Rollouts rollouts_;
};

}  // namespace auteur
