// The parts of a shot.
import * as abi from "./abi.js";
import { box, choice, flag, flagged, id, integer, optional, pose, real, Struct, unsigned, words } from "./fields.js";
import type { Box, Pose } from "./space.js";
import type { ActorId } from "./stage.js";

/** As a goal's `subject`: each subject for visibility, and the group as one for the other kinds. */
export const allSubjects: number = abi.constants.ALL_SUBJECTS;

export interface GoalBase {
  /** An index into the shot's subjects, by default 0, or `allSubjects`. */
  subject?: number;
  /** 0 or more, by default 1. Only the ratios between weights matter. */
  weight?: number;
}

/** How much of the subject is in frame and unoccluded. */
export interface Visibility extends GoalBase {
  kind: "visibility";
  /** 1, the default, is in full view, and 0 is hidden. */
  share?: number;
}

/** How large the subject is on screen. */
export interface Size extends GoalBase {
  kind: "size";
  /** The body's height over the frame's, above 0. A close-up is well over 1. */
  share: number;
}

/** Where the camera stands, as the subject sees it. An angle that is left out is free. */
export interface Vantage extends GoalBase {
  kind: "vantage";
  /** Degrees from its front: 90 is at its left, 180 behind it. */
  bearing?: number | null;
  /** Degrees above its level, from -89 to 89. */
  elevation?: number | null;
  /** Its front is the way it faces, or the line to the other of the shot's first two subjects. */
  from?: "facing" | "line";
}

/** Where the subject's head is on screen: -1 to 1, right and up. An axis that is left out is free. */
export interface ScreenPosition extends GoalBase {
  kind: "screenPosition";
  x?: number | null;
  y?: number | null;
  /** From 0 to 1: how far `x` moves to leave room in front of a subject seen in profile. */
  lookRoom?: number;
}

/** Where the camera may be. */
export interface Region extends GoalBase {
  kind: "region";
  box: Box;
}

export type Goal = Visibility | Size | Vantage | ScreenPosition | Region;

export interface Subject {
  actor: ActorId;
  /** The share of its height below which it need not be seen: 0 is the feet, 0.8 the shoulders. */
  bottom?: number;
}

export interface Lens {
  /** Degrees, from 1 to 170. */
  fovY: number;
  /** The frame's width over its height. */
  aspect: number;
  /** m. The View may shorten it beside a wall. */
  nearPlane: number;
}

export interface Motion {
  /** m/s. Below the subject's speed, the camera falls behind and cuts. */
  maxSpeed: number;
  /** m/s². Lower is gentler, and loses a darting subject. */
  maxAcceleration: number;
  /** Degrees a second. */
  maxTurnRate: number;
  /** s to come to rest. Shorter follows closer, and passes on more shake. */
  settleTime: number;
  /** Cut when less than this share of the leading subject is visible. 0: never. */
  cutBelow: number;
  /** s for which the view must stay that poor first. */
  cutAfter: number;
  /** Off, the camera passes through walls. */
  avoidObstacles: boolean;
  /** Degrees of slow sway, from 0 to 20. */
  handheld: number;
  controller: "planner" | "burelli";
}

/** The side of the line of action, as the shot's first subject would see it. */
export type Side = "either" | "left" | "right";

/** All of a shot but its subjects, goals, lens and motion. */
export interface ShotDef {
  /** A new id begins a new shot, as `opening` says. Changes under the same id are followed smoothly. */
  id: number;
  opening: "cut" | "blend";
  side: Side;
  /** The speed at which the game is asked to run. The View passes it on. */
  timeScale: number;
  /** Degrees by which the camera leans to its right. */
  roll: number;
  /** The pose that the game's own rig wants now. The camera adds only what keeps it safe and its subjects visible. */
  steer: Pose | null;
  /** The camera stays in here, unless only a place outside is safe. */
  confines: Box | null;
}

const K = abi.constants;

/** @internal */
export const sides = words({ either: K.SIDE_EITHER, left: K.SIDE_LEFT, right: K.SIDE_RIGHT });

/** @internal */
export const lensStruct = new Struct<Lens>("the lens", "auteur_lens_default", abi.lens, {
  fovY: real,
  aspect: real,
  nearPlane: real,
});

/** @internal */
export const subjectStruct = new Struct<Required<Subject>>("the subject", "auteur_subject_default", abi.subject, {
  actor: id,
  bottom: real,
});

/** @internal */
export const motionStruct = new Struct<Motion>("the motion", "auteur_motion_default", abi.motion, {
  maxSpeed: real,
  maxAcceleration: real,
  maxTurnRate: real,
  settleTime: real,
  cutBelow: real,
  cutAfter: real,
  avoidObstacles: flag,
  handheld: real,
  controller: choice(words({ planner: K.CONTROLLER_PLANNER, burelli: K.CONTROLLER_BURELLI })),
});

/** @internal */
export const defStruct = new Struct<ShotDef>("the shot", "auteur_shot_def_default", abi.shotDef, {
  id: unsigned,
  opening: choice(words({ cut: K.OPENING_CUT, blend: K.OPENING_BLEND })),
  side: choice(sides),
  timeScale: real,
  roll: real,
  steer: flagged(pose, abi.shotDef.hasSteer - abi.shotDef.steer),
  confines: flagged(box, abi.shotDef.hasConfines - abi.shotDef.confines),
});

/** @internal */
export const goalKinds = words({
  visibility: K.GOAL_VISIBILITY,
  size: K.GOAL_SIZE,
  vantage: K.GOAL_VANTAGE,
  screenPosition: K.GOAL_SCREEN_POSITION,
  region: K.GOAL_REGION,
});

const common = { kind: choice(goalKinds), subject: integer, weight: real };
const from = choice(words({ facing: K.FROM_FACING, line: K.FROM_LINE }));
const goalStruct = (own: object) =>
  new Struct<GoalBase>("the goal", "auteur_goal_default", abi.goal, { ...common, ...own });

/** @internal */
export const goalStructs: Record<Goal["kind"], Struct<GoalBase>> = {
  visibility: goalStruct({ share: real }),
  size: goalStruct({ share: real }),
  vantage: goalStruct({ bearing: optional, elevation: optional, from }),
  screenPosition: goalStruct({ x: optional, y: optional, lookRoom: real }),
  region: goalStruct({ box }),
};
