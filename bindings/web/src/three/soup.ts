// Triangles under one tree, and the queries on them. The tree's own raycast cannot skip masked triangles or stop at
// the first, and makes garbage, so these go through its shapecast.
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Matrix3,
  Matrix4,
  Ray,
  Triangle,
  Vector3,
  type BatchedMesh,
  type InstancedMesh,
  type Mesh,
} from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import type { Mask, ObjectId } from "../generated/types.js";

export interface Part {
  mesh: Mesh;
  mask: Mask;
}

/** A ray or a sphere, in world space. A ray that meets something is shortened to it. */
export class Query {
  readonly from = new Vector3();
  readonly direction = new Vector3();
  /** The ray's length, in units of `direction`, or the sphere's radius. */
  reach = NaN;
  mask: Mask = 0;
  anyWillDo = false;
  /** Of what was met, at any length. */
  readonly normal = new Vector3();
  object: ObjectId = 0;
}

/** Of a triangle's size: neighbours overlap by this, so that no ray slips between them. */
const seam = 1e-9;
/** Stands for 1/0, without the NaN that 0 × Infinity would give for a ray along a box's face. */
const steep = 1e200;

const ray = new Ray(),
  slope = new Vector3(),
  around = new Box3(),
  triangle = new Triangle(),
  point = new Vector3();
const edge = new Vector3(),
  otherEdge = new Vector3(),
  across = new Vector3();

/** A stretch of a mesh's geometry, counted in corners, and where it is drawn. */
interface Piece {
  start: number;
  count: number;
  placement: Matrix4;
}

/** The geometry that an instance shows, or -1 if it was deleted, which three.js says only by throwing. */
function geometryIdOf(batch: BatchedMesh, instance: number): number {
  try {
    return batch.getGeometryIdAt(instance);
  } catch {
    return -1;
  }
}

function piecesOfBatch(batch: BatchedMesh, frame: Matrix4): Piece[] {
  const pieces: Piece[] = [];
  for (let instance = 0; instance < batch.maxInstanceCount && pieces.length < batch.instanceCount; ++instance) {
    const id = geometryIdOf(batch, instance);
    const range = id < 0 ? null : batch.getGeometryRangeAt(id);
    if (!range) continue;
    const placement = batch.getMatrixAt(instance, new Matrix4()).premultiply(frame);
    pieces.push({ start: range.start, count: range.count, placement });
  }
  return pieces;
}

function piecesOf(mesh: Mesh, frame: Matrix4): Piece[] {
  if ("isBatchedMesh" in mesh) return piecesOfBatch(mesh as BatchedMesh, frame);
  const { drawRange } = mesh.geometry;
  if (!("isInstancedMesh" in mesh)) return [{ ...drawRange, placement: frame }];
  const { count, instanceMatrix } = mesh as InstancedMesh;
  return Array.from({ length: count }, (_, index) => ({
    ...drawRange,
    placement: new Matrix4().fromArray(instanceMatrix.array, 16 * index).premultiply(frame),
  }));
}

/** The corners of the parts' triangles, three by three, and whose each triangle is. Those with no area or no place are dropped. */
function gather(parts: Part[], frameOf: (mesh: Mesh) => Matrix4): { corners: number[]; owners: Part[] } {
  const corners: number[] = [],
    owners: Part[] = [];
  const { a, b, c } = triangle;
  for (const part of parts) {
    const [index, position] = [part.mesh.geometry.index, part.mesh.geometry.getAttribute("position")];
    for (const { start, count, placement } of piecesOf(part.mesh, frameOf(part.mesh))) {
      const end = Math.min((index ?? position).count, start + count);
      const read = (corner: Vector3, at: number) =>
        corner.fromBufferAttribute(position, index ? index.getX(at) : at).applyMatrix4(placement);
      for (let first = start; first + 3 <= end; first += 3) {
        read(a, first);
        read(b, first + 1);
        read(c, first + 2);
        const area = triangle.getArea();
        if (!(area > 0 && area < Infinity)) continue;
        corners.push(a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z);
        owners.push(part);
      }
    }
  }
  return { corners, owners };
}

export class Soup {
  readonly #tree: MeshBVH | null = null;
  /** Measured from `#middle`, so that floats keep their precision however far it is from the origin. */
  readonly #corners: Float32Array;
  readonly #middle = new Vector3();
  readonly #bounds = new Box3();
  /** The tree sorts this. Each triangle has three corners of its own, so any of them also names its owner. */
  readonly #index: ArrayLike<number> = [];
  readonly #owners: Part[];
  readonly #toWorld = new Matrix4();
  readonly #toLocal = new Matrix4();
  readonly #turnToLocal = new Matrix3();
  readonly #worldBounds = new Box3();
  #query = new Query();
  #met = false;

  constructor(parts: Part[], frameOf: (mesh: Mesh) => Matrix4) {
    const { corners, owners } = gather(parts, frameOf);
    const middle = this.#bounds.setFromArray(corners).getCenter(this.#middle).toArray();
    this.#owners = owners;
    this.#corners = new Float32Array(corners.length);
    for (let at = 0; at < corners.length; ++at) this.#corners[at] = corners[at] - middle[at % 3];
    if (owners.length === 0) return;
    const geometry = new BufferGeometry().setAttribute("position", new BufferAttribute(this.#corners, 3));
    this.#tree = new MeshBVH(geometry, { strategy: SAH });
    this.#tree.getBoundingBox(this.#bounds);
    this.#index = geometry.index?.array ?? [];
    this.move(new Matrix4());
  }

  /** With null, or when it is scaled to nothing, it is nowhere. */
  move(frame: Matrix4 | null): void {
    if (!frame || !(Math.abs(frame.determinant()) > 0)) {
      this.#worldBounds.makeEmpty();
      return;
    }
    this.#toWorld.makeTranslation(this.#middle).premultiply(frame);
    this.#turnToLocal.setFromMatrix4(this.#toLocal.copy(this.#toWorld).invert());
    this.#worldBounds.copy(this.#bounds).applyMatrix4(this.#toWorld);
  }

  cast(query: Query): boolean {
    if (!this.#tree || this.#worldBounds.isEmpty()) return false;
    this.#query = query;
    ray.origin.copy(query.from).applyMatrix4(this.#toLocal);
    const { x, y, z } = ray.direction.copy(query.direction).applyMatrix3(this.#turnToLocal);
    slope.set(x === 0 ? steep : 1 / x, y === 0 ? steep : 1 / y, z === 0 ? steep : 1 / z);
    this.#met = false;
    if (this.#rayCallbacks.intersectsBounds(this.#bounds)) this.#tree.shapecast(this.#rayCallbacks);
    return this.#met;
  }

  touches(query: Query): boolean {
    around.min.copy(query.from).subScalar(query.reach);
    around.max.copy(query.from).addScalar(query.reach);
    if (!this.#tree || !around.intersectsBox(this.#worldBounds)) return false;
    this.#query = query;
    around.intersect(this.#worldBounds).applyMatrix4(this.#toLocal);
    return this.#tree.shapecast(this.#sphereCallbacks);
  }

  /** Puts that triangle in `triangle` if the query is for it, and gives its owner. */
  #take(number: number): Part | null {
    const first = this.#index[3 * number],
      owner = this.#owners[(first / 3) | 0];
    if ((owner.mask & this.#query.mask) === 0) return null;
    triangle.a.fromArray(this.#corners, 3 * first);
    triangle.b.fromArray(this.#corners, 3 * first + 3);
    triangle.c.fromArray(this.#corners, 3 * first + 6);
    return owner;
  }

  /** Möller and Trumbore 1997, from either side. */
  #pierce(owner: Part): boolean {
    const query = this.#query;
    edge.subVectors(triangle.b, triangle.a);
    otherEdge.subVectors(triangle.c, triangle.a);
    const scale = 1 / across.crossVectors(ray.direction, otherEdge).dot(edge);
    const u = point.subVectors(ray.origin, triangle.a).dot(across) * scale;
    if (!(u >= -seam && u <= 1 + seam)) return false;
    const v = across.crossVectors(point, edge).dot(ray.direction) * scale,
      distance = across.dot(otherEdge) * scale;
    if (!(v >= -seam && u + v <= 1 + seam && distance >= 0 && distance <= query.reach)) return false;
    query.reach = distance;
    query.object = owner.mesh.id;
    if (!query.anyWillDo)
      query.normal.crossVectors(edge.transformDirection(this.#toWorld), otherEdge.transformDirection(this.#toWorld));
    return true;
  }

  readonly #rayCallbacks = {
    intersectsBounds: ({ min, max }: Box3): boolean => {
      const { x, y, z } = ray.origin;
      const x0 = (min.x - x) * slope.x,
        x1 = (max.x - x) * slope.x;
      const y0 = (min.y - y) * slope.y,
        y1 = (max.y - y) * slope.y;
      const z0 = (min.z - z) * slope.z,
        z1 = (max.z - z) * slope.z;
      const enter = Math.max(0, x0 < x1 ? x0 : x1, y0 < y1 ? y0 : y1, z0 < z1 ? z0 : z1);
      return enter <= Math.min(this.#query.reach, x0 < x1 ? x1 : x0, y0 < y1 ? y1 : y0, z0 < z1 ? z1 : z0) * (1 + seam);
    },
    intersectsRange: (first: number, count: number): boolean => {
      for (let number = first; number < first + count; ++number) {
        const owner = this.#take(number);
        if (!owner || !this.#pierce(owner)) continue;
        this.#met = true;
        if (this.#query.anyWillDo) return true;
      }
      return false;
    },
  };

  readonly #sphereCallbacks = {
    intersectsBounds: (box: Box3): boolean => box.intersectsBox(around),
    intersectsRange: (first: number, count: number): boolean => {
      const { from, reach } = this.#query;
      for (let number = first; number < first + count; ++number) {
        if (!this.#take(number)) continue;
        // In world space, since a mesh that is stretched would make an ellipsoid of the sphere.
        triangle.a.applyMatrix4(this.#toWorld);
        triangle.b.applyMatrix4(this.#toWorld);
        triangle.c.applyMatrix4(this.#toWorld);
        if (triangle.closestPointToPoint(from, point).distanceToSquared(from) <= reach * reach) return true;
      }
      return false;
    },
  };
}
