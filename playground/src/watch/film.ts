import {
  type AnimationAction,
  type AnimationClip,
  AnimationMixer,
  Box3,
  LoopOnce,
  type Object3D,
  PerspectiveCamera,
} from "three";
import { discard, loadGlb } from "../shell/glb";
import { FILM_CAMERA } from "../shell/kinds";
import { messageOf, toastFault } from "../shell/toast";
import { addLens, checkAnimation, outlineOf } from "./animation";
import { type Carried, carriedBy } from "./carried";
import { ActorColours } from "./colours";
import { Costumes } from "./costumes";
import type { Cut, Outline, ShotSpan } from "./cut";
import { moversOf, scaleOf } from "./scale";

/** A .glb that `auteur film` wrote. See docs/exports.md. */
export class Film {
  /** Kept apart, since a camera takes the aspect of the view that it is drawn in. */
  readonly aspect: number;
  /** As far as the camera's own keys tell it. */
  readonly outline: Outline;
  readonly costumes: Costumes;
  readonly colours: ActorColours;
  /** What the film is seen through. It has no parent, and a cut aims it. */
  readonly camera: PerspectiveCamera;
  /** How many times larger its action is than that of people. */
  readonly scale: number;
  /** The height of the scene's lowest point. */
  readonly bottom: number;
  /** Whether its animation is on the film's clock, as it is with slow motion or a second angle. */
  readonly isRetimed: boolean;
  /** Otherwise, this is the take's time at the start of the animation. */
  readonly origin: number;
  private readonly action: AnimationAction;

  private constructor(
    readonly name: string,
    readonly root: Object3D,
    private readonly mounted: PerspectiveCamera,
    clip: AnimationClip,
    readonly carried?: Carried,
  ) {
    this.camera = new PerspectiveCamera().copy(mounted, false);
    this.aspect = mounted.aspect;
    this.isRetimed = mounted.userData.clock === "film";
    this.origin = Number(mounted.userData.take_time) || 0;
    this.costumes = new Costumes(root, clip);
    this.colours = new ActorColours(root);
    this.outline = outlineOf(clip, mounted, this.origin);
    this.action = new AnimationMixer(root).clipAction(clip).setLoop(LoopOnce, 1).play();
    this.action.paused = true;
    this.scale = scaleOf(moversOf(root, clip, mounted), (share) => {
      this.aim(share * clip.duration);
      return this.camera.position;
    });
    this.bottom = new Box3().setFromObject(root).min.y;
    this.camera.near *= Math.min(this.scale, 1);
    this.camera.far *= Math.max(this.scale, 1);
  }

  /** Throws a message fit to show. */
  static async read(file: File): Promise<Film> {
    const gltf = await loadGlb(file);
    // The camera rides a mount, except in release 1.0. A film that was filmed again has two, and the last is its own.
    const camera = gltf.scene.children
      .flatMap((node) => [node, ...node.children])
      .findLast((node) => node.userData.name === FILM_CAMERA);
    const [clip] = gltf.animations;
    if (!(camera instanceof PerspectiveCamera) || !clip) {
      discard(gltf.scene);
      throw new Error(
        `${file.name} is not a film: it has no moving Auteur camera. Make one with auteur film -o film.glb.`,
      );
    }
    try {
      await addLens(gltf, clip, camera);
      checkAnimation(clip, camera);
      const carried = await carriedBy(gltf).catch((fault: unknown) => {
        toastFault(`${file.name} plays without its reasons and its edit: ${messageOf(fault)}.`);
        return undefined;
      });
      return new Film(file.name, gltf.scene, camera, clip, carried);
    } catch (fault) {
      discard(gltf.scene);
      const cause = fault instanceof Error && fault.name === "Error" ? fault.message : "its animation is damaged";
      throw new Error(`Cannot play ${file.name}: ${cause}. Write it again with auteur film.`, { cause: fault });
    }
  }

  /** Poses the actors and the scene, at a time of the animation. */
  pose(time: number): void {
    this.action.time = time;
    this.action.getMixer().update(0);
  }

  /** The cut that the file's own camera plays. The outline must be of this film. */
  cutAs({ fps, shots, events }: Outline): Cut {
    const animationTime = (index: number, time: number) => {
      const { start, from } = shots[index] as ShotSpan;
      return this.isRetimed ? time : from - this.origin + (time - start);
    };
    const aim = (index: number, time: number) => {
      const { start, end, transition } = shots[index] as ShotSpan;
      this.aim(animationTime(index, Math.min(time, end - 1 / fps)));
      if (!transition || time >= start + transition.seconds) return undefined;
      return { kind: transition.kind, progress: (time - start) / transition.seconds };
    };
    return { fps, shots, events, aim, animationTime };
  }

  private aim(time: number): void {
    this.pose(time);
    this.mounted.getWorldPosition(this.camera.position);
    this.mounted.getWorldQuaternion(this.camera.quaternion);
    this.camera.fov = this.mounted.fov;
  }
}
