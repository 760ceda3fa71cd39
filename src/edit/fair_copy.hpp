// Shots in the form in which they are kept: with round numbers and few keys, so that an edit's text is short, and gives
// the very same film as the edit itself.
#pragma once
#include "edit/production.hpp"

namespace auteur {

/// Rounds a place to the millimetre, or more finely for a small subject.
Vec3 rounded_place(const Vec3& place, double scale);
/// Rounds a time as an edit's text shows it.
double written_time(double time);
/// Returns the time of the frame that a written time stands for, or else the time itself.
double meant_time(double time, double frame_rate);

/// Whether a set-up's keys can be made again from the rest of it, so that they need not be kept.
bool is_filmed_again(const SetUp& set_up);
/// Whether a set-up only follows someone, as it plays, for want of a better one. Its sentence need name no actor.
bool is_stop_gap(const SetUp& set_up);
/// Whether the keys are in order, and each has a possible pose and lens.
bool are_sound(const std::vector<CameraKey>& keys);

/// Rounds a new set-up's numbers, and drops the keys that its path can do without. Its subjects are in the take.
void make_fair(SetUp& set_up, const Production& production);
/// Does that to all the set-ups of a new shot, and notes the motion that it was made for.
void make_fair(EditedShot& shot, const Production& production);
/// Returns what EditedShot::motion is for this take.
std::string motion_in(const EditedShot& shot, const Take& take);

/// Gives a lasting name to each shot that has none: A to Z, then AA and so on.
void name_shots(Edit& edit);

}  // namespace auteur
