import * as abi from "./abi.js";
import { enterSketch, enterWorld, leave, requireIdle } from "./callbacks.js";
import type { Director } from "./director.js";
import {
  flag,
  flagged,
  flagOf,
  integerOf,
  numberOf,
  pose,
  real,
  requireObject,
  seedOf,
  Struct,
  unsigned,
  vec3,
} from "./fields.js";
import { Handle } from "./handle.js";
import { c, check, checkedBytes, checkedWord, heap, result, slot, spare, status } from "./runtime.js";
import type { Pose, Vec3 } from "./space.js";
import type { Stage } from "./stage.js";
import { ViewReader, type Sketch, type View } from "./view.js";
import type { World } from "./world.js";

/** What the player is doing in one frame. The next update uses up the turn, tilt and zoom. */
export interface Input {
  /** Degrees to the right. */
  turn: number;
  /** Degrees up. */
  tilt: number;
  /** 1 halves the distance, and -1 doubles it. */
  zoom: number;
  /** The movement stick is held. */
  moving: boolean;
  /** Corrections keep the point at the middle of the frame where it is. */
  aiming: boolean;
}

/** A player's limits on all that the camera does by itself, whatever the shot. Only safety overrides them. */
export interface Comfort {
  /** Degrees a second, above 0. */
  maxTurnRate: number;
  /** m/s², above 0. */
  maxAcceleration: number;
  /** Degrees, of hand-held sway and impulses together. 0 turns both off. */
  maxShake: number;
  /** Of a steered pose, to show its subjects. */
  corrections: boolean;
  /** Swinging back behind the subject. */
  recentring: boolean;
  /** Turning the view toward something else. */
  hints: boolean;
  /** To regain a lost subject. */
  cuts: boolean;
}

/** A blow that shakes the camera and dies away. */
export interface Impulse {
  /** How far, at first: by default 1 degree and 0.04 m. */
  degrees?: number;
  metres?: number;
  /** By default 0.5. */
  seconds?: number;
  /** Hz, by default 9. */
  frequency?: number;
  /** If given, it weakens with the distance from here, to nothing at `range` metres. */
  source?: Vec3 | null;
  range?: number;
}

/** How the trial of a shot is going. */
export interface Audition {
  shot: number;
  /** Until then, the rest is the best so far. */
  finished: boolean;
  /** Whether there is a safe pose at all. */
  found: boolean;
  pose: Pose;
  score: number;
  /** The least share in view, now or in the next half second, of a subject that should be seen. */
  visible: number;
  /** The same, of the leading subject alone. */
  leadVisible: number;
}

const inputStruct = new Struct<Input>("the input", "auteur_input_default", abi.input, {
  turn: real,
  tilt: real,
  zoom: real,
  moving: flag,
  aiming: flag,
});
const comfortStruct = new Struct<Comfort>("the comfort", "auteur_comfort_default", abi.comfort, {
  maxTurnRate: real,
  maxAcceleration: real,
  maxShake: real,
  corrections: flag,
  recentring: flag,
  hints: flag,
  cuts: flag,
});
const impulseStruct = new Struct<Impulse>("the impulse", "auteur_impulse_default", abi.impulse, {
  degrees: real,
  metres: real,
  seconds: real,
  frequency: real,
  source: flagged(vec3, abi.impulse.hasSource - abi.impulse.source),
  range: real,
});
const auditionStruct = new Struct<Audition>("the audition", "auteur_audition_default", abi.audition, {
  shot: unsigned,
  finished: flag,
  found: flag,
  pose,
  score: real,
  visible: real,
  leadVisible: real,
});

/** Realises any director's shot in a World. Cameras are independent, and each needs a director of its own. */
export class Camera extends Handle {
  readonly #reader = new ViewReader();

  /** The same input and seed give the same views. */
  constructor(seed: number | bigint = 0) {
    super("camera", () => {
      c.auteur_camera_create(status, seedOf(seed), result);
    });
    this.#reader.read(this.address);
  }

  /** One object, which each update rewrites. Copy what you keep. */
  get view(): View {
    return this.#reader.view;
  }

  /**
   * Films one frame. `gameDt` moves the actors and `realDt` the camera, in seconds. If it throws, `view` stays as it was.
   * What the world throws is thrown from here.
   */
  update(world: World, stage: Stage, director: Director, gameDt: number, realDt = gameDt): View {
    const camera = this.edited,
      on = Handle.of(stage, "stage"),
      by = Handle.of(director, "director");
    const game = numberOf(gameDt, "gameDt"),
      clock = numberOf(realDt, "realDt");
    const level = enterWorld(world);
    try {
      c.auteur_camera_update(status, camera, level, on, by, game, clock);
    } finally {
      leave();
    }
    check();
    return this.#reader.read(camera);
  }

  /** Give it before each update. What is left out is 0, or false. */
  setInput(input: Partial<Input>): void {
    requireObject(input, "the input");
    const { turn = 0, tilt = 0, zoom = 0, moving = false, aiming = false } = input;
    inputStruct.start(slot);
    heap.setFloat64(slot + abi.input.turn, numberOf(turn, "turn"), true);
    heap.setFloat64(slot + abi.input.tilt, numberOf(tilt, "tilt"), true);
    heap.setFloat64(slot + abi.input.zoom, numberOf(zoom, "zoom"), true);
    heap.setInt32(slot + abi.input.moving, flagOf(moving, "moving"), true);
    heap.setInt32(slot + abi.input.aiming, flagOf(aiming, "aiming"), true);
    c.auteur_camera_set_input(status, this.edited, slot);
    check();
  }

  input(): Input {
    c.auteur_camera_input(status, this.address, inputStruct.start(slot));
    return inputStruct.read(slot);
  }

  /** Caps the World queries of each update: 16 or more, and at first 256. More find better views in cramped places. */
  setBudget(queries: number): void {
    c.auteur_camera_set_budget(status, this.edited, integerOf(queries, "the budget"));
    check();
  }

  /** Changes the fields that are given. */
  setComfort(comfort: Partial<Comfort>): void {
    c.auteur_camera_comfort(status, this.edited, comfortStruct.start(slot));
    c.auteur_camera_set_comfort(status, this.edited, comfortStruct.amend(slot, comfort));
    check();
  }

  comfort(): Comfort {
    c.auteur_camera_comfort(status, this.address, comfortStruct.start(slot));
    return comfortStruct.read(slot);
  }

  /** Up to eight at once: a ninth replaces the one nearest to its end. */
  shake(impulse: Impulse = {}): void {
    c.auteur_camera_shake(status, this.edited, impulseStruct.write(slot, impulse));
    check();
  }

  /** Draws the last update: the subjects' forecasts, the plan and its rivals, the lines of sight and the frame. */
  sketch(line: Sketch): void {
    requireIdle();
    const camera = this.address;
    try {
      c.auteur_camera_sketch(status, camera, enterSketch(line), 0);
    } finally {
      leave();
    }
    check();
  }

  /** Starts a trial of `shot`. Later updates run it on what is left of their budget, and a cut to its id starts from what it found. */
  audition(shot: Director): void {
    c.auteur_camera_audition(status, this.edited, Handle.of(shot, "director"));
    check();
  }

  /** Null if no trial was started, or if its shot has since been taken. */
  auditionResult(): Audition | null {
    c.auteur_camera_audition_result(status, this.address, result, auditionStruct.start(slot));
    return checkedWord() ? auditionStruct.read(slot) : null;
  }

  /** Records every later update, with the World's answers, for `auteur inspect`. The camera starts afresh, with a cut. */
  startRecording(): void {
    c.auteur_camera_start_recording(status, this.edited);
    check();
  }

  stopRecording(): void {
    c.auteur_camera_stop_recording(status, this.edited);
    check();
  }

  /** What was recorded since the last call, to append to a file. */
  drainRecording(): Uint8Array<ArrayBuffer> {
    c.auteur_camera_drain_recording(status, this.edited, result, spare);
    return checkedBytes();
  }
}
