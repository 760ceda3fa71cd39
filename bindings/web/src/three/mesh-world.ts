import { Matrix4, Vector3, type Mesh, type Object3D } from "three";
import { AuteurError } from "../error.js";
import { solid, type Hit, type Mask, type ObjectId, type Vec3 } from "../generated/types.js";
import type { World } from "../world.js";
import { Query, Soup, type Part } from "./soup.js";

export interface MeshWorldOptions {
  /** What may move, such as doors, with all that is under them. `userData.auteurMoving = true` says the same. */
  moving?: readonly Object3D[];
  /** What to leave out, with all that is under them. `userData.auteurMask = 0` says the same. */
  exclude?: readonly Object3D[];
}

export interface MeshHit extends Hit {
  /** It faces the start of the ray. */
  normal: Vector3;
  /** The mesh's `id`. */
  object: ObjectId;
}

function maskOf(value: unknown, object: Object3D): Mask {
  if (typeof value === "number" && value >>> 0 === value) return value;
  throw new AuteurError(
    "badValue",
    `the mask of "${object.name}" must be 0, blocksView (1), blocksCamera (2) or solid (3)`,
  );
}

function isRigidMesh(object: Object3D): object is Mesh {
  return "isMesh" in object && !("isSkinnedMesh" in object) && (object as Mesh).geometry.hasAttribute("position");
}

function isUnder(object: Object3D | null, root: Object3D): boolean {
  while (object && object !== root) object = object.parent;
  return object !== null;
}

/**
 * The meshes under a level's root, visible or not, as a World on three-mesh-bvh. Those that stand still are merged into
 * one tree. `userData.auteurMask` gives the mask of an object and of all under it. Skinned meshes are left out.
 * A query with a NaN, or with a negative length or radius, meets nothing.
 */
export class MeshWorld implements World {
  readonly #level: Object3D;
  readonly #parts = new Map<ObjectId, Part>();
  readonly #soups: Soup[] = [];
  readonly #movers: { mesh: Mesh; soup: Soup }[] = [];
  readonly #query = new Query();
  readonly #hit: MeshHit = { distance: NaN, normal: new Vector3(), object: 0 };

  constructor(level: Object3D, options: MeshWorldOptions = {}) {
    this.#level = level;
    const moving = new Set(options.moving),
      excluded = new Set(options.exclude),
      still: Part[] = [];
    const gather = (object: Object3D, inherited: Mask, carried: boolean) => {
      if (excluded.has(object)) return;
      const mask = maskOf(object.userData.auteurMask ?? inherited, object);
      const moves = carried || moving.has(object) || Boolean(object.userData.auteurMoving);
      if (mask !== 0 && isRigidMesh(object)) {
        const part = { mesh: object, mask };
        this.#parts.set(object.id, part);
        if (moves) this.#movers.push({ mesh: object, soup: new Soup([part], () => new Matrix4()) });
        else still.push(part);
      }
      for (const child of object.children) gather(child, mask, moves);
    };
    level.updateWorldMatrix(true, true);
    gather(level, solid, false);
    this.#soups.push(new Soup(still, (mesh) => mesh.matrixWorld), ...this.#movers.map(({ soup }) => soup));
    this.update();
  }

  /** Takes each moving mesh to where it is now. One that is no longer under the level stops nothing. A Rig calls this. */
  update(): void {
    for (const { mesh, soup } of this.#movers) {
      mesh.updateWorldMatrix(true, false);
      soup.move(isUnder(mesh, this.#level) ? mesh.matrixWorld : null);
    }
  }

  /** Changes the mask of each of the world's meshes at or under `object`. With 0, they stop nothing. */
  setMask(object: Object3D, mask: Mask): void {
    maskOf(mask, object);
    object.traverse(({ id }) => {
      const part = this.#parts.get(id);
      if (part) part.mask = mask;
    });
  }

  /** The mesh that a hit or one of `View.occluders` names. */
  meshOf(object: ObjectId): Mesh | null {
    return this.#parts.get(object)?.mesh ?? null;
  }

  blocked(from: Vec3, to: Vec3, mask: Mask = solid): boolean {
    const query = this.#query;
    query.from.copy(from);
    query.direction.copy(to).sub(from);
    query.reach = 1;
    return this.#cast(mask, true);
  }

  /** The hit is one object, which the next raycast rewrites. */
  raycast(from: Vec3, direction: Vec3, length: number, mask: Mask = solid): MeshHit | null {
    const query = this.#query,
      hit = this.#hit;
    query.from.copy(from);
    query.direction.copy(direction);
    query.reach = length;
    if (!this.#cast(mask, false)) return null;
    hit.distance = query.reach;
    hit.object = query.object;
    hit.normal.copy(query.normal).normalize();
    if (hit.normal.dot(query.direction) > 0) hit.normal.negate();
    return hit;
  }

  overlaps(centre: Vec3, radius: number, mask: Mask = solid): boolean {
    const query = this.#query;
    query.from.copy(centre);
    query.reach = radius;
    query.mask = mask;
    if (!(radius >= 0 && query.from.lengthSq() < Infinity)) return false;
    for (const soup of this.#soups) if (soup.touches(query)) return true;
    return false;
  }

  #cast(mask: Mask, anyWillDo: boolean): boolean {
    const query = this.#query;
    query.mask = mask;
    query.anyWillDo = anyWillDo;
    if (!(query.reach >= 0 && query.from.lengthSq() + query.direction.lengthSq() < Infinity)) return false;
    let met = false;
    for (const soup of this.#soups) {
      met = soup.cast(query) || met;
      if (met && anyWillDo) break;
    }
    return met;
  }
}
