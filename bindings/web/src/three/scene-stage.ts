import { Box3, MathUtils, Vector3, type Object3D } from "three";
import { AuteurError } from "../error.js";
import { Stage } from "../generated/classes.js";
import type { ActorId, Body } from "../generated/types.js";

export interface TrackOptions {
  /** For sentences. By default, the object's name. */
  name?: string;
  /** By default, that of its meshes as they are now, or 1.75 if it has none. */
  height?: number;
  /** By default, half the lesser of their width and depth, or 0.25. */
  radius?: number;
  /** The point between its feet, in its own space. By default, level with the bottom of its meshes. */
  feet?: Vector3;
  /** The way it faces, in its own space. By default +Z, as in glTF. */
  forward?: Vector3;
  /** Something between its eyes, such as a bone. */
  head?: Object3D;
}

interface Tracked {
  object: Object3D;
  actor: ActorId;
  feet: Vector3;
  forward: Vector3;
  head: Object3D | undefined;
  body: Body & { feet: Vector3; head: Vector3 | null };
}

/** Of a facing of unit length: with less than this on the ground, it says nothing of the yaw. */
const leastLevelFacing = 1e-6;
const facing = new Vector3();

function bodyOf({ object, feet, forward, head, body }: Tracked): Body {
  object.updateWorldMatrix(true, false);
  body.feet.copy(feet).applyMatrix4(object.matrixWorld);
  facing.copy(forward).transformDirection(object.matrixWorld);
  if (Math.abs(facing.x) + Math.abs(facing.z) > leastLevelFacing)
    body.yaw = Math.atan2(facing.x, facing.z) * MathUtils.RAD2DEG;
  if (head && body.head) head.getWorldPosition(body.head);
  return body;
}

/** A Stage whose actors follow `Object3D`s, with Y up. Actors that you `add` and `place` yourself may join them. */
export class SceneStage extends Stage {
  /** @internal */
  readonly tracked: Tracked[] = [];

  /** A new actor, placed where the object is, now and at each `update`. While the object is not `visible`, it is absent. */
  track(object: Object3D, options: TrackOptions = {}): ActorId {
    if (this.actorOf(object) !== null)
      throw new AuteurError("badValue", `the object "${object.name}" is already tracked`);
    object.updateWorldMatrix(true, true);
    // Measuring vertex by vertex would ignore where a batch's instances stand.
    const batched = object.getObjectByProperty("isBatchedMesh", true) !== undefined;
    const bounds = new Box3().setFromObject(object, !batched),
      size = bounds.getSize(new Vector3());
    const sole = object.getWorldPosition(new Vector3());
    if (size.y > 0) sole.y = bounds.min.y;
    const entry: Tracked = {
      object,
      actor: this.add(options.name ?? object.name),
      feet: options.feet?.clone() ?? object.worldToLocal(sole),
      forward: options.forward?.clone() ?? new Vector3(0, 0, 1),
      head: options.head,
      body: {
        feet: new Vector3(),
        yaw: 0,
        height: options.height ?? (size.y || undefined),
        radius: options.radius ?? (Math.min(size.x, size.z) / 2 || undefined),
        head: options.head ? new Vector3() : null,
      },
    };
    try {
      this.place(entry.actor, bodyOf(entry));
    } catch (error) {
      this.remove(entry.actor);
      throw error;
    }
    if (!object.visible) this.withdraw(entry.actor);
    this.tracked.push(entry);
    return entry.actor;
  }

  /** Advances the clock, and places each tracked object. Call it once a frame, before the cameras. */
  update(dt: number): void {
    this.advance(dt);
    for (const entry of this.tracked) {
      if (entry.object.visible) this.place(entry.actor, bodyOf(entry));
      else this.withdraw(entry.actor);
    }
  }

  /** Without a body: the tracked object has jumped to where it is now. */
  override teleport(actor: ActorId, body?: Body): void {
    const entry = this.tracked.find((each) => each.actor === actor);
    const destination = body ?? (entry && bodyOf(entry));
    if (!destination) throw new AuteurError("badValue", "an actor that is not tracked needs a body to teleport to");
    super.teleport(actor, destination);
  }

  override remove(actor: ActorId): void {
    super.remove(actor);
    const index = this.tracked.findIndex((entry) => entry.actor === actor);
    if (index >= 0) this.tracked.splice(index, 1);
  }

  actorOf(object: Object3D): ActorId | null {
    return this.tracked.find((entry) => entry.object === object)?.actor ?? null;
  }

  objectOf(actor: ActorId): Object3D | null {
    return this.tracked.find((entry) => entry.actor === actor)?.object ?? null;
  }
}
