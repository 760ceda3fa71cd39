// What a mover finds out at each tick, before it plans.
#pragma once
#include "camera/state.hpp"

namespace auteur {

/// Forecasts the subjects in steps of `interval` real seconds, binds the shot's goals to them, and centres the probe
/// on the lead. `ago` is the share of this update's step that comes after the moment planned for. `eye` is where the
/// camera is, unless it is about to cut.
void survey_subjects(const Update& update, CameraState& state, float interval, double ago, int queries,
                     const std::optional<dvec3>& eye);

/// Measures what the camera sees from `eye`, for the View and for the decision to cut.
void survey_view(const Update& update, CameraState& state, const dvec3& eye);

/// Says in the View that there is nobody to see.
void survey_nothing(CameraState& state);

}  // namespace auteur
