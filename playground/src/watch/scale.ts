// A film does not say how large its subject is, so that is told from how far its camera keeps from what moves.
import { type AnimationClip, MathUtils, type Object3D, PropertyBinding, Vector3 } from "three";

/** The metres from which a person is usually filmed. */
const USUAL = { nearest: 3, farthest: 12 };
const SAMPLES = 15;

/** The nodes that the clip moves, other than the film's camera and its mount. */
export function moversOf(root: Object3D, clip: AnimationClip, camera: Object3D): Object3D[] {
  const names = new Set(clip.tracks.map(({ name }) => PropertyBinding.parseTrackName(name).nodeName));
  const movers: Object3D[] = [];
  root.traverse((node) => {
    if (names.has(node.name || node.uuid) && node !== camera && node !== camera.parent) movers.push(node);
  });
  return movers;
}

/**
 * How many times larger a film's action is than that of people: 1 for a brawl, less for a mouse, and more for an airliner.
 * `pose` poses the film at a share of its length, and returns where its camera is.
 */
export function scaleOf(movers: Object3D[], pose: (share: number) => Vector3): number {
  const isPresent = ({ scale }: Object3D) => scale.lengthSq() > 0;
  const distances = Array.from({ length: SAMPLES }, (_, index) => {
    const eye = pose((index + 0.5) / SAMPLES);
    const gaps = movers.filter(isPresent).map((node) => node.getWorldPosition(new Vector3()).distanceTo(eye));
    return gaps.reduce((least, gap) => Math.min(least, gap), Infinity);
  })
    .filter((distance) => distance > 0 && distance < Infinity)
    .sort((a, b) => a - b);
  const median = distances[Math.floor(distances.length / 2)] ?? USUAL.nearest;
  return median / MathUtils.clamp(median, USUAL.nearest, USUAL.farthest);
}
