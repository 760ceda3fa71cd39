// Points and poses. Angles are degrees. Unless a Stage is given other Axes: metres, right-handed, Y up.

/** A three.js `Vector3` is one. */
export interface Vec3 {
  x: number;
  y: number;
  z: number;
}

/** A unit quaternion. A three.js `Quaternion` is one. */
export interface Quat {
  x: number;
  y: number;
  z: number;
  w: number;
}

/** A camera in this pose looks down its own -Z, with its +Y at the top of the frame. */
export interface Pose {
  position: Vec3;
  rotation: Quat;
}

/** A box aligned with the axes. A three.js `Box3` is one. */
export interface Box {
  min: Vec3;
  max: Vec3;
}
