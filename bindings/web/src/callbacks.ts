// The runtime's calls back into JavaScript. An exception must never unwind through C++, so the first is kept,
// the rest of the call goes unanswered, and it is thrown once the call has returned.
import * as abi from "./abi.js";
import { inks, type Sketch } from "./view.js";
import { AuteurError } from "./error.js";
import { readVec3, writeVec3 } from "./fields.js";
import { c, heap } from "./runtime.js";
import type { Vec3 } from "./space.js";
import { emptyWorld, type World } from "./world.js";

// A class of their own keeps the fields unboxed, whatever else the program puts in objects with an x, a y and a z.
class Point implements Vec3 {
  x = NaN;
  y = NaN;
  z = NaN;
}

const first = new Point(),
  second = new Point();
let world = emptyWorld;
let sketch: Sketch | undefined;
let failure: { error: unknown } | undefined;
/** The C worlds that lead here, without `blocked` and with it. */
const bridges = [0, 0];

/** Whether the runtime is in the middle of a call that calls back. */
export let busy = false;

function fail(error: unknown): 0 {
  failure = { error };
  world = emptyWorld;
  sketch = undefined;
  return 0;
}

export const callbacks = {
  blocked(_user: number, from: number, to: number, mask: number): number {
    try {
      return world.blocked?.(readVec3(from, first), readVec3(to, second), mask) ? 1 : 0;
    } catch (error) {
      return fail(error);
    }
  },

  raycast(from: number, direction: number, length: number, mask: number, out: number): number {
    try {
      const hit = world.raycast(
        readVec3(from, first),
        readVec3(direction, second),
        heap.getFloat64(length, true),
        mask,
      );
      if (!hit) return 0;
      const { distance, normal, object = 0 } = hit;
      if (!Number.isFinite(distance) || !Number.isSafeInteger(object) || object < 0)
        throw new AuteurError(
          "badValue",
          "a hit needs a finite distance, and its object must be a whole number, 0 or more",
        );
      writeVec3(out + abi.hit.normal, normal, "a hit's normal");
      heap.setFloat64(out + abi.hit.distance, distance, true);
      heap.setUint32(out + abi.hit.object, object, true);
      heap.setUint32(out + abi.hit.object + 4, object / 2 ** 32, true);
      return 1;
    } catch (error) {
      return fail(error);
    }
  },

  overlaps(centre: number, radius: number, mask: number): number {
    try {
      return world.overlaps(readVec3(centre, first), heap.getFloat64(radius, true), mask) ? 1 : 0;
    } catch (error) {
      return fail(error);
    }
  },

  line(_user: number, from: number, to: number, ink: number): void {
    try {
      sketch?.(readVec3(from, first), readVec3(to, second), inks[ink]);
    } catch (error) {
      fail(error);
    }
  },
};

export function requireIdle(): void {
  if (busy)
    throw new AuteurError("busy", "a World or a Sketch may read Auteur's objects, but not change or dispose of them");
}

/** Sends queries to `level` until `leave`, and gives the C world to pass. */
export function enterWorld(level: World): number {
  const given = level as Partial<World> | null | undefined;
  if (typeof given?.raycast !== "function" || typeof given.overlaps !== "function")
    throw new AuteurError("badValue", "a world needs both raycast and overlaps");
  const hasBlocked = level.blocked ? 1 : 0;
  bridges[hasBlocked] ||= c.bridge_world(hasBlocked);
  world = level;
  busy = true;
  return bridges[hasBlocked];
}

/** Sends lines to `draw` until `leave`, and gives the C callback to pass. */
export function enterSketch(draw: Sketch): number {
  sketch = draw;
  busy = true;
  return c.bridge_line();
}

export function leave(): void {
  const thrown = failure;
  world = emptyWorld;
  sketch = failure = undefined;
  busy = false;
  if (thrown) throw thrown.error;
}
