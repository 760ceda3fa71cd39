import {
  type AnimationAction,
  type AnimationClip,
  AnimationMixer,
  Box3,
  type BufferAttribute,
  InterpolateDiscrete,
  InterpolateLinear,
  LoopOnce,
  MathUtils,
  NumberKeyframeTrack,
  type Object3D,
  PerspectiveCamera,
} from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { discard, loadGlb } from "../shell/glb";
import { Costumes } from "./costumes";
import type { Report, ShotSpan } from "./report";
import { moversOf, scaleOf } from "./scale";

/** At a cut, two keys have times that are neighbouring 32-bit floats, under a millisecond before the new frame. */
const FLOAT_STEP = 2 ** -22;
const CUT_LEAD = 0.001;

const CAMERA = "Auteur camera";

interface AnimationJson {
  channels: { sampler: number; target: { extensions?: { KHR_animation_pointer?: { pointer?: string } } } }[];
  samplers: { input: number; output: number; interpolation?: string }[];
}

/** three.js skips KHR_animation_pointer, which carries the lens. */
async function addLens({ parser }: GLTF, clip: AnimationClip, camera: PerspectiveCamera): Promise<void> {
  const json = parser.json as { animations: AnimationJson[]; nodes: { name?: string; camera?: number }[] };
  const lens = json.nodes.findLast(({ name }) => name === CAMERA)?.camera ?? -1;
  const pointer = `/cameras/${lens}/perspective/yfov`;
  const [animation] = json.animations;
  const channel = animation?.channels.find(
    ({ target }) => target.extensions?.KHR_animation_pointer?.pointer === pointer,
  );
  const sampler = channel && animation?.samplers[channel.sampler];
  if (!sampler) return;
  const read = async (index: number) => [...((await parser.getDependency("accessor", index)) as BufferAttribute).array];
  const degrees = (await read(sampler.output)).map((angle) => MathUtils.radToDeg(angle));
  const between = sampler.interpolation === "STEP" ? InterpolateDiscrete : InterpolateLinear;
  clip.tracks.push(new NumberKeyframeTrack(`${camera.name}.fov`, await read(sampler.input), degrees, between));
  clip.resetDuration();
}

function cutsOf(clip: AnimationClip, camera: PerspectiveCamera): number[] {
  const cuts = new Set<number>();
  for (const { name, times } of clip.tracks) {
    if (![camera, camera.parent].some((node) => name.startsWith(`${node?.name ?? ""}.`))) continue;
    times.forEach((time, index) => {
      if (time - (times[index - 1] ?? -Infinity) <= time * FLOAT_STEP) cuts.add(time);
    });
  }
  return [...cuts].sort((a, b) => a - b);
}

/** A .glb that `auteur film` wrote. See docs/exports.md. */
export class Film {
  /** Kept apart, since a camera takes the aspect of the view that it is drawn in. */
  readonly aspect: number;
  /** As far as the camera's own keys tell them. */
  readonly shots: ShotSpan[];
  readonly costumes: Costumes;
  /** Stands where the file's camera does, but has no parent. */
  readonly camera: PerspectiveCamera;
  /** How many times larger its action is than that of people. */
  readonly scale: number;
  /** The height of the scene's lowest point. */
  readonly bottom: number;
  /** The take's time at the start of the animation. */
  private readonly origin: number;
  private readonly action: AnimationAction;

  private constructor(
    readonly name: string,
    readonly root: Object3D,
    private readonly mounted: PerspectiveCamera,
    clip: AnimationClip,
  ) {
    this.camera = new PerspectiveCamera().copy(mounted, false);
    this.aspect = mounted.aspect;
    const origin = (this.origin = Number(mounted.userData.take_time) || 0);
    this.costumes = new Costumes(root, clip, origin);
    const starts = [origin, ...cutsOf(clip, mounted).map((time) => origin + time + CUT_LEAD)];
    const end = origin + clip.duration;
    this.shots = starts.map((start, index) => ({ start, end: starts[index + 1] ?? Math.max(end, start) }));
    this.action = new AnimationMixer(root).clipAction(clip).setLoop(LoopOnce, 1).play();
    this.action.paused = true;
    this.scale = scaleOf(moversOf(root, clip, mounted), (share) => {
      this.seek(origin + share * clip.duration);
      return this.camera.position;
    });
    this.bottom = new Box3().setFromObject(root).min.y;
    this.camera.near *= Math.min(this.scale, 1);
    this.camera.far *= Math.max(this.scale, 1);
  }

  /** Throws a message fit to show. */
  static async read(file: File): Promise<Film> {
    const gltf = await loadGlb(file);
    // A film that was filmed again has two, of which the last is its own.
    const camera = gltf.scene.children
      .flatMap((mount) => mount.children)
      .findLast((node) => node.userData.name === CAMERA);
    const [clip] = gltf.animations;
    if (!(camera instanceof PerspectiveCamera) || !clip || !Number.isFinite(clip.duration)) {
      discard(gltf.scene);
      throw new Error(
        `${file.name} is not a film: it has no moving Auteur camera. Make one with auteur film -o film.glb.`,
      );
    }
    await addLens(gltf, clip, camera);
    return new Film(file.name, gltf.scene, camera, clip);
  }

  /** Whether the report has each of this film's cuts, and no more but those at which the camera keeps its pose. */
  fits({ shots }: Report): boolean {
    let next = 0;
    const isReported = ({ start }: ShotSpan) => {
      const slack = CUT_LEAD + start * FLOAT_STEP;
      while ((shots[next]?.start ?? Infinity) < start - slack) next++;
      return (shots[next]?.start ?? Infinity) <= start + slack;
    };
    return this.shots.slice(1).every(isReported) && shots.length < 2 * this.shots.length;
  }

  /** Poses the camera, the actors and the scene. */
  seek(time: number): void {
    this.action.time = time - this.origin;
    this.action.getMixer().update(0);
    this.mounted.getWorldPosition(this.camera.position);
    this.mounted.getWorldQuaternion(this.camera.quaternion);
    this.camera.fov = this.mounted.fov;
  }
}
