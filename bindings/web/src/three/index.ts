export { MeshWorld, type MeshHit, type MeshWorldOptions } from "./mesh-world.js";
export { applyView, Rig } from "./rig.js";
export { SceneStage, type TrackOptions } from "./scene-stage.js";
