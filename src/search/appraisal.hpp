// What a path of the camera costs: first what is free to know, then what takes queries.
#pragma once
#include <limits>

#include "picture/objective.hpp"
#include "world/probe.hpp"

namespace auteur {

inline constexpr float no_bound = std::numeric_limits<float>::infinity();

/// The room that the camera likes to have around it, in metres.
inline constexpr float clearance = 0.31F;

class RecentAnswers;

struct Path {
  Ahead<vec3> eye{};
  float price = 0;               ///< Its cost if nothing is in the way, and so a lower bound.
  float unframed = 0;            ///< The part of the price that is for subjects out of frame.
  PerSubject<float> in_frame{};  ///< At its end.
};

/// How closely paths are examined, so that a small budget still compares several.
struct PathSampling {
  static PathSampling within(int queries, bool avoid_obstacles);

  int stride = 1;  ///< Steps between the places examined.
  bool both_sides = true, checks_room = true, avoids_obstacles = true;
  RecentAnswers* memory = nullptr;  ///< With none, every question is put to the level.
};

struct Verdict {
  float cost = no_bound;
  float hindrance = 0;   ///< The part of the cost that the level causes.
  float least_seen = 1;  ///< Of any subject that should be in full view, at any step.
  float lead_seen = 1;   ///< The same, of the leading subject.
};

/// Sets the price of `path.eye`, on top of `effort`. It stops adding once that reaches `bound`.
void price(const Objective& objective, Path& path, float effort = 0, float bound = no_bound);

/// Adds what the level costs to a priced path. Gives up, with no cost, as soon as that reaches `bound`.
Verdict appraise(Probe& probe, const Objective& objective, const Path& path, const PathSampling& sampling, float bound);

}  // namespace auteur
