// A film shows its actors as figures of boxes. The island's own level says who they are, so they can be themselves.
import { type AnimationClip, type Object3D, Vector3 } from "three";
import { builds, Figure, type Species } from "../level/figure";
import type { EventSpan } from "./report";

/** Metres, of a stand-in at scale 1. */
const STAND_IN_HEIGHT = 1.75;
/** Seconds over which speed is measured, and that a swing takes. */
const [GLANCE, SWING] = [0.1, 0.35];
/** m/s up or down, beyond which an actor is off the ground. */
const LEAP = 2;
const SPEECH = /^\S+ (greet|ask|say|reply|whisper|laugh)\b/;
const BLOW = /^\S+ (attack|kill)\b/;

/** Reads a stand-in's path: the metres that it has walked by a time, and its height then. */
function pathOf(clip: AnimationClip, standIn: Object3D): (time: number) => { walked: number; y: number } {
  const { times = [], values = [] } = clip.tracks.find(({ name }) => name === `${standIn.name}.position`) ?? {};
  const keys = Array.from(times, (time, index) => ({
    time,
    at: new Vector3().fromArray(values, 3 * index),
    walked: 0,
  }));
  keys.forEach((key, index) => {
    const last = keys[index - 1] ?? key;
    key.walked = last.walked + Math.hypot(key.at.x - last.at.x, key.at.z - last.at.z);
  });
  return (time) => {
    const index = keys.findLastIndex((key) => key.time <= time);
    const [from, to] = [keys[index], keys[index + 1]];
    if (!from || !to) return { walked: from?.walked ?? 0, y: (from ?? to)?.at.y ?? 0 };
    const share = (time - from.time) / (to.time - from.time);
    return { walked: from.walked + share * (to.walked - from.walked), y: from.at.y + share * (to.at.y - from.at.y) };
  };
}

export class Costumes {
  private readonly worn: { name: string; figure: Figure; path: ReturnType<typeof pathOf> }[] = [];

  /** It changes nothing unless the level is one that Play saved. */
  constructor(scene: Object3D, clip: AnimationClip, origin: number) {
    const cast = new Map(Object.entries((scene.getObjectByName("solid")?.userData.playgroundCast ?? {}) as object));
    for (const standIn of scene.children) {
      const name = String(standIn.userData.name);
      const species: unknown = cast.get(name);
      if (typeof species !== "string" || !Object.hasOwn(builds, species)) continue;
      const figure = new Figure(species as Species);
      figure.root.scale.setScalar(STAND_IN_HEIGHT / figure.height);
      standIn.traverse(({ layers }) => layers.disableAll());
      standIn.add(figure.root);
      const path = pathOf(clip, standIn);
      this.worn.push({ name, figure, path: (time) => path(time - origin) });
    }
  }

  get names(): string[] {
    return this.worn.map(({ name }) => name);
  }

  act(time: number, happening: readonly EventSpan[]): void {
    for (const { name, figure, path } of this.worn) {
      const [before, now] = [path(time - GLANCE), path(time)];
      const doing = (what: RegExp) => happening.findLast(({ subject, event }) => subject === name && what.test(event));
      figure.act({
        time,
        stride: now.walked,
        speed: (now.walked - before.walked) / GLANCE,
        airborne: Math.abs(now.y - before.y) > LEAP * GLANCE,
        attack: Math.min((time - (doing(BLOW)?.start ?? time)) / SWING, 1) % 1,
        talking: doing(SPEECH) !== undefined,
      });
    }
  }
}
