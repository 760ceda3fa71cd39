// Courses worth rolling out.
#pragma once
#include "camera/polyline.hpp"
#include "geometry/random.hpp"

namespace auteur {

inline constexpr int most_proposals = 16;
using Proposals = Few<Course, most_proposals>;

Course blend(const Course& from, const Course& to, float share);

/// The course, but leading round the subject wherever a straight line to it would pass too close.
Course by_way_of_arc(const Rig& rig, Course course);

/// Part of the way to the wanted course, and staying as the camera is.
void propose_easing(const Rig& rig, const Course& current, const Course& wanted, Proposals& proposals);

/// Round the subject to a wanted course that lies well to one side, or both ways if it lies opposite.
void propose_arcs(const Rig& rig, const Course& wanted, Random& random, Proposals& proposals);

/// Along the way that the leading subject has come, which is known to be free, at a few distances up to `range`.
void propose_trail(const Rig& rig, const Polyline& trail, float range, Proposals& proposals);

/// The course, pulled in wherever the level comes between it and the subject. Three queries.
Course shortened(Probe& probe, const Rig& rig, const Course& course);

/// A random change, mostly small.
Course perturbed(const Course& course, Random& random);

/// A swing to a random side of the subject, at a random share of `range`: the global part of the search.
Course swung(const Course& course, float range, Random& random);

}  // namespace auteur
