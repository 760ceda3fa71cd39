// The directors that film one subject.
import * as abi from "./abi.js";
import { LensDirector } from "./director.js";
import { box, flagOf, idOf, indexOf, numberOf, real, writePose, writeVec3 } from "./fields.js";
import { sides, type Side } from "./goals.js";
import { Handle } from "./handle.js";
import { allocate, c, check, checkedNumber, result, slot, status } from "./runtime.js";
import type { Box, Pose, Vec3 } from "./space.js";
import type { ActorId, Stage } from "./stage.js";
import { styleOf, type Style } from "./style.js";

/** Trails a subject that the player does not steer relative to the picture, with any companions in view too. */
export class FollowDirector extends LensDirector {
  constructor(subject: ActorId, style?: Style) {
    super(() => {
      c.auteur_follow_create(status, idOf(subject), styleOf(style), result);
    });
  }

  /** Keeps a further subject in view, as far as the first allows. There is room for seven. */
  addCompanion(actor: ActorId): void {
    c.auteur_follow_add_companion(status, this.edited, idOf(actor));
    check();
  }

  removeCompanion(actor: ActorId): void {
    c.auteur_follow_remove_companion(status, this.edited, idOf(actor));
    check();
  }
}

/** For a game that keeps its own rig: the camera takes the nearest safe pose to the rig's that still shows the subject. */
export class AssistDirector extends LensDirector {
  constructor(subject: ActorId, style?: Style) {
    super(() => {
      c.auteur_assist_create(status, idOf(subject), styleOf(style), result);
    });
  }

  /** The pose that the rig wants, before each update. */
  steer(pose: Pose): void {
    c.auteur_assist_steer(status, this.edited, writePose(slot, pose, "the pose"));
    check();
  }

  /** The rig has cut, so the next pose does not continue the last. */
  cut(): void {
    c.auteur_assist_cut(status, this.edited);
    check();
  }
}

/** The player's camera. It circles one subject as `Camera.setInput` says, in the same frame. */
export class OrbitDirector extends LensDirector {
  constructor(subject: ActorId, style?: Style) {
    super(() => {
      c.auteur_orbit_create(status, idOf(subject), styleOf(style), result);
    });
  }

  /** Which shoulder it looks over, at first the right. "either" is neither. */
  setShoulder(side: Side): void {
    c.auteur_orbit_set_shoulder(status, this.edited, indexOf(sides, side, "the side"));
    check();
  }

  setFirstPerson(on: boolean): void {
    c.auteur_orbit_set_first_person(status, this.edited, flagOf(on, "on"));
    check();
  }

  /** Keeps `target` in frame too, until it is released or removed from the stage. */
  lockOn(stage: Stage, target: ActorId): void {
    c.auteur_orbit_lock_on(status, this.edited, Handle.of(stage, "stage"), idOf(target));
    check();
  }

  release(): void {
    c.auteur_orbit_release(status, this.edited);
    check();
  }

  /** The direction of view in degrees, from -180 to 180. It is the yaw of a body that faces the same way. */
  yaw(stage: Stage): number {
    c.auteur_orbit_yaw(status, this.address, Handle.of(stage, "stage"), result);
    return checkedNumber();
  }

  /** Degrees by which the view looks up. It is negative when the camera is above its subject. */
  pitch(): number {
    c.auteur_orbit_pitch(status, this.address, result);
    return checkedNumber();
  }

  /** The length of the arm in the stage's units, before a wall shortens it or a target lengthens it. */
  distance(stage: Stage): number {
    c.auteur_orbit_distance(status, this.address, Handle.of(stage, "stage"), result);
    return checkedNumber();
  }

  /** Turns the view at once in the next update. */
  setYaw(stage: Stage, degrees: number): void {
    c.auteur_orbit_set_yaw(status, this.edited, Handle.of(stage, "stage"), numberOf(degrees, "the yaw"));
    check();
  }

  /** Tilts the view at once in the next update, as far as the style's limits. */
  setPitch(degrees: number): void {
    c.auteur_orbit_set_pitch(status, this.edited, numberOf(degrees, "the pitch"));
    check();
  }

  /** Sets the arm's length at once in the next update, as far as the style's limits. */
  setDistance(stage: Stage, distance: number): void {
    c.auteur_orbit_set_distance(status, this.edited, Handle.of(stage, "stage"), numberOf(distance, "the distance"));
    check();
  }
}

/** A camera that a designer sets up, on one subject or a group. Until it is given a place, it travels with them. */
export class DollyDirector extends LensDirector {
  constructor(subject: ActorId, style?: Style) {
    super(() => {
      c.auteur_dolly_create(status, idOf(subject), styleOf(style), result);
    });
  }

  /** It neither moves nor turns, but to be safe. */
  lockOff(stage: Stage, pose: Pose): void {
    c.auteur_dolly_lock_off(status, this.edited, Handle.of(stage, "stage"), writePose(slot, pose, "the pose"));
    check();
  }

  /** A tripod: it pans and tilts. */
  stand(stage: Stage, position: Vec3): void {
    c.auteur_dolly_stand(status, this.edited, Handle.of(stage, "stage"), writeVec3(slot, position, "the position"));
    check();
  }

  /** A smooth curve through two or more points, or three if it is closed. */
  layRail(stage: Stage, points: readonly Vec3[], closed = false): void {
    const list = [...points];
    const at = allocate(list.length * abi.vec3.sizeof);
    try {
      list.forEach((point, index) => writeVec3(at + index * abi.vec3.sizeof, point, "a point of the rail"));
      c.auteur_dolly_lay_rail(
        status,
        this.edited,
        Handle.of(stage, "stage"),
        at,
        list.length,
        flagOf(closed, "closed"),
      );
    } finally {
      c.free(at);
    }
    check();
  }

  /** Where to be on the rail, from 0 to 1 of its length. With null, as at first: nearest to the subjects. */
  setMark(share: number | null): void {
    if (share !== null) real.write(slot, share, "the mark");
    c.auteur_dolly_set_mark(status, this.edited, share === null ? 0 : slot);
    check();
  }

  setConfines(stage: Stage, confines: Box | null): void {
    if (confines !== null) box.write(slot, confines, "the confines");
    c.auteur_dolly_set_confines(status, this.edited, Handle.of(stage, "stage"), confines === null ? 0 : slot);
    check();
  }

  /** Adds to the group, of up to 16, or changes a weight. Heavier is nearer the centre. */
  setMember(stage: Stage, actor: ActorId, weight = 1): void {
    c.auteur_dolly_set_member(
      status,
      this.edited,
      Handle.of(stage, "stage"),
      idOf(actor),
      numberOf(weight, "the weight"),
    );
    check();
  }

  removeMember(actor: ActorId): void {
    c.auteur_dolly_remove_member(status, this.edited, idOf(actor));
    check();
  }

  setRoll(degrees: number): void {
    c.auteur_dolly_set_roll(status, this.edited, numberOf(degrees, "the roll"));
    check();
  }
}
