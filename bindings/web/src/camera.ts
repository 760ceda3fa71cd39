import { numberOf, setWord } from "./fields.js";
import { layouts } from "./generated/abi.js";
import { Camera as CameraCalls, type Director, type ReplayDirector, type Stage } from "./generated/classes.js";
import { readViewFields, refreshView } from "./generated/convert.js";
import type { Reason, ViewFields } from "./generated/types.js";
import { Handle } from "./handle.js";
import { c, calling, check, slot, status } from "./runtime.js";
import { bridgeTo, listeners, querying, type Sketch, type World } from "./world.js";

/** What to render, and why. The scores, the visible share and the occluders are refreshed up to 30 times a second. */
export interface View extends ViewFields {
  /** Why the director chose the shot. This object is never rewritten, so it may be kept. */
  why: Reason;
}

/** Films any director's shot in a World. Cameras are independent, and each needs a director of its own. */
export class Camera extends CameraCalls {
  readonly #view: View = Object.assign(readViewFields(this.#fetchView()), { why: this.reason() });

  /** One object, which each update rewrites. Copy what you keep. */
  get view(): View {
    return this.#view;
  }

  /**
   * Films one frame. `gameDt` moves the actors and `realDt` the camera, in seconds. If it throws, `view` stays as it
   * was. What the world or a custom director throws is thrown from here.
   */
  update(world: World, stage: Stage, director: Director, gameDt: number, realDt = gameDt): View {
    this.#direct(true, world, stage, director, gameDt, realDt);
    return this.#refresh();
  }

  /** Films the frame that a replay has reached, on its own stage. Call it after each `advance` or `seek`. */
  updateReplay(world: World, replay: ReplayDirector): View {
    const [camera, by] = [this.address, Handle.of(replay, "director")];
    querying(world, (level) => c.auteur_camera_update_replay(status, camera, level, by));
    return this.#refresh();
  }

  /** Asks a director for its shot as `update` does, but films nothing. A Shot can then `copyFrom` the director. */
  ask(world: World, stage: Stage, director: Director, gameDt: number, realDt = gameDt): void {
    this.#direct(false, world, stage, director, gameDt, realDt);
  }

  /** Draws the last update: the subjects' forecasts, the plan and its rivals, the lines of sight and the frame. */
  sketch(line: Sketch): void {
    const [camera, outer] = [this.address, listeners.sketch];
    listeners.sketch = line;
    ++calling.depth;
    c.auteur_camera_sketch(status, camera, c.bridge_line(), 0);
    --calling.depth;
    listeners.sketch = outer;
    check();
  }

  #direct(films: boolean, world: World, stage: Stage, director: Director, gameDt: number, realDt: number): void {
    const camera = this.address;
    const on = Handle.of(stage, "stage");
    const by = Handle.of(director, "director");
    const level = bridgeTo(world);
    const outer = listeners.world;
    numberOf(gameDt, "gameDt");
    numberOf(realDt, "realDt");
    listeners.world = world;
    ++calling.depth;
    if (films) c.auteur_camera_update(status, camera, level, on, by, gameDt, realDt);
    else c.auteur_camera_ask(status, camera, level, on, by, gameDt, realDt);
    --calling.depth;
    listeners.world = outer;
    check();
  }

  #refresh(): View {
    const view = this.#view,
      { shot } = view;
    refreshView(this.#fetchView(), view);
    if (view.shot !== shot || view.cut !== "none") view.why = this.reason();
    return view;
  }

  #fetchView(): number {
    setWord(slot, layouts.view.sizeof);
    c.auteur_camera_view(status, this.address, slot);
    return slot;
  }
}
