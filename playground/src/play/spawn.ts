// Where to begin in a level that nobody has marked.
import { Box3, MathUtils, type Mesh, Ray, Vector3 } from "three";
import { STEEPEST, STEP_HEIGHT, yawOf } from "./actor";
import type { Ground } from "./ground";

export interface Spawn {
  feet: Vector3;
  yaw: number;
}

interface Floor {
  feet: Vector3;
  /** Whether walls face it from nearly all sides. On a roof they do not, and outside a room they face away. */
  walled: boolean;
  roofed: boolean;
}

/** The share of a level's corners, at each end of each axis, that may be a sky box's. */
const OUTLYING = 0.02;
const SAMPLES_A_SIDE = 32;
const HEADROOM = 1.9;
const ELBOW_ROOM = 0.35;
const OUTLOOK = 6; // Paces that are tried each way from a floor.
/** The share of the compass that must be walls, which leaves some for doors and windows. */
const LEAST_WALLS = 0.75;
/** A level has an inside if this share of its floor is walled. Less than that is a shed or a ditch. */
const LEAST_INSIDE = 0.05;
const HIGHEST_CEILING = 12; // Metres. Anything higher may be a sky box.
const MOST_STARTS = 8;

const compass = (count: number): Vector3[] =>
  Array.from({ length: count }, (_, at) => new Vector3().setFromCylindricalCoords(-1, (2 * Math.PI * at) / count, 0));
const [PACE_WAYS, WALL_WAYS] = [compass(4), compass(12)];

function hasRoom(ground: Ground, feet: Vector3): boolean {
  return ground.push(feet, STEP_HEIGHT + ELBOW_ROOM, HEADROOM - ELBOW_ROOM, ELBOW_ROOM).lengthSq() === 0;
}

function lookFrom(ground: Ground, feet: Vector3, way: Vector3): ReturnType<Ground["cast"]> {
  return ground.cast(new Ray(feet.clone().setY(feet.y + HEADROOM), way));
}

function isWalled(ground: Ground, feet: Vector3, bounds: Box3, side: number): boolean {
  const walls = WALL_WAYS.filter((way) => {
    const wall = lookFrom(ground, feet, way);
    return wall && side * wall.normal.dot(way) < 0 && bounds.containsPoint(wall.point);
  });
  return walls.length >= LEAST_WALLS * WALL_WAYS.length;
}

/** Places to stand, on a grid. `side` is -1 for a level whose faces are all wound the other way. */
function floorsOf(ground: Ground, bounds: Box3, whole: Box3, side: number): Floor[] {
  const { min, max } = bounds;
  // With no ceiling overhead, the level's outermost faces are a sky box and not walls.
  const withinSky = whole
    .clone()
    .expandByScalar(-ELBOW_ROOM / 10)
    .intersect(bounds);
  const floors: Floor[] = [];
  for (let sample = 0; sample < SAMPLES_A_SIDE ** 2; ++sample) {
    const x = MathUtils.lerp(min.x, max.x, ((sample % SAMPLES_A_SIDE) + 0.47) / SAMPLES_A_SIDE);
    const z = MathUtils.lerp(min.z, max.z, (Math.floor(sample / SAMPLES_A_SIDE) + 0.53) / SAMPLES_A_SIDE);
    ground.below(x, max.y, z, max.y - min.y).forEach(({ y, facing }, index, surfaces) => {
      // Under another upward face, it is inside something.
      const over = surfaces.findLast((surface, at) => at < index && surface.y > y + 0.01);
      const isOpen = !over || (over.y - y > HEADROOM && side * over.facing < 0);
      const feet = new Vector3(x, y, z);
      if (side * facing < STEEPEST || !isOpen || !hasRoom(ground, feet)) return;
      const roofed = over !== undefined && over.y - y < HIGHEST_CEILING;
      floors.push({ feet, walled: isWalled(ground, feet, roofed ? bounds : withinSky, side), roofed });
    });
  }
  return floors;
}

/** How many half-metre paces lead on from here, over level floor. */
function paces(ground: Ground, feet: Vector3, way: Vector3): number {
  for (let pace = 0; pace < OUTLOOK; ++pace) {
    const at = feet.clone().addScaledVector(way, (pace + 1) / 2);
    if (!ground.below(at.x, at.y + STEP_HEIGHT, at.z, 2 * STEP_HEIGHT).length || !hasRoom(ground, at)) return pace;
  }
  return OUTLOOK;
}

/** A start that faces a way that can be walked, and of those the one with the longest view of the level. */
function facingOut(ground: Ground, feet: Vector3): Spawn {
  const [best] = WALL_WAYS.map((way) => {
    const view = lookFrom(ground, feet, way)?.point.distanceTo(feet) ?? 0;
    return { yaw: yawOf(way), paces: paces(ground, feet, way), view };
  }).sort((a, b) => b.paces - a.paces || b.view - a.view);
  return { feet, yaw: best?.yaw ?? 0 };
}

function middleOf(floors: Floor[]): Vector3 {
  return new Box3().setFromPoints(floors.map(({ feet }) => feet)).getCenter(new Vector3());
}

/** The most open of some floors, and of those the nearest to their middle. */
function mostOpen(ground: Ground, floors: Floor[]): Spawn {
  const middle = middleOf(floors);
  let best = { feet: middle, room: -1 };
  for (const { feet } of floors.toSorted((a, b) => a.feet.distanceTo(middle) - b.feet.distanceTo(middle))) {
    const room = PACE_WAYS.reduce((sum, way) => sum + paces(ground, feet, way), 0);
    if (room > best.room) best = { feet, room };
    if (room === OUTLOOK * PACE_WAYS.length) break;
  }
  return facingOut(ground, best.feet);
}

/** Sorts floors into groups, the largest first. A floor under a ceiling counts twice, so a room beats its own roof. */
function grouped(floors: Floor[], keyOf: (feet: Vector3) => string): Floor[][] {
  const groups = new Map<string, Floor[]>();
  for (const floor of floors) {
    const group = groups.get(keyOf(floor.feet)) ?? [];
    groups.set(keyOf(floor.feet), group);
    group.push(floor);
  }
  const size = (group: Floor[]) => group.length + group.filter(({ roofed }) => roofed).length;
  return [...groups.values()].sort((a, b) => size(b) - size(a));
}

/** The first is on the inside's largest storey. The others are each in one quarter of a storey, the inside's first. */
function startsIn(ground: Ground, bounds: Box3, whole: Box3): Spawn[] {
  const upward = floorsOf(ground, bounds, whole, 1);
  const floors = upward.length ? upward : floorsOf(ground, bounds, whole, -1);
  const hasInside = floors.filter(({ walled }) => walled).length >= LEAST_INSIDE * floors.length;
  const inside = floors.filter(({ walled }) => walled || !hasInside);
  const outside = floors.filter(({ walled }) => !walled && hasInside);

  const middle = middleOf(floors);
  const storey = ({ y }: Vector3) => String(Math.round(y));
  const quarter = (feet: Vector3) => [storey(feet), feet.x < middle.x, feet.z < middle.z].join();
  const places = [
    ...grouped(inside, storey).slice(0, 1),
    ...grouped(inside, quarter).slice(0, MOST_STARTS - 2),
    ...grouped(outside, storey),
  ];
  const starts = places.slice(0, MOST_STARTS).map((place) => mostOpen(ground, place));
  return starts.filter(({ feet }, index) => starts.findIndex((one) => one.feet.distanceTo(feet) < OUTLOOK) === index);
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

/** Good places to begin, the best first. There are none if the level has no floor. */
export function findStarts(ground: Ground, meshes: Mesh[], bounds: Box3): Spawn[] {
  // Rays start over everything, so that they can tell what is inside a solid.
  const core = coreOf(meshes).expandByScalar(HEADROOM);
  core.max.y = bounds.max.y + HEADROOM;
  const starts = startsIn(ground, core, bounds);
  return starts.length ? starts : startsIn(ground, bounds.clone().expandByVector(new Vector3(0, HEADROOM, 0)), bounds);
}

/** A start where a line of sight meets the level, if that is a floor with room to stand. */
export function startAlong(ground: Ground, sight: Ray): Spawn | undefined {
  const hit = ground.cast(sight);
  const isFloor = hit && sight.direction.y < 0 && Math.abs(hit.normal.y) >= STEEPEST && hasRoom(ground, hit.point);
  return isFloor ? { feet: hit.point, yaw: yawOf(sight.direction) } : undefined;
}
