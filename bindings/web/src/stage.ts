import * as abi from "./abi.js";
import {
  choice,
  flag,
  id,
  idOf,
  indexOf,
  integer,
  numberOf,
  optional,
  real,
  refuse,
  requireObject,
  Struct,
  vec3,
  words,
  writeVec3,
} from "./fields.js";
import { Handle } from "./handle.js";
import {
  c,
  check,
  checkedId,
  checkedNumber,
  checkedWord,
  heap,
  requireLoaded,
  result,
  slot,
  spare,
  status,
  textAt,
  withText,
} from "./runtime.js";
import type { Vec3 } from "./space.js";

/** Names an actor of one Stage. 0n names nobody, and so does the id of a removed actor. */
export type ActorId = bigint;
/** Names an event of one Stage, until a few seconds after it ends. */
export type EventId = bigint;

/** An actor or a prop at one moment. */
export interface Body {
  /** The point between the feet. */
  feet: Vec3;
  /** Degrees. The body faces (sin yaw, 0, cos yaw). */
  yaw?: number;
  /** m, above 0. By default 1.75. */
  height?: number;
  /** m, above 0: half the body's width. By default 0.25. */
  radius?: number;
  /** Between the eyes. By default, 92% of the height above the feet. */
  head?: Vec3 | null;
}

/** An engine's conventions. Settings, such as a style's distances and speeds, stay in metres. */
export interface Axes {
  up: Vec3;
  /** The way that a body with yaw 0 faces. */
  forward: Vec3;
  leftHanded: boolean;
  unitsPerMetre: number;
  /** In a camera's own space. */
  cameraForward: Vec3;
  cameraUp: Vec3;
}

export type AxesPreset = "gltf" | "unity" | "unreal" | "godot" | "blender";
export type Scenery = "dialogue" | "action" | "both";
export type ActionKind = "physical" | "mental" | "predicate";

/** How something is done, each number from -1 to 1. The style fills in what is left out, from the action's word. */
export interface Manner {
  scenery?: Scenery;
  kind?: ActionKind;
  closeness?: number | null;
  might?: number | null;
  involvement?: number | null;
  agitation?: number | null;
  excitement?: number | null;
}

export interface Event {
  /** A word such as "say" or "attack". One that the style lacks is a neutral physical action. */
  action: string;
  subject: ActorId;
  /** Up to seven. The line of action runs to the first. */
  targets?: readonly ActorId[];
  /** On the stage's clock. Announcing an event early lets the camera be there first. */
  start: number;
  /** By default, it lasts until it is concluded. */
  end?: number;
  /** From 0 to 1. By default 0.5. */
  importance?: number;
  manner?: Manner;
}

const K = abi.constants;
const presets = words({
  gltf: K.AXES_GLTF,
  unity: K.AXES_UNITY,
  unreal: K.AXES_UNREAL,
  godot: K.AXES_GODOT,
  blender: K.AXES_BLENDER,
});
const axesStruct = new Struct<Axes>("the axes", "auteur_axes_default", abi.axes, {
  up: vec3,
  forward: vec3,
  leftHanded: flag,
  unitsPerMetre: real,
  cameraForward: vec3,
  cameraUp: vec3,
});
const eventStruct = new Struct<Omit<Event, "action" | "targets" | "manner">>(
  "the event",
  "auteur_event_default",
  abi.event,
  {
    subject: id,
    start: real,
    end: real,
    importance: real,
  },
);
const mannerStruct = new Struct<Manner>("the manner", "auteur_event_default", abi.event, {
  scenery: choice(words({ dialogue: K.SCENERY_DIALOGUE, action: K.SCENERY_ACTION, both: K.SCENERY_BOTH })),
  kind: choice(words({ physical: K.ACTION_PHYSICAL, mental: K.ACTION_MENTAL, predicate: K.ACTION_PREDICATE })),
  closeness: optional,
  might: optional,
  involvement: optional,
  agitation: optional,
  excitement: optional,
});

/** The conventions of a well-known engine. three.js has those of glTF, which a Stage starts with. */
export function axesOf(preset: AxesPreset): Axes {
  requireLoaded();
  c.auteur_axes_preset(status, indexOf(presets, preset, "the preset"), axesStruct.start(slot));
  return axesStruct.read(slot);
}

// Written out, and not a Struct, since it is done for each actor in each frame.
function writeBody(body: Body): number {
  requireObject(body, "the body");
  const { feet, yaw, height, radius, head } = body;
  c.auteur_body_default(status, slot, abi.body.sizeof);
  writeVec3(slot + abi.body.feet, feet, "feet");
  if (yaw !== undefined) heap.setFloat64(slot + abi.body.yaw, numberOf(yaw, "yaw"), true);
  if (height !== undefined) heap.setFloat64(slot + abi.body.height, numberOf(height, "height"), true);
  if (radius !== undefined) heap.setFloat64(slot + abi.body.radius, numberOf(radius, "radius"), true);
  if (head) writeVec3(slot + abi.body.head, head, "head");
  heap.setInt32(slot + abi.body.hasHead, head ? 1 : 0, true);
  return slot;
}

function withEvent(event: Event, call: () => void): void {
  eventStruct.write(slot, event);
  const { action, targets = [], manner = {} } = event;
  mannerStruct.amend(slot, manner);
  if (!(targets.length <= K.MAX_TARGETS)) refuse("targets", `a list of at most ${K.MAX_TARGETS} actors`);
  integer.write(slot + abi.event.targetCount, targets.length, "targets");
  for (let index = 0; index < targets.length; ++index)
    id.write(slot + abi.event.targets + 8 * index, targets[index], "a target");
  withText(action, "action", (word) => {
    heap.setUint32(slot + abi.event.action, word, true);
    call();
  });
}

/** Who is there now, and what they do. Each frame: `advance`, then `place` those who moved. Cameras may share one. */
export class Stage extends Handle {
  constructor() {
    super("stage", () => {
      c.auteur_stage_create(status, result);
    });
  }

  /** A new actor, absent until placed. Sentences know it by its name. */
  add(name = ""): ActorId {
    withText(name, "the name", (text) => {
      c.auteur_stage_add(status, this.edited, text, result);
    });
    return checkedId();
  }

  remove(actor: ActorId): void {
    c.auteur_stage_remove(status, this.edited, idOf(actor));
    check();
  }

  /** Set these before placing anyone. What is left out is as in glTF. To turn `up` in play, give the player's place as `pivot`. */
  setAxes(axes: Partial<Axes>, pivot?: Vec3): void {
    c.auteur_stage_set_axes(
      status,
      this.edited,
      axesStruct.write(slot, axes),
      pivot ? writeVec3(spare, pivot, "the pivot") : 0,
    );
    check();
  }

  /** The game has added `offset` to every place in its world. No view changes. */
  shiftOrigin(offset: Vec3): void {
    c.auteur_stage_shift_origin(status, this.edited, writeVec3(slot, offset, "the offset"));
    check();
  }

  /** Moves the game's clock on by `dt` seconds, 0 or more. */
  advance(dt: number): void {
    c.auteur_stage_advance(status, this.edited, numberOf(dt, "dt"));
    check();
  }

  /** The actor has travelled to `body`, or has entered there. */
  place(actor: ActorId, body: Body): void {
    c.auteur_stage_place(status, this.edited, idOf(actor), writeBody(body));
    check();
  }

  /** The actor has jumped to `body` without travelling. Cameras on it cut. */
  teleport(actor: ActorId, body: Body): void {
    c.auteur_stage_teleport(status, this.edited, idOf(actor), writeBody(body));
    check();
  }

  /** The actor is absent until placed again. Cameras on it come to rest. */
  withdraw(actor: ActorId): void {
    c.auteur_stage_withdraw(status, this.edited, idOf(actor));
    check();
  }

  /** Tells the directors of an event, at its start or any time before. */
  announce(event: Event): EventId {
    withEvent(event, () => {
      c.auteur_stage_announce(status, this.edited, slot, result);
    });
    return checkedId();
  }

  /** Replaces it, when it turns out to be more important, say, or longer. */
  revise(event: EventId, revised: Event): void {
    withEvent(revised, () => {
      c.auteur_stage_revise(status, this.edited, idOf(event, "an event"), slot);
    });
  }

  /** Ends it now, or calls it off if it has not begun. */
  conclude(event: EventId): void {
    c.auteur_stage_conclude(status, this.edited, idOf(event, "an event"));
    check();
  }

  time(): number {
    c.auteur_stage_time(status, this.address, result);
    return checkedNumber();
  }

  /** Null while the actor is absent. */
  body(actor: ActorId): Required<Body> | null {
    c.auteur_body_default(status, slot, abi.body.sizeof);
    c.auteur_stage_body(status, this.address, idOf(actor), result, slot);
    if (!checkedWord()) return null;
    return {
      feet: vec3.read(slot + abi.body.feet),
      yaw: real.read(slot + abi.body.yaw),
      height: real.read(slot + abi.body.height),
      radius: real.read(slot + abi.body.radius),
      head: flag.read(slot + abi.body.hasHead) ? vec3.read(slot + abi.body.head) : null,
    };
  }

  find(name: string): ActorId | null {
    withText(name, "the name", (text) => {
      c.auteur_stage_find(status, this.address, text, result);
    });
    return checkedId() || null;
  }

  name(actor: ActorId): string {
    c.auteur_stage_name(status, this.address, idOf(actor), result);
    return textAt(checkedWord());
  }
}
