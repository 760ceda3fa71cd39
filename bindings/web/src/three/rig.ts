import { Quaternion, type Object3D, type OrthographicCamera, type PerspectiveCamera } from "three";
import { Camera, type View } from "../camera.js";
import { AuteurError } from "../error.js";
import type { Director, Stage } from "../generated/classes.js";
import type { World } from "../world.js";
import { MeshWorld } from "./mesh-world.js";
import { SceneStage } from "./scene-stage.js";

type Target = PerspectiveCamera | OrthographicCamera;
const turn = new Quaternion();

/** Gives a three.js camera the view's lens, and its pose in world space. A camera of the wrong kind is refused. */
export function applyView({ pose, lens }: Pick<View, "pose" | "lens">, target: Target): void {
  const needed = lens.orthographic ? "OrthographicCamera" : "PerspectiveCamera";
  if (!(`is${needed}` in target))
    throw new AuteurError("badValue", `lens.orthographic is ${lens.orthographic}, so it needs a three.js ${needed}`);
  target.position.copy(pose.position);
  target.quaternion.set(pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
  target.parent?.worldToLocal(target.position);
  if (target.parent) target.quaternion.premultiply(target.parent.getWorldQuaternion(turn).invert());
  target.updateMatrix();
  target.updateMatrixWorld();
  const [top, right] = [lens.orthoHeight / 2, (lens.aspect * lens.orthoHeight) / 2];
  if ("isOrthographicCamera" in target) Object.assign(target, { top, bottom: -top, right, left: -right });
  else Object.assign(target, { fov: lens.fovY, aspect: lens.aspect });
  target.near = lens.nearPlane;
  target.updateProjectionMatrix();
}

/** A Camera that drives a three.js one. Any number may share a stage and a world, and each field may be changed. */
export class Rig {
  /** For input, comfort, shakes, the sketch and recording. */
  readonly camera: Camera;
  readonly #leftOut = new WeakMap<Object3D, MeshWorld>();

  constructor(
    public target: Target,
    public world: World,
    public stage: Stage,
    public director: Director,
    seed: number | bigint = 0,
  ) {
    this.camera = new Camera(seed);
  }

  get view(): View {
    return this.camera.view;
  }

  /** Films one frame, at the target's aspect. A MeshWorld is first updated, and told to leave out what the stage tracks. */
  update(gameDt: number, realDt = gameDt): View {
    const { target, world, stage, director } = this;
    if (world instanceof MeshWorld) {
      if (stage instanceof SceneStage) this.#leaveOut(stage, world);
      world.update();
    }
    // A canvas that is hidden has no size, and so no aspect.
    const aspect = "aspect" in target ? target.aspect : (target.right - target.left) / (target.top - target.bottom);
    if (aspect > 0 && aspect < Infinity) director.setAspect(aspect);
    const view = this.camera.update(world, stage, director, gameDt, realDt);
    applyView(view, target);
    return view;
  }

  /** Of its Camera alone. */
  dispose(): void {
    this.camera.dispose();
  }

  #leaveOut(stage: SceneStage, world: MeshWorld): void {
    for (const { object } of stage.tracked) {
      if (this.#leftOut.get(object) === world) continue;
      world.setMask(object, 0);
      this.#leftOut.set(object, world);
    }
  }
}
