#include "camera/zoom.hpp"

#include <utility>

namespace auteur {
namespace {

bool gives_height(const Shot& shot) { return shot.lens.orthographic && shot.steer; }

double log_half_height(double fov_y) { return std::log(half_frame(Lens{fov_y}).y); }

}  // namespace

void Zoom::snap(const Shot& shot, double fov_y, CameraState& state) {
  magnification_ = {log_half_height(shot.lens.fov_y)};
  height_ = {std::log(shot.lens.ortho_height)};
  height_is_given_ = gives_height(shot);
  asked_.fov_y = 0;
  follow(shot, state, 0);
  if (fov_y == shot.lens.fov_y) return;
  magnification_ = {log_half_height(fov_y)};
  state.view.lens.fov_y = fov_y;
  state.half = half_frame(state.view.lens);
}

void Zoom::follow(const Shot& shot, CameraState& state, double dt) {
  Lens& lens = state.view.lens;
  const double frequency = frequency_for(shot.motion.settle_time);
  if (std::exchange(height_is_given_, gives_height(shot)) != height_is_given_) keep_subject_size(state);
  if (shot.lens.fov_y != asked_.fov_y || shot.lens.aspect != asked_.aspect || lens.fov_y != shot.lens.fov_y) {
    asked_ = lens = shot.lens;
    const double wanted = log_half_height(shot.lens.fov_y);
    state.blend.ease(magnification_, wanted, frequency, dt);
    if (magnification_.value != wanted) lens.fov_y = to_degrees(2 * std::atan(std::exp(magnification_.value)));
    state.half = half_frame(lens);
  }
  lens.orthographic = shot.lens.orthographic;
  lens.ortho_height = shot.lens.ortho_height;
  if (!height_is_given_) return;
  const double wanted = std::log(shot.lens.ortho_height);
  state.blend.ease(height_, wanted, frequency, dt);
  if (height_.value != wanted) lens.ortho_height = std::exp(height_.value);
}

// When the kind of lens changes without a cut, the new one starts by showing the subject at the size that it had.
void Zoom::keep_subject_size(const CameraState& state) {
  constexpr double narrowest = 1, widest = 170;  // Degrees.
  const double depth = std::max(state.view.focus_distance, state.view.lens.near_plane);
  const double log_depths = std::log(2 * depth);
  if (height_is_given_) {
    height_ = {magnification_.value + log_depths};
  } else {
    magnification_ = {std::clamp(height_.value - log_depths, log_half_height(narrowest), log_half_height(widest))};
    asked_.fov_y = 0;
  }
}

void Zoom::size_to_focus(CameraState& state) const {
  View& view = state.view;
  if (view.lens.orthographic && !height_is_given_ && view.focus_distance > 0)
    view.lens.ortho_height = 2 * state.half.y * view.focus_distance;
}

}  // namespace auteur
