// What a solver maximises, and what that costs it. Places are relative to the probe's origin.
#pragma once
#include <cstdint>

#include "geometry/random.hpp"
#include "picture/screen_goals.hpp"
#include "world/probe.hpp"

namespace auteur {

/// The five numbers that are searched for (Burelli 2012, figure 3.9).
struct Viewpoint {
  vec3 eye{};
  Bearing aim{};
  bool operator==(const Viewpoint&) const = default;
};

/// The box that the eye may be in.
struct Bounds {
  [[nodiscard]] vec3 size() const { return max - min; }
  [[nodiscard]] vec3 centre() const { return (min + max) / 2.F; }
  [[nodiscard]] vec3 nearest(const vec3& point) const { return glm::clamp(point, min, max); }
  [[nodiscard]] vec3 any(Random& random) const { return centre() + random.in_cube() * size() / 2.F; }

  vec3 min{}, max{};
};

enum class Fitness {
  screen_goals,  ///< Burelli 2012, equation 3.6, of all the shot's goals.
  occlusion,     ///< Burelli and Yannakakis 2010, equation 1, of its Visibility goals. The aim does not matter.
};

/// How one subject appears from a viewpoint.
struct Appearance {
  float size = 0;           ///< The longer side of its picture over the frame's, or 0 if it is out of frame.
  float in_frame = 0;       ///< The share of it that is inside the frame.
  float seen = 0;           ///< The share that is also unoccluded.
  vec2 screen{};            ///< Where its head is, from -1 to 1. Set only for a ScreenPosition goal.
  std::uint8_t hidden = 0;  ///< A bit for each point of its Outline that is occluded.
};

/// One moment of a problem, with an allowance of evaluations. It is cheap to make, and refers to its arguments.
class Problem {
 public:
  static constexpr int group = Shot::max_subjects, max_terms = Shot::max_goals + Shot::max_subjects;

  /// A subject, or the group as one.
  struct Mark {
    Bounds box;  ///< Around the part that should be seen.
    vec3 head{}, facing{};
    float shown = 1;                       ///< That part's share of the height.
    bool framed = false, sighted = false;  ///< Whether a goal depends on its picture, and on rays to it.
  };
  /// A goal, bound to one mark. The weights add up to 1.
  struct Term {
    const Goal* goal = nullptr;
    int mark = 0;
    float weight = 0;
    vec3 direction{};  ///< Of a Vantage: equation 3.1's H in x and z, and its V in y.
  };
  struct Evaluation {
    float fitness = 0;                      ///< From 0 to 1.
    std::array<float, max_terms> scores{};  ///< For each term. Fitness::occlusion leaves the rest unset.
    std::array<Appearance, group + 1> marks{};
  };

  /// Of the cast, only `count`, the crowd and the forecasts' first step are read. Goals on absent subjects are left
  /// out.
  Problem(const Shot& shot, const Cast& cast, Probe& probe, const Bounds& bounds, int evaluations,
          Fitness fitness = Fitness::screen_goals);

  /// Whether the allowance and the probe can both pay for one evaluation, after so many rays for proposals.
  [[nodiscard]] bool affords(int rays = 0) const {
    return spent_ + rays + price_ <= allowed_ && probe_->left() >= rays + rays_;
  }
  void allow(int further_evaluations) { allowed_ += std::int64_t{further_evaluations} * price_; }
  /// Gives up one evaluation of the allowance, unused.
  void forgo() { spent_ += price_; }
  /// Those made so far, with the rays for proposals at the rate of an evaluation's own rays.
  [[nodiscard]] double evaluations() const { return static_cast<double>(spent_) / price_; }
  [[nodiscard]] int rays_per_evaluation() const { return rays_; }

  /// Costs one evaluation, always. It sends no more rays once the fitness cannot exceed `to_beat`, and then
  /// gives a fitness that is too high but no more than that.
  Evaluation evaluate(const Viewpoint& viewpoint, float to_beat = -1);
  /// For a proposal: how far the view is clear along a unit vector, up to `length`. Costs one ray.
  float reach(const vec3& from, const vec3& direction, float length);

  [[nodiscard]] const Shot& shot() const { return *shot_; }
  [[nodiscard]] const Cast& cast() const { return *cast_; }
  [[nodiscard]] const dvec3& origin() const { return probe_->origin; }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  [[nodiscard]] Fitness fitness() const { return fitness_; }
  [[nodiscard]] const Few<Term, max_terms>& terms() const { return terms_; }
  [[nodiscard]] const Mark& mark(int index) const { return marks_[index]; }
  /// Half the frame, at one metre.
  [[nodiscard]] const vec2& half() const { return half_; }
  /// The box of a term whose goal is a Region.
  [[nodiscard]] Bounds region(const Term& term) const;

 private:
  void set_marks();
  void add_terms(const Goal& goal);
  [[nodiscard]] float score(const Term& term, const vec3& eye, const Appearance& appearance) const;
  void picture(const Viewpoint& viewpoint, Evaluation& evaluation) const;
  void sight(int subject, const vec3& eye, Appearance& appearance);

  const Shot* shot_;
  const Cast* cast_;
  Probe* probe_;
  Bounds bounds_;
  Fitness fitness_;
  vec2 half_;
  std::array<Mark, group + 1> marks_{};
  Few<Term, max_terms> terms_;
  int rays_ = 0, price_ = 1;              // Of one evaluation.
  std::int64_t allowed_ = 0, spent_ = 0;  // In rays.
};

/// A body as an actor that stands still, for a Cast that is filled by hand. The origin is the world's.
ActorForecast standing_forecast(const Body& body);

}  // namespace auteur
