// Points and poses. Metres and degrees, right-handed, Y up.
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

}  // namespace auteur
