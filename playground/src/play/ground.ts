import { Box3, DoubleSide, Line3, Ray, Vector3, type Mesh } from "three";
import { MeshBVH } from "three-mesh-bvh";

export interface Surface {
  y: number;
  /** The upward part of its front's normal: 1 for a floor, and -1 for a ceiling. */
  facing: number;
}

const ray = new Ray();
const box = new Box3();
const spine = new Line3();
const onSurface = new Vector3();
const onSpine = new Vector3();

/** What feet and shoulders meet. Its meshes may slide about, but not turn or scale. */
export class Ground {
  private readonly parts: { tree: MeshBVH; offset: Vector3 }[];

  constructor(meshes: readonly Mesh[]) {
    this.parts = meshes.map(({ geometry, position }) => ({
      tree: (geometry.boundsTree ??= new MeshBVH(geometry)) as MeshBVH,
      offset: position,
    }));
  }

  /** The surfaces straight below a point, nearest first. */
  below(x: number, y: number, z: number, reach: number): Surface[] {
    const surfaces: Surface[] = [];
    for (const { tree, offset } of this.parts) {
      ray.origin.set(x, y, z).sub(offset);
      ray.direction.set(0, -1, 0);
      for (const hit of tree.raycast(ray, DoubleSide, 0, reach)) {
        surfaces.push({ y: y - hit.distance, facing: hit.face?.normal.y ?? 0 });
      }
    }
    return surfaces.sort((a, b) => b.y - a.y);
  }

  /** Where a ray first meets a surface, and the normal of that surface's front. */
  cast({ origin, direction }: Ray): { point: Vector3; normal: Vector3 } | undefined {
    const [nearest] = this.parts
      .flatMap(
        ({ tree, offset }) => tree.raycastFirst(ray.set(origin.clone().sub(offset), direction), DoubleSide) ?? [],
      )
      .sort((a, b) => a.distance - b.distance);
    if (!nearest?.face) return undefined;
    return { point: origin.clone().addScaledVector(direction, nearest.distance), normal: nearest.face.normal };
  }

  /** How far an upright capsule must move to be clear. Its two centres are `low` and `high` above `feet`. */
  push(feet: Vector3, low: number, high: number, radius: number): Vector3 {
    const moved = new Vector3();
    for (const { tree, offset } of this.parts) {
      spine.start.copy(feet).add(moved).sub(offset);
      spine.end.copy(spine.start).y += high;
      spine.start.y += low;
      box.set(spine.start, spine.end).expandByScalar(radius);
      tree.shapecast({
        intersectsBounds: (bounds) => bounds.intersectsBox(box),
        intersectsTriangle(triangle) {
          const gap = triangle.closestPointToSegment(spine, onSurface, onSpine);
          if (gap >= radius) return;
          const away = gap > 0 ? onSpine.sub(onSurface) : triangle.getNormal(onSpine);
          away.setLength(radius - gap);
          for (const point of [spine.start, spine.end, moved]) point.add(away);
        },
      });
    }
    return moved;
  }
}
