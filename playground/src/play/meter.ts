// How good a camera is, judged from outside with rays of its own, as in offline/lab/measures.cpp.
import { blocksCamera, blocksView, type Lens } from "auteur";
import type { MeshWorld } from "auteur/three";
import { MathUtils, Quaternion, Vector3 } from "three";
import { type Actor, TICK } from "./actor";

/** One frame of any camera. */
export interface Frame {
  position: Vector3;
  rotation: Quaternion;
  lens: Lens;
  cut: boolean;
  fade: number;
  queries: number;
  /** In a dissolve or a fade: the share of the picture that is still the last shot's, or black if there is no `from`. */
  veil?: { share: number; from?: Frame };
}

const CLIPPING_DISTANCE = 0.1;
/** m/s and degrees a second, gained in one frame; the pause in s that ends a run of jolts, and how often a run counts. */
const JOLT = { speed: 5, turnRate: 90, pause: 0.1, recount: 0.5 };
const BODY_ROWS = [0.15, 0.35, 0.55, 0.75, 0.92]; // Shares of its height.
const BODY_COLUMNS = [-0.15, 0, 0.15]; // m across the screen.

/** The share of 15 points on a body that are in frame and unoccluded. */
function shareInView(world: MeshWorld, { position, rotation, lens }: Frame, body: Actor): number {
  const right = new Vector3(1, 0, 0).applyQuaternion(rotation);
  const toCamera = rotation.clone().invert();
  const half = Math.tan(MathUtils.degToRad(lens.fovY / 2));
  let seen = 0;
  for (const row of BODY_ROWS) {
    for (const column of BODY_COLUMNS) {
      const point = body.feet.clone().addScaledVector(right, column);
      point.y += row * body.height;
      const { x, y, z } = point.clone().sub(position).applyQuaternion(toCamera);
      const inFrame = Math.abs(y) <= -z * half && Math.abs(x) <= -z * half * lens.aspect;
      if (inFrame && !world.blocked(position, point, blocksView)) ++seen;
    }
  }
  return seen / (BODY_ROWS.length * BODY_COLUMNS.length);
}

/** The axis of a turn in world space, times its angle in degrees. */
function turnBetween(from: Quaternion, to: Quaternion): Vector3 {
  const { x, y, z, w } = to.clone().multiply(from.clone().invert());
  const axis = new Vector3(x, y, z).multiplyScalar(w < 0 ? -1 : 1);
  return axis.setLength(MathUtils.radToDeg(2 * Math.atan2(axis.length(), Math.abs(w))));
}

export class Meter {
  /** In the last frame, from 0 to 1. */
  visibleNow = 1;
  private frames = 0;
  private readonly sums = { visible: 0, queries: 0, microseconds: 0 };
  private readonly counts = { jolts: 0, cuts: 0, clippedFrames: 0, throughWalls: 0 };
  private last: Frame | undefined;
  private movement: { velocity: Vector3; spin: Vector3 } | undefined;
  private runEnds = -1;
  private nextCount = 0;

  /** Means and counts over every frame so far. */
  get figures() {
    const mean = (sum: number) => sum / Math.max(this.frames, 1);
    const { visible, queries, microseconds } = this.sums;
    return { visible: mean(visible), queries: mean(queries), microseconds: mean(microseconds), ...this.counts };
  }

  /** `steered` says that the player turned the view in this frame, which is no fault of a camera's. */
  add(world: MeshWorld, frame: Frame, subject: Actor, microseconds: number, steered: boolean): void {
    const { last, sums, counts } = this;
    this.last = frame;
    ++this.frames;
    sums.visible += this.visibleNow = shareInView(world, frame, subject);
    sums.queries += frame.queries;
    sums.microseconds += microseconds;
    if (world.overlaps(frame.position, CLIPPING_DISTANCE, blocksCamera)) ++counts.clippedFrames;
    if (last && frame.cut && !subject.teleported) ++counts.cuts;
    if (last && !frame.cut && world.blocked(last.position, frame.position, blocksCamera)) ++counts.throughWalls;
    if (last && !frame.cut && !steered) this.judgeMovement(last, frame);
    else this.movement = undefined;
  }

  private judgeMovement(from: Frame, to: Frame): void {
    const before = this.movement;
    const velocity = to.position.clone().sub(from.position).divideScalar(TICK);
    const spin = turnBetween(from.rotation, to.rotation).divideScalar(TICK);
    this.movement = { velocity, spin };
    if (!before) return;
    if (velocity.distanceTo(before.velocity) <= JOLT.speed && spin.distanceTo(before.spin) <= JOLT.turnRate) return;
    const time = this.frames * TICK;
    if (time > Math.min(this.runEnds, this.nextCount)) {
      ++this.counts.jolts;
      this.nextCount = time + JOLT.recount;
    }
    this.runEnds = time + JOLT.pause;
  }
}
