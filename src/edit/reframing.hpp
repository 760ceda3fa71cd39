// Set-ups that are made from a shot's own.
#pragma once
#include "edit/trials.hpp"

namespace auteur {

/// Returns mounts that should show a shot's lead `times` as large from the same side: by the lens, and by moving the
/// camera. `own` is the trial of the shot's set-up. They have yet to be tried.
std::vector<SetUp> resized(const Trial& own, double times, const EditedShot& shot, const Production& production);

/// Makes a set-up that the shot no longer uses its last runner-up, so that a note can bring it back.
void keep_as_runner_up(EditedShot& shot, const SetUp& set_up);

}  // namespace auteur
