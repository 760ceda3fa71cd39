export { Camera, type Audition, type Comfort, type Impulse, type Input } from "./camera.js";
export { LiveDirector, Switcher } from "./cutting.js";
export { Director, Shot, type ShotState } from "./director.js";
export { AuteurError, type StatusCode } from "./error.js";
export { allSubjects } from "./goals.js";
export type {
  Goal,
  Lens,
  Motion,
  Region,
  ScreenPosition,
  ShotDef,
  Side,
  Size,
  Subject,
  Vantage,
  Visibility,
} from "./goals.js";
export { AdaptiveDirector, HintsDirector, type Hint, type HintId } from "./leaning.js";
export { load, version, type WasmSource } from "./load.js";
export { AssistDirector, DollyDirector, FollowDirector, OrbitDirector } from "./rigs.js";
export type { Box, Pose, Quat, Vec3 } from "./space.js";
export { axesOf, Stage } from "./stage.js";
export type { ActionKind, ActorId, Axes, AxesPreset, Body, Event, EventId, Manner, Scenery } from "./stage.js";
export { PlayerModel, Style } from "./style.js";
export type { Cut, Fate, Guard, Ink, Prompt, Reason, RunnerUp, Sketch, View } from "./view.js";
export {
  blocksCamera,
  blocksView,
  emptyWorld,
  solid,
  type Hit,
  type Mask,
  type ObjectId,
  type World,
} from "./world.js";
