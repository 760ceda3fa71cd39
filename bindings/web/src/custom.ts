import type { Camera } from "./camera.js";
import { Shot, type Stage } from "./generated/classes.js";
import { Handle, objectOf } from "./handle.js";
import { c, calling, fail, status } from "./runtime.js";
import { Style } from "./style.js";

let given: Style | undefined;

/** A director of your own: a shot that brings itself up to date whenever it is asked for. */
export abstract class CustomDirector extends Shot {
  /** It starts with the style's lens and motion, and with no subjects or goals. */
  constructor(style?: Style | null) {
    super();
    this.own("director", c.bridge_custom(style ? Handle.of(style, "style") : 0));
  }

  /**
   * Changes this shot before the camera films it. It may read the stage, and do anything with the camera but update it.
   * What it throws comes out of the update, which leaves the view as it was.
   */
  abstract onDirect(stage: Stage, camera: Camera, gameDt: number, realDt: number): void;

  /** Is told of a new aspect, once this shot's lens has it. */
  onAspect?(aspect: number): void;

  /** Is told of a new style, once this shot has its lens and motion. Every call reuses the object. */
  onStyle?(style: Style): void;
}

function answer(shot: number, work: (director: CustomDirector) => void): number {
  if (calling.failure) return 0;
  const director = objectOf(shot) as CustomDirector;
  const former = director.swap(shot);
  ++calling.depth;
  try {
    work(director);
    return 1;
  } catch (error) {
    return fail(error);
  } finally {
    --calling.depth;
    director.swap(former);
  }
}

/** @internal The calls that the runtime makes to a custom director. */
export const directions = {
  direct: (_user: number, shot: number, stage: number, camera: number, gameDt: number, realDt: number): number =>
    answer(shot, (director) => director.onDirect(objectOf(stage) as Stage, objectOf(camera) as Camera, gameDt, realDt)),
  set_aspect: (_user: number, shot: number, aspect: number): number =>
    answer(shot, (director) => director.onAspect?.(aspect)),
  set_style: (_user: number, shot: number, style: number): number =>
    answer(shot, (director) => {
      c.auteur_style_copy_from(status, (given ??= new Style()).address, style);
      director.onStyle?.(given);
    }),
};
