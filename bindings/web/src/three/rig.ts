import { Matrix4, Quaternion, Vector3, type Object3D, type PerspectiveCamera } from "three";
import { Camera, type View } from "../camera.js";
import type { Director, Stage } from "../generated/classes.js";
import type { World } from "../world.js";
import { MeshWorld } from "./mesh-world.js";
import { SceneStage } from "./scene-stage.js";

const inverse = new Matrix4(),
  turn = new Quaternion(),
  unused = new Vector3();

/** Gives a three.js camera the view's pose in world space, whatever its parents, and its field of view, aspect and near plane. */
export function applyView(view: Pick<View, "pose" | "lens">, target: PerspectiveCamera): void {
  const {
    pose: { position, rotation },
    lens,
  } = view;
  target.position.set(position.x, position.y, position.z);
  target.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
  if (target.parent) {
    target.parent.updateWorldMatrix(true, false);
    target.parent.matrixWorld.decompose(unused, turn, unused);
    target.position.applyMatrix4(inverse.copy(target.parent.matrixWorld).invert());
    target.quaternion.premultiply(turn.invert());
  }
  target.updateMatrix();
  target.updateMatrixWorld();
  if (target.fov === lens.fovY && target.near === lens.nearPlane && target.aspect === lens.aspect) return;
  target.fov = lens.fovY;
  target.near = lens.nearPlane;
  target.aspect = lens.aspect;
  target.updateProjectionMatrix();
}

/** A Camera that drives a three.js one. Any number may share a stage and a world, and each field may be changed. */
export class Rig {
  /** For input, comfort, shakes, the sketch and recording. */
  readonly camera: Camera;
  readonly #leftOut = new WeakMap<Object3D, MeshWorld>();

  constructor(
    public target: PerspectiveCamera,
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
    const { aspect } = target;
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
