import { constants } from "./abi.js";
import type { Vec3 } from "./space.js";

/** What a surface stops. A query meets the surfaces that share a bit with its own mask. */
export type Mask = number;
/** Foliage has only this bit. */
export const blocksView: Mask = constants.BLOCKS_VIEW;
/** Glass has only this bit. */
export const blocksCamera: Mask = constants.BLOCKS_CAMERA;
export const solid: Mask = constants.SOLID;

/** Your own name for a piece of the level: a whole number, 0 or more. Auteur only hands it back. */
export type ObjectId = number;

export interface Hit {
  /** From the start of the ray. */
  distance: number;
  /** Unit length, to either side of the surface. */
  normal: Vec3;
  object?: ObjectId;
}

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
