// A level made ready for play: the island, or any that is dropped on the page.
import { blocksCamera } from "auteur";
import { MeshWorld } from "auteur/three";
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  type MeshPhysicalMaterial,
  type Object3D,
  Vector3,
} from "three";
import { Island } from "../level/island";
import { seaLevel, start } from "../level/plan";
import { Ground } from "./ground";
import { findStarts, type Spawn } from "./spawn";

export interface Course {
  root: Object3D;
  /** The level as the cameras meet it, and as feet do. */
  world: MeshWorld;
  ground: Ground;
  /** Where a play begins. The visitor may move it. */
  spawn: Spawn;
  /** The places that are offered for that. */
  starts: Spawn[];
  /** Whoever falls below this starts again. */
  bottom: number;
  /** One or the other. */
  island?: Island;
  file?: File;
}

const WADING_DEPTH = 0.6;
const LONGEST_FALL = 10;
const MOST_TRIANGLES = 3_000_000;

export function islandCourse(): Course {
  const island = new Island();
  const spawn = { feet: new Vector3(...start.at), yaw: start.yaw };
  const surfaces = { world: new MeshWorld(island.root), ground: new Ground([island.solid, island.door]) };
  return { root: island.root, ...surfaces, spawn, starts: [spawn], bottom: seaLevel - WADING_DEPTH, island };
}

function isGlass(mesh: Mesh): boolean {
  return [mesh.material].flat().every((one) => one.transparent || (one as MeshPhysicalMaterial).transmission > 0);
}

function cornersOf({ geometry }: Mesh): number {
  const corners = (geometry.index ?? geometry.attributes.position)?.count ?? 0;
  return corners - (corners % 3);
}

function copiesOf(mesh: Mesh): number {
  return mesh instanceof InstancedMesh ? mesh.count : 1;
}

/** All the sound triangles of some meshes, as they stand, in one mesh. None if there are no such triangles. */
function merge(meshes: Mesh[]): Mesh[] {
  const points = new Float32Array(meshes.reduce((sum, mesh) => sum + 3 * cornersOf(mesh) * copiesOf(mesh), 0));
  const point = new Vector3();
  let end = 0;
  for (const mesh of meshes) {
    for (let copy = 0; copy < copiesOf(mesh); ++copy) {
      const placing = new Matrix4();
      if (mesh instanceof InstancedMesh) mesh.getMatrixAt(copy, placing);
      const order = placing.premultiply(mesh.matrixWorld).determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
      for (let first = 0; first < cornersOf(mesh); first += 3) {
        order.forEach((corner, slot) => {
          mesh.getVertexPosition(mesh.geometry.index?.getX(first + corner) ?? first + corner, point);
          point.applyMatrix4(placing).toArray(points, end + 3 * slot);
        });
        if (points.subarray(end, end + 9).every(Number.isFinite)) end += 9;
      }
    }
  }
  const position = new BufferAttribute(points.slice(0, end), 3);
  return end ? [new Mesh(new BufferGeometry().setAttribute("position", position))] : [];
}

/** Throws a message fit to show if the scene cannot be walked in. */
export function droppedCourse(root: Object3D, file: File): Course {
  const refuse = (cause: string) => new Error(`Cannot play in ${file.name}: ${cause}`);
  const meshes: Mesh[] = [];
  root.updateMatrixWorld(true);
  root.traverse((node) => node instanceof Mesh && meshes.push(node));
  if (meshes.reduce((sum, mesh) => sum + (cornersOf(mesh) / 3) * copiesOf(mesh), 0) > MOST_TRIANGLES) {
    throw refuse(`it has over ${MOST_TRIANGLES.toLocaleString("en")} triangles. Export a part of it.`);
  }
  const solid = merge(meshes.filter((mesh) => !isGlass(mesh)));
  const glass = merge(meshes.filter(isGlass));
  const bounds = new Box3();
  for (const mesh of [...solid, ...glass]) bounds.expandByObject(mesh);
  if (bounds.isEmpty()) throw refuse("it has no triangles. Export the level's meshes.");

  const ground = new Ground([...solid, ...glass]);
  const starts = findStarts(ground, [...solid, ...glass], bounds);
  const [spawn] = starts;
  if (!spawn) throw refuse("it has no floor with room to stand. Export it in metres, with Y up.");
  for (const mesh of glass) mesh.userData.auteurMask = blocksCamera;
  const world = new MeshWorld(new Group().add(...solid, ...glass));
  return { root, world, ground, spawn, starts, bottom: bounds.min.y - LONGEST_FALL, file };
}
