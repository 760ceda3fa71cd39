// Points and poses. Angles are degrees. Space is in metres, right-handed and Y up, unless a Stage is given other Axes.
#pragma once

namespace auteur {

struct Vec3 {
  double x = 0, y = 0, z = 0;
  bool operator==(const Vec3&) const = default;
};

/// A unit quaternion.
struct Quat {
  double x = 0, y = 0, z = 0, w = 1;
  bool operator==(const Quat&) const = default;
};

/// A camera in this pose looks down its own -Z, with its +Y at the top of the frame.
struct Pose {
  Vec3 position;
  Quat rotation;
  bool operator==(const Pose&) const = default;
};

/// A box aligned with the axes.
struct Box {
  Vec3 min, max;
  bool operator==(const Box&) const = default;
};

/// An engine's conventions. They apply to every place, pose, size and yaw that passes between it and a Stage, a World
/// or a Camera. Settings, such as a style's distances and speeds, stay in metres.
struct Axes {
  Vec3 up{0, 1, 0};  ///< The direction against gravity.
  /// The way that a body with yaw 0 faces. Yaw turns about `up`, in the same sense as the engine's own rotations.
  Vec3 forward{0, 0, 1};
  bool left_handed = false;
  double units_per_metre = 1;
  Vec3 camera_forward{0, 0, -1};  ///< The way that the engine's camera looks, in its own space.
  Vec3 camera_up{0, 1, 0};        ///< The top of that camera's frame, in its own space.

  static constexpr Axes unity() { return {.left_handed = true, .camera_forward = {0, 0, 1}}; }
  static constexpr Axes unreal() { return {{0, 0, 1}, {1, 0, 0}, true, 100, {1, 0, 0}, {0, 0, 1}}; }
  static constexpr Axes godot() { return {.forward = {0, 0, -1}}; }
  static constexpr Axes blender() { return {.up = {0, 0, 1}, .forward = {0, -1, 0}}; }
};

}  // namespace auteur
