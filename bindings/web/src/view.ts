// What a camera tells of each frame.
import * as abi from "./abi.js";
import { id, integer, newPose, readPose, words } from "./fields.js";
import type { Lens } from "./goals.js";
import { c, check, heap, slot, status, textAt, wordAt } from "./runtime.js";
import type { Pose, Vec3 } from "./space.js";
import type { ActorId, EventId } from "./stage.js";
import type { ObjectId } from "./world.js";

/** Why a pose does not continue the one before. */
export type Cut = "none" | "newShot" | "teleport" | "lost" | "safety";
/** What the guard did to the planned pose. */
export type Guard = "idle" | "deflected" | "retreated" | "unsafe";
/** What made a director cut. */
export type Prompt = "none" | "opening" | "event" | "prospect" | "variety" | "lost" | "exit";
export type Fate = "outranked" | "blocked" | "crossesLine" | "jumpCut";
export type Ink = "forecast" | "plan" | "candidate" | "sight" | "blockedSight" | "correction" | "frame";

/** Draws one line of a camera's thinking. The points are reused, so copy any that you keep. */
export type Sketch = (from: Vec3, to: Vec3, ink: Ink) => void;

export interface RunnerUp {
  shot: string;
  motivation: number;
  fate: Fate;
}

/** Why a director chose a shot. It is never rewritten, so it may be kept. */
export interface Reason {
  prompt: Prompt;
  /** Null if nothing was happening. */
  event: EventId | null;
  subject: ActorId | null;
  /** Its name in the style. */
  shot: string;
  /** How well it suited the event: about 1 at best. */
  motivation: number;
  /** Up to three. */
  runnersUp: RunnerUp[];
}

/** What to render, and why. Scores, `visible` and `occluders` are refreshed up to 30 times a second. */
export interface View {
  pose: Pose;
  lens: Lens;
  cut: Cut;
  guard: Guard;
  /** The id of the shot being filmed. */
  shot: number;
  why: Reason;
  /** Multiply the game's time step by this, and not the real one. */
  timeScale: number;
  /** The share of the leading subject that is in view, from 0 to 1. */
  visible: number;
  /** What hides its head or chest, for the game to fade: the first `occluderCount` of these four. */
  occluders: ObjectId[];
  occluderCount: number;
  /** How far to fade that subject: from 0, to 1 when the camera is all but inside it. */
  fade: number;
  /** Along the view, to the head that the shot is of. */
  focusDistance: number;
  /** Degrees. Turn the movement stick by this, and not by the pose. */
  controlYaw: number;
  /** The weighted mean of `scores`. */
  score: number;
  /** For each of the shot's goals, from 0 to 1 (met). There are always 32. */
  scores: Float32Array;
  /** World queries made by this update. */
  queries: number;
  /** The latest object found to stop queries from one side only, which is a fault in the game's World. */
  oneSided: ObjectId | null;
}

const K = abi.constants;
const cuts = words({
  none: K.CUT_NONE,
  newShot: K.CUT_NEW_SHOT,
  teleport: K.CUT_TELEPORT,
  lost: K.CUT_LOST,
  safety: K.CUT_SAFETY,
});
const guards = words({
  idle: K.GUARD_IDLE,
  deflected: K.GUARD_DEFLECTED,
  retreated: K.GUARD_RETREATED,
  unsafe: K.GUARD_UNSAFE,
});
const fates = words({
  outranked: K.FATE_OUTRANKED,
  blocked: K.FATE_BLOCKED,
  crossesLine: K.FATE_CROSSES_LINE,
  jumpCut: K.FATE_JUMP_CUT,
});
const prompts = words({
  none: K.PROMPT_NONE,
  opening: K.PROMPT_OPENING,
  event: K.PROMPT_EVENT,
  prospect: K.PROMPT_PROSPECT,
  variety: K.PROMPT_VARIETY,
  lost: K.PROMPT_LOST,
  exit: K.PROMPT_EXIT,
});
/** @internal */
export const inks = words({
  forecast: K.INK_FORECAST,
  plan: K.INK_PLAN,
  candidate: K.INK_CANDIDATE,
  sight: K.INK_SIGHT,
  blockedSight: K.INK_BLOCKED_SIGHT,
  correction: K.INK_CORRECTION,
  frame: K.INK_FRAME,
});

const objectAt = (at: number): ObjectId => wordAt(at) + wordAt(at + 4) * 2 ** 32;

function readReason(at: number): Reason {
  const runnersUp: RunnerUp[] = [];
  for (
    let next = at + abi.reason.runnersUp;
    next + abi.runnerUp.sizeof <= at + abi.reason.sizeof;
    next += abi.runnerUp.sizeof
  ) {
    const shot = textAt(next + abi.runnerUp.shot);
    const motivation = heap.getFloat32(next + abi.runnerUp.motivation, true);
    if (shot) runnersUp.push({ shot, motivation, fate: fates[integer.read(next + abi.runnerUp.fate)] });
  }
  return {
    prompt: prompts[integer.read(at + abi.reason.prompt)],
    event: id.read(at + abi.reason.event) || null,
    subject: id.read(at + abi.reason.subject) || null,
    shot: textAt(at + abi.reason.shot),
    motivation: heap.getFloat32(at + abi.reason.motivation, true),
    runnersUp,
  };
}

/** @internal Keeps one View up to date, without making garbage. */
export class ViewReader {
  readonly view: View = {
    pose: newPose(),
    lens: { fovY: NaN, aspect: NaN, nearPlane: NaN },
    cut: "none",
    guard: "idle",
    shot: 0,
    why: { prompt: "none", event: null, subject: null, shot: "", motivation: 0, runnersUp: [] },
    timeScale: NaN,
    visible: NaN,
    occluders: [0, 0, 0, 0],
    occluderCount: 0,
    fade: NaN,
    focusDistance: NaN,
    controlYaw: NaN,
    score: NaN,
    scores: new Float32Array(K.MAX_GOALS),
    queries: 0,
    oneSided: null,
  };
  readonly #lastReason = new Int32Array(abi.reason.sizeof / 4);

  read(camera: number): View {
    const { view } = this;
    heap.setUint32(slot + abi.view.size, abi.view.sizeof, true);
    c.auteur_camera_view(status, camera, slot);
    check();
    readPose(slot + abi.view.pose, view.pose);
    view.lens.fovY = heap.getFloat64(slot + abi.view.fovY, true);
    view.lens.aspect = heap.getFloat64(slot + abi.view.aspect, true);
    view.lens.nearPlane = heap.getFloat64(slot + abi.view.nearPlane, true);
    view.cut = cuts[wordAt(slot + abi.view.cut)];
    view.guard = guards[wordAt(slot + abi.view.guard)];
    view.shot = wordAt(slot + abi.view.shot);
    view.occluderCount = wordAt(slot + abi.view.occluderCount);
    view.queries = wordAt(slot + abi.view.queries);
    view.timeScale = heap.getFloat64(slot + abi.view.timeScale, true);
    view.visible = heap.getFloat64(slot + abi.view.visible, true);
    view.fade = heap.getFloat64(slot + abi.view.fade, true);
    view.focusDistance = heap.getFloat64(slot + abi.view.focusDistance, true);
    view.controlYaw = heap.getFloat64(slot + abi.view.controlYaw, true);
    view.score = heap.getFloat64(slot + abi.view.score, true);
    for (let index = 0; index < view.occluders.length; ++index)
      view.occluders[index] = objectAt(slot + abi.view.occluders + 8 * index);
    view.oneSided = wordAt(slot + abi.view.hasOneSided) ? objectAt(slot + abi.view.oneSided) : null;
    for (let index = 0; index < K.MAX_GOALS; ++index)
      view.scores[index] = heap.getFloat32(slot + abi.view.scores + 4 * index, true);
    if (this.#reasonChanged(camera)) view.why = readReason(slot);
    return view;
  }

  #reasonChanged(camera: number): boolean {
    heap.setUint32(slot + abi.reason.size, abi.reason.sizeof, true);
    c.auteur_camera_reason(status, camera, slot);
    check();
    let changed = false;
    for (let index = 0; index < this.#lastReason.length; ++index) {
      const word = heap.getInt32(slot + 4 * index, true);
      changed ||= word !== this.#lastReason[index];
      this.#lastReason[index] = word;
    }
    return changed;
  }
}
