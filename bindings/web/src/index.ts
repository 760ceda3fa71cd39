// A name that is exported by itself is a hand-written class, and takes the place of the generated one that it extends.
export * from "./generated/classes.js";
export * from "./generated/types.js";
export { Camera, type View } from "./camera.js";
export { CustomDirector } from "./custom.js";
export { Editor } from "./editor.js";
export { AuteurError, type StatusCode } from "./error.js";
export { load, version, type WasmSource } from "./load.js";
export { PlayerModel, settings, Style } from "./style.js";
export { Take } from "./take.js";
export { emptyWorld, type Sketch, type World } from "./world.js";
