// Where everything is on the island, in metres. North is -z, and the village stands at y = 0.
import type { Triple } from "./kit";

export type Spot = readonly [x: number, z: number];

export interface Plot {
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
}

export function inPlot(plot: Plot, x: number, z: number, margin = 0): boolean {
  return x > plot.west - margin && x < plot.east + margin && z > plot.north - margin && z < plot.south + margin;
}

export const seaLevel = -1.3;
export const square = { x: 0, z: 12, radius: 6.2 } as const;
export const yard: Plot = { west: 7, east: 19, north: -13, south: -2 };
export const house: Plot = { west: -11, east: 1, north: -12, south: -4 };
export const wood: Plot = { west: -38, east: -12.5, north: -24, south: 6 };
export const bay: Plot = { west: 12.5, east: 32, north: 1, south: 20 };
export const camp: Spot = [-29, -13];
export const lighthouse: Spot = [-1, -25];

export const start = { at: [-1.2, 0, 19.5] as Triple, yaw: 175 };
export const baker = { at: [2.6, 0, 13] as Triple, yaw: -30 };
export const hermit = { at: [-29.2, 0, -11.2] as Triple, yaw: 80 };
export const button: Triple = [9.4, 0, -4.6];
/** The middle of the front door's sill, and the doorway's size. */
export const door = { at: [house.east, 0, -8.6] as Triple, width: 1.1, height: 2.2 };
export const backDoor: Triple = [house.west, 0, -10.4];

/** The middle of the top of each sea stack. */
export const platforms: readonly Triple[] = [
  [16.4, 0.3, 13],
  [20, 0.9, 14.6],
  [23.7, 1.5, 13.4],
  [26, 2.1, 10.2],
  [25.2, 1.4, 6.3],
  [22.4, 0.7, 3.4],
];
export const platformRadius = 1.3;

export const gems: readonly Triple[] = [
  [7, 0, 12.6],
  [10.5, 0, 12.4],
  ...platforms.slice(1, 5),
  [-6.4, 0, -4.85],
  [-6.6, 0, -8.6],
  [-17, 0, -12],
  [-21.5, 0, -8],
];

export const enemies: readonly Triple[] = [
  [15.5, 0, -8.5],
  [12.5, 0, -10.5],
  [11.8, 0, -7],
];

// prettier-ignore
export const trails: readonly (readonly Spot[])[] = [
  [[-2, 27], [-1.2, 19.5], [0, 12], [7, 12.6], [13, 12.4]],
  [[0, 12], [1.5, 4], [4, -2], [4, -6.5], [1, -8.6]],
  [[20, 0.4], [16, -0.6], [15.5, -4], [13, -7.5], [9.4, -5.6], [4, -6.5]],
  [[-11, -10.4], [-14, -10.6], [-17, -12], [-19.5, -10.5], [-21.5, -8], [-24.5, -8.6], [-27, -11], camp],
  [[4, -6.5], [4, -14], [1.5, -19], [-0.5, -22.5]],
];
