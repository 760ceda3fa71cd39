// The keys of a film's animation: its lens, whether they are sound, and the cuts that they show.
import {
  type AnimationClip,
  type BufferAttribute,
  InterpolateDiscrete,
  InterpolateLinear,
  type KeyframeTrack,
  MathUtils,
  NumberKeyframeTrack,
  type Object3D,
  type PerspectiveCamera,
} from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import { FILM_CAMERA } from "../shell/kinds";
import type { Outline } from "./cut";

/** At a cut, two keys have times that are neighbouring 32-bit floats, under a millisecond before the new frame. */
export const FLOAT_STEP = 2 ** -22;
export const CUT_LEAD = 0.001;
/** Keys that are closer than this many seconds belong to one cut. */
const CUT_WIDTH = 0.0025;
const USUAL_FPS = 30;
/** How far a rotation's length may be from 1. */
const UNIT_SLACK = 0.05;

interface AnimationJson {
  channels: { sampler: number; target: { extensions?: { KHR_animation_pointer?: { pointer?: string } } } }[];
  samplers: { input: number; output: number; interpolation?: string }[];
}

/** three.js skips KHR_animation_pointer, which carries the lens. */
export async function addLens({ parser }: GLTF, clip: AnimationClip, camera: PerspectiveCamera): Promise<void> {
  const json = parser.json as { animations: AnimationJson[]; nodes: { name?: string; camera?: number }[] };
  const lens = json.nodes.findLast(({ name }) => name === FILM_CAMERA)?.camera ?? -1;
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

function tracksOf(clip: AnimationClip, ...nodes: (Object3D | null)[]): KeyframeTrack[] {
  return clip.tracks.filter(({ name }) => nodes.some((node) => node?.name && name.startsWith(`${node.name}.`)));
}

/** The command writes these keys itself, so they are held to more than a scene's own. */
function faultOfCameraKeys({ name, times, values }: KeyframeTrack): string | undefined {
  const width = name.endsWith(".fov") ? 1 : name.endsWith(".quaternion") ? 4 : 3;
  if (values.length !== width * times.length) return "does not have a value for each of its times";
  if (times.some((time, index) => time <= (times[index - 1] ?? -1))) return "has times that are out of order";
  if (width === 1 && values.some((angle) => angle <= 0 || angle >= 180)) return "has an impossible lens";
  const isTurn = (index: number) => Math.abs(Math.hypot(...values.slice(4 * index, 4 * index + 4)) - 1) < UNIT_SLACK;
  if (width === 4 && !times.every((_, index) => isTurn(index))) return "has an impossible rotation";
  return undefined;
}

/** Throws the cause, if the animation would give no picture. */
export function checkAnimation(clip: AnimationClip, camera: PerspectiveCamera): void {
  for (const { times, values } of clip.tracks) {
    if (!times.every(Number.isFinite) || !values.every(Number.isFinite))
      throw new Error("its animation has keys that are not numbers");
    if (values.length % times.length !== 0) throw new Error("its animation lacks some of its keys");
  }
  const fault = tracksOf(clip, camera, camera.parent).map(faultOfCameraKeys).find(Boolean);
  if (fault) throw new Error(`its camera's animation ${fault}`);
  if (!(camera.fov > 0 && camera.fov < 180 && camera.aspect > 0 && camera.near > 0 && camera.far > camera.near))
    throw new Error("its camera has an impossible lens");
}

/** The time of each cut, and of the last frame before it if the camera's own keys tell that. */
function cutsOf(clip: AnimationClip, camera: PerspectiveCamera): { at: number; last?: number }[] {
  const cuts = new Map<number, number | undefined>();
  const own = tracksOf(clip, camera);
  for (const track of [...tracksOf(clip, camera.parent), ...own]) {
    track.times.forEach((time, index, times) => {
      if (time - (times[index - 1] ?? -Infinity) > time * FLOAT_STEP) return;
      const earlier = times.subarray(0, index).findLast((each) => each < time - CUT_WIDTH);
      cuts.set(time, own.includes(track) ? earlier : undefined);
    });
  }
  return [...cuts].map(([time, last]) => ({ at: time + CUT_LEAD, last })).sort((a, b) => a.at - b.at);
}

/** The shots of a film that has no report. `origin` is the take's time at the animation's time 0. */
export function outlineOf(clip: AnimationClip, camera: PerspectiveCamera, origin: number): Outline {
  const keys = tracksOf(clip, camera).map(({ times }) => times);
  const steps = keys.flatMap((times) => [...times].map((time, index) => time - (times[index - 1] ?? time)));
  const step = steps.filter((each) => each > CUT_WIDTH).sort((a, b) => a - b)[steps.length >> 2];
  const fps = step ? Math.max(Math.round(1 / step), 1) : USUAL_FPS;
  const first = keys.length ? Math.min(...keys.map((times) => times[0] ?? 0)) : 0;
  const last = keys.length ? Math.max(...keys.map((times) => times.at(-1) ?? 0)) : clip.duration;
  const cuts = [{ at: first }, ...cutsOf(clip, camera), { at: last + 1 / fps, last }];
  let frame = 0;
  let reached = first;
  const shots = cuts.slice(0, -1).map(({ at }, index) => {
    const next = cuts[index + 1] as { at: number; last?: number };
    const frames = Math.max(Math.round(((next.last === undefined ? next.at : next.last + 1 / fps) - at) * fps), 1);
    const shot = { start: frame / fps, end: (frame + frames) / fps, from: origin + at };
    const jump = Math.round((at - reached) * fps) / fps;
    [frame, reached] = [frame + frames, at + frames / fps];
    return { ...shot, jump };
  });
  return { fps, shots, events: [] };
}
