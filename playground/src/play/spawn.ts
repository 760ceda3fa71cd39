// Where to begin in a level that nobody has marked.
import { Box3, MathUtils, type Mesh, Vector3 } from "three";
import { STEEPEST, STEP_HEIGHT, yawOf } from "./actor";
import type { Ground } from "./ground";

export interface Spawn {
  feet: Vector3;
  yaw: number;
}

/** The share of a level's corners, at each end of each axis, that may be a sky box's. */
const OUTLYING = 0.02;
const SAMPLES_A_SIDE = 32;
const HEADROOM = 1.9;
const ELBOW_ROOM = 0.35;
const OUTLOOK = 6; // Paces that are tried each way from a floor.

function hasRoom(ground: Ground, feet: Vector3): boolean {
  return ground.push(feet, STEP_HEIGHT + ELBOW_ROOM, HEADROOM - ELBOW_ROOM, ELBOW_ROOM).lengthSq() === 0;
}

/** Places to stand, on a grid. `side` is -1 for a level whose faces are all wound the other way. */
function floorsOf(ground: Ground, { min, max }: Box3, side: number): Vector3[] {
  const floors: Vector3[] = [];
  for (let sample = 0; sample < SAMPLES_A_SIDE ** 2; ++sample) {
    const x = MathUtils.lerp(min.x, max.x, ((sample % SAMPLES_A_SIDE) + 0.47) / SAMPLES_A_SIDE);
    const z = MathUtils.lerp(min.z, max.z, (Math.floor(sample / SAMPLES_A_SIDE) + 0.53) / SAMPLES_A_SIDE);
    ground.below(x, max.y, z, max.y - min.y).forEach(({ y, facing }, index, surfaces) => {
      // Under another upward face, it is inside something.
      const over = surfaces.findLast((surface, at) => at < index && surface.y > y + 0.01);
      const isOpen = !over || (over.y - y > HEADROOM && side * over.facing < 0);
      if (side * facing >= STEEPEST && isOpen) floors.push(new Vector3(x, y, z));
    });
  }
  return floors.filter((feet) => hasRoom(ground, feet));
}

/** How many half-metre paces lead on from here, over level floor. */
function paces(ground: Ground, feet: Vector3, way: Vector3): number {
  for (let pace = 0; pace < OUTLOOK; ++pace) {
    const at = feet.clone().addScaledVector(way, (pace + 1) / 2);
    if (!ground.below(at.x, at.y + STEP_HEIGHT, at.z, 2 * STEP_HEIGHT).length || !hasRoom(ground, at)) return pace;
  }
  return OUTLOOK;
}

/** The most open place on the storey that has most floor, and of those the nearest to its middle. */
function bestIn(ground: Ground, bounds: Box3): Spawn | undefined {
  const upward = floorsOf(ground, bounds, 1);
  const storeys = new Map<number, Vector3[]>();
  for (const feet of upward.length ? upward : floorsOf(ground, bounds, -1)) {
    const storey = storeys.get(Math.round(feet.y)) ?? [];
    storeys.set(Math.round(feet.y), storey);
    storey.push(feet);
  }
  const [floors = []] = [...storeys.values()].sort((a, b) => b.length - a.length);
  const middle = new Box3().setFromPoints(floors).getCenter(new Vector3());
  const ways = [new Vector3(0, 0, -1), new Vector3(1, 0, 0), new Vector3(0, 0, 1), new Vector3(-1, 0, 0)];
  let best: { feet: Vector3; yaw: number; room: number } | undefined;
  for (const feet of floors.sort((a, b) => a.distanceTo(middle) - b.distanceTo(middle))) {
    const outlook = ways.map((way) => ({ way, paces: paces(ground, feet, way) })).sort((a, b) => b.paces - a.paces);
    const room = outlook.reduce((sum, one) => sum + one.paces, 0);
    if (outlook[0] && (!best || room > best.room)) best = { feet, yaw: yawOf(outlook[0].way), room };
    if (room === OUTLOOK * ways.length) break;
  }
  return best;
}

/** The box in which the detail is. */
function coreOf(meshes: Mesh[]): Box3 {
  const core = new Box3();
  for (const axis of [0, 1, 2]) {
    const values = Float32Array.from(
      meshes.flatMap(({ geometry }) => {
        const points = geometry.getAttribute("position");
        return Array.from({ length: points.count }, (_, index) => points.getComponent(index, axis));
      }),
    ).sort();
    const outliers = Math.floor(OUTLYING * values.length);
    core.min.setComponent(axis, values[outliers] ?? 0);
    core.max.setComponent(axis, values.at(-1 - outliers) ?? 0);
  }
  return core;
}

export function findSpawn(ground: Ground, meshes: Mesh[], bounds: Box3): Spawn | undefined {
  // Rays start over everything, so that they can tell what is inside a solid.
  const core = coreOf(meshes).expandByScalar(HEADROOM);
  core.max.y = bounds.max.y + HEADROOM;
  return bestIn(ground, core) ?? bestIn(ground, bounds.clone().expandByVector(new Vector3(0, HEADROOM, 0)));
}
