#pragma once
#include "auteur/shot.hpp"
#include "settings/table.hpp"
#include "stage/roster.hpp"

namespace auteur {

/// Returns the nearest share that a Size goal may have, for a director that works one out.
double allowed_size(double share);

/// Whether every number of the shot is in its range.
Status check(const Shot& shot);
/// The same, of one that may have no subjects yet.
Status check_draft(const Shot& shot);
Status check(const Pose& pose);
Status check(BlendCurve curve);
/// Changes the lens only if the aspect is in range.
Status reshape(Lens& lens, double aspect);
/// Whether the subjects of a checked shot are on the roster.
Status check_subjects(const Shot& shot, const Roster& roster);

}  // namespace auteur
