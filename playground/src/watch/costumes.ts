// A film shows its actors as plain stand-ins. The island's own level says who they are, so they can be themselves.
import { type AnimationClip, Box3, type Object3D, Vector3 } from "three";
import { builds, Figure, type Species } from "../level/figure";
import type { EventSpan } from "./cut";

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

/** A stand-in's height at a scale of 1. Release 1.0 made them all 1.75 m, and scaled each to its actor. */
function modelHeightOf(standIn: Object3D): number {
  const model = standIn.clone();
  model.position.setScalar(0);
  model.quaternion.identity();
  model.scale.setScalar(1);
  return new Box3().setFromObject(model).max.y;
}

export class Costumes {
  private readonly worn: { name: string; figure: Figure; path: ReturnType<typeof pathOf> }[] = [];

  /** It changes nothing unless the level is one that Play saved. */
  constructor(scene: Object3D, clip: AnimationClip) {
    const cast = new Map(Object.entries((scene.getObjectByName("solid")?.userData.playgroundCast ?? {}) as object));
    for (const standIn of scene.children) {
      const name = String(standIn.userData.name);
      const species: unknown = cast.get(name);
      if (typeof species !== "string" || !Object.hasOwn(builds, species)) continue;
      const figure = new Figure(species as Species);
      figure.root.scale.setScalar(modelHeightOf(standIn) / figure.height);
      standIn.traverse(({ layers }) => layers.disableAll());
      standIn.add(figure.root);
      this.worn.push({ name, figure, path: pathOf(clip, standIn) });
    }
  }

  /** How tall each one is drawn now, by its name. */
  get heights(): Record<string, number> {
    return Object.fromEntries(
      this.worn.map(({ name, figure }) => [name, figure.height * figure.root.getWorldScale(new Vector3()).y]),
    );
  }

  /** `time` is that of the animation, and `filmTime` is on the clock of the events. */
  act(time: number, filmTime: number, happening: readonly EventSpan[]): void {
    for (const { name, figure, path } of this.worn) {
      const [before, now] = [path(time - GLANCE), path(time)];
      const doing = (what: RegExp) => happening.findLast(({ subject, event }) => subject === name && what.test(event));
      figure.act({
        time,
        stride: now.walked,
        speed: (now.walked - before.walked) / GLANCE,
        airborne: Math.abs(now.y - before.y) > LEAP * GLANCE,
        attack: Math.min((filmTime - (doing(BLOW)?.start ?? filmTime)) / SWING, 1) % 1,
        talking: doing(SPEECH) !== undefined,
      });
    }
  }
}
