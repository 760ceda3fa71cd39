// The third-person rig that game engines ship, as a baseline. It is offline/lab/spring_arm.cpp, with a mouse.
import { blocksCamera, type World } from "auteur";
import { Euler, MathUtils, Quaternion, Vector3 } from "three";
import { type Actor, TICK, wrap } from "./actor";
import type { Hands } from "./game";

/** For a subject 1.75 m tall. It scales with height, as `follow` does. */
const BOOM = 4 / 1.75;
const PITCH = { rest: 15, least: -40, most: 80 };
const SHOULDER_LEVEL = 0.8;
const PROBE = { radius: 0.2, precision: 0.001, slack: 0.02 };
/** Time constants, in seconds. */
const LAG = { pivot: 0.06, swing: 0.25, extension: 0.11 };
/** Seconds after the player's last turn or step before it swings back, and over which the swing comes in. */
export const RECENTRE = { after: 2, ramp: 1 };

/** What a camera is told of the player. `byHand` says that the stick is held by a person, and not by the script. */
export interface Steering extends Pick<Hands, "turn" | "tilt" | "zoom"> {
  moving: boolean;
  byHand: boolean;
}

/** The share of the way from `from` to `to` that the probe covers. A stretch is free if the sphere round it is. */
function freeShare(world: World, from: Vector3, to: Vector3, radius: number): number {
  const middle = from.clone().lerp(to, 0.5);
  const half = from.distanceTo(middle);
  if (!world.overlaps(middle, radius + half, blocksCamera)) return 1;
  if (half < PROBE.precision) return 0;
  const first = freeShare(world, from, middle, radius);
  return first < 1 ? first / 2 : (1 + freeShare(world, middle, to, radius)) / 2;
}

/** A boom that swings behind its subject with a lag. A sphere swept along it shortens it at once, and it eases out. */
export class SpringArm {
  readonly position = new Vector3();
  readonly rotation = new Quaternion();
  /** Of the last update. The sweep counts as one, as it would in an engine. */
  queries = 0;
  private readonly pivot = new Vector3();
  private pitch = PITCH.rest;
  private extension = 1;
  private idle = 0;

  /** `yaw` is the way that it looks at first. */
  constructor(private yaw: number) {}

  update(world: World, subject: Actor, { turn, tilt, byHand }: Steering, cut: boolean): void {
    const catchUp = (lag: number) => (cut ? 1 : -Math.expm1(-TICK / lag));
    const shoulders = subject.feet.clone().setY(subject.feet.y + SHOULDER_LEVEL * subject.height);
    this.pivot.lerp(shoulders, catchUp(LAG.pivot));
    this.idle = turn || tilt || byHand ? 0 : this.idle + TICK;
    const eagerness = MathUtils.smoothstep(this.idle - RECENTRE.after, 0, RECENTRE.ramp);
    const swing = subject.teleported ? 1 : cut ? 0 : catchUp(LAG.swing) * eagerness;
    this.yaw = wrap(this.yaw - turn + wrap(subject.yaw - this.yaw) * swing);
    this.pitch = MathUtils.clamp(MathUtils.lerp(this.pitch, PITCH.rest, swing) - tilt, PITCH.least, PITCH.most);
    this.rotation.setFromEuler(
      new Euler(-MathUtils.degToRad(this.pitch), MathUtils.degToRad(this.yaw + 180), 0, "YXZ"),
    );

    // A probe that starts against a wall is made thinner, so that the boom can still lead away from it.
    let radius = PROBE.radius;
    this.queries = 2;
    while (radius > 2 * PROBE.slack && world.overlaps(shoulders, radius + PROBE.slack, blocksCamera)) {
      radius -= PROBE.slack;
      ++this.queries;
    }
    const tip = new Vector3(0, 0, BOOM * subject.height).applyQuaternion(this.rotation).add(this.pivot);
    const room = freeShare(world, shoulders, tip, radius);
    this.extension = Math.min(room, MathUtils.lerp(this.extension, room, catchUp(LAG.extension)));
    this.position.lerpVectors(shoulders, tip, this.extension);
  }
}
