// Worlds and sketches, and the runtime's calls to them. Once one has thrown, the rest of that call goes unanswered.
import { refuse } from "./fields.js";
import { inkWords, layouts } from "./generated/abi.js";
import { writeHit } from "./generated/convert.js";
import type { Hit, Ink, Mask, Vec3 } from "./generated/types.js";
import { c, calling, check, fail, heap } from "./runtime.js";

/**
 * The level, as your physics sees it. Each call is one query of a camera's budget. Surfaces are two-sided, and may move
 * between updates. Leave the actors out: the Stage has those. The points are reused, so copy any that you keep.
 */
export interface World {
  /** Whether a surface lies between the two points. Without it, `raycast` answers. */
  blocked?(from: Vec3, to: Vec3, mask: Mask): boolean;
  /** The first surface within `length` along the unit vector `direction`. You may return the same object each time. */
  raycast(from: Vec3, direction: Vec3, length: number, mask: Mask): Hit | null | undefined;
  /** Whether a surface touches the sphere. */
  overlaps(centre: Vec3, radius: number, mask: Mask): boolean;
}

/** A level with nothing in it. */
export const emptyWorld: World = { blocked: () => false, raycast: () => null, overlaps: () => false };

/** Draws one line of a camera's thinking. The points are reused, so copy any that you keep. */
export type Sketch = (from: Vec3, to: Vec3, ink: Ink) => void;

// A class of their own keeps the fields unboxed, whatever else the program puts in objects with an x, a y and a z.
class Point implements Vec3 {
  x = NaN;
  y = NaN;
  z = NaN;

  read(at: number): this {
    this.x = heap.getFloat64(at + layouts.vec3.x, true);
    this.y = heap.getFloat64(at + layouts.vec3.y, true);
    this.z = heap.getFloat64(at + layouts.vec3.z, true);
    return this;
  }
}

const first = new Point(),
  second = new Point();
/** The C worlds that lead here, without `blocked` and with it. */
const bridges = [0, 0];

/** @internal Whom the callbacks go to. */
export const listeners: { world: World; sketch?: Sketch } = { world: emptyWorld, sketch: undefined };

/** @internal The C world to pass for `world`. */
export function bridgeTo(world: World): number {
  const given = world as Partial<World> | null | undefined;
  if (typeof given?.raycast !== "function" || typeof given.overlaps !== "function")
    refuse("an object with both raycast and overlaps", "world");
  const hasBlocked = world.blocked ? 1 : 0;
  return (bridges[hasBlocked] ||= c.bridge_world(hasBlocked));
}

/** @internal Makes a call that queries `world`, given the C world to pass, and throws what went wrong in it. */
export function querying(world: World, call: (level: number) => void): void {
  const [level, outer] = [bridgeTo(world), listeners.world];
  listeners.world = world;
  ++calling.depth;
  call(level);
  --calling.depth;
  listeners.world = outer;
  check();
}

/** @internal */
export const queries = {
  blocked(_user: number, from: number, to: number, mask: number): number {
    try {
      return !calling.failure && listeners.world.blocked?.(first.read(from), second.read(to), mask) ? 1 : 0;
    } catch (error) {
      return fail(error);
    }
  },

  raycast(from: number, direction: number, length: number, mask: number, out: number): number {
    if (calling.failure) return 0;
    try {
      const hit = listeners.world.raycast(
        first.read(from),
        second.read(direction),
        heap.getFloat64(length, true),
        mask,
      );
      if (!hit) return 0;
      if (!Number.isFinite(hit.distance)) refuse("a finite number", "distance", "hit");
      writeHit(out, hit, "hit");
      return 1;
    } catch (error) {
      return fail(error);
    }
  },

  overlaps(centre: number, radius: number, mask: number): number {
    try {
      return !calling.failure && listeners.world.overlaps(first.read(centre), heap.getFloat64(radius, true), mask)
        ? 1
        : 0;
    } catch (error) {
      return fail(error);
    }
  },

  line(_user: number, from: number, to: number, ink: number): void {
    try {
      if (!calling.failure) listeners.sketch?.(first.read(from), second.read(to), inkWords[ink]);
    } catch (error) {
      fail(error);
    }
  },
};
