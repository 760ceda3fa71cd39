// The house that the player goes through: a kitchen, a corridor and a bedroom, in the island's own coordinates.
import { dice, pick, type Layers, type Triple } from "./kit";
import { palette as p } from "./palette";
import { backDoor, door, house } from "./plan";
import { barrel, casement, crate, lantern, roof, sides, table, timbers } from "./props";

const { west, east, north, south } = house;
const ceiling = 2.8;
const half = 0.12; // Of a wall's thickness.
const kitchenWall = -3.6;
const corridorWall = -5.7;

export const lamps: readonly Triple[] = [
  [-1.3, 2.25, -8],
  [-7, 2.25, -4.85],
  [-7.4, 2.25, -8.8],
];

/** A wall along z, from `from` to `to`, with a framed doorway at `gap`. */
function wall({ solid, trim }: Layers, from: number, to: number, gap?: number): void {
  const stretch = (a: number, b: number): void => {
    solid.span(p.plaster, [-half, 0, a], [half, ceiling, b]);
    trim.span(p.teal, [-half - 0.015, 0, a + 0.01], [half + 0.015, 0.8, b - 0.01]);
    trim.span(p.timber, [-half - 0.03, 0.8, a + 0.01], [half + 0.03, 0.87, b - 0.01]);
  };
  if (gap === undefined) return stretch(from, to);
  const reach = door.width / 2;
  stretch(from, gap - reach);
  stretch(gap + reach, to);
  solid.span(p.plaster, [-half, door.height, gap - reach], [half, ceiling, gap + reach]);
  for (const side of sides)
    trim.box(p.timber, [0, door.height / 2, gap + side * (reach + 0.05)], [0.32, door.height, 0.13]);
  trim.box(p.timber, [0, door.height + 0.06, gap], [0.34, 0.16, door.width + 0.36]);
}

function shelves({ solid, trim }: Layers, seed: number): void {
  const roll = dice(seed);
  solid.box(p.timber, [0, 1.05, 0], [1.5, 2.1, 0.36]);
  for (let y = 0.2; y < 1.9; y += 0.46) {
    trim.box(p.wood, [0, y - 0.03, 0.05], [1.54, 0.06, 0.38]);
    for (let x = -0.62; x < 0.66; x += 0.125) {
      const height = roll(0.22, 0.36);
      trim.box(pick(roll, [p.red, p.teal, p.gold, p.blue, p.cream]), [x, y + height / 2, 0.12], [0.1, height, 0.2]);
    }
  }
}

function picture({ trim }: Layers, colour: number): void {
  trim.box(p.gold, [0, 0, 0], [0.8, 0.6, 0.05]);
  trim.box(p.haze, [0, 0, 0.01], [0.68, 0.48, 0.05]);
  trim.triangle(colour, [-0.34, -0.24, 0.04], [0.3, -0.24, 0.04], [-0.05, 0.14, 0.04]);
  trim.ball(p.amber, [0.2, 0.11, 0.035], [0.06, 0.06, 0.01]);
}

function rug({ trim }: Layers, colour: number, width: number, depth: number): void {
  [colour, p.cream, colour].forEach((band, index) => {
    trim.box(band, [0, 0.035 + index * 0.004, 0], [width - index * 0.16, 0.01, depth - index * 0.16]);
  });
}

function furnishKitchen(layers: Layers): void {
  const { solid, trim, glow } = layers;
  layers.at([-1.4, 0, -7.4], 0, () => rug(layers, p.red, 2, 2.8));
  layers.at([-2.75, 0, -8.6], 0, () => {
    table(layers, 1.1, 1.7);
    for (const side of sides) {
      solid.post(p.wood, [0.1, 0, side * 1.25], [0.2, 0.25, 0.42]);
      trim.post(p.cream, [0.15, 0.74, side * 0.5], [0.12, 0.18, 0.04]);
    }
    trim.post(p.blue, [-0.1, 0.74, 0], [0.11, 0.06, 0.26]);
    trim.ball(p.rose, [-0.1, 1.1, 0], 0.15, 0);
  });
  layers.at([-1.3, 0, north + 0.45], 0, () => {
    solid.box(p.stone, [0, 0.65, 0], [1.8, 1.3, 0.7]);
    solid.box(p.stone, [0, 2.05, -0.1], [1.1, 1.5, 0.5]);
    trim.box(p.timber, [0, 1.33, 0.04], [2, 0.1, 0.8]);
    trim.box(p.ink, [0, 0.5, 0.33], [1.1, 0.85, 0.06]);
    for (const x of [-0.22, 0, 0.22]) glow.post(x ? p.amber : p.flame, [x, 0.08, 0.38], [0.14, 0, x ? 0.4 : 0.6], 5);
  });
  layers.at([0.3, 0, -11.3], 0, () => barrel(layers));
  layers.at([0.66, 0, -5.4], -90, () => shelves(layers, 1));
  layers.at([kitchenWall + 0.14, 1.7, -8.6], 90, () => picture(layers, p.fir));
}

function furnishBedroom(layers: Layers): void {
  const { solid, trim } = layers;
  layers.at([-7.4, 0, -8.8], 0, () => rug(layers, p.blue, 3.2, 2.2));
  layers.at([-4.9, 0, -10.8], 0, () => {
    solid.box(p.wood, [0, 0.2, 0], [2.2, 0.4, 1.5]);
    solid.box(p.timber, [1.1, 0.6, 0], [0.1, 1.2, 1.55]);
    solid.box(p.red, [-0.28, 0.46, 0], [1.6, 0.2, 1.54]);
    trim.box(p.cream, [0.6, 0.45, 0], [0.9, 0.16, 1.44]);
    trim.ball(p.cream, [0.78, 0.6, 0], [0.25, 0.12, 0.5]);
  });
  layers.at([-7.9, 0, north + 0.32], 0, () => shelves(layers, 2));
  layers.at([-7.2, 0, corridorWall - 0.32], 180, () => shelves(layers, 3));
  layers.at([-4.3, 0, -6.4], 12, () => crate(layers));
  layers.at([-4.25, 0, -8.2], 0, () => {
    table(layers, 0.8, 1.3);
    layers.at([0, 0.74, 0.3], 0, () => lantern(layers));
  });
  layers.at([kitchenWall - 0.14, 1.7, -8.2], -90, () => picture(layers, p.plum));
}

export function buildHouse(layers: Layers): void {
  const { solid, trim } = layers;
  layers.at([east, 0, 0], 0, () => wall(layers, north, south, door.at[2]));
  layers.at([west, 0, 0], 0, () => wall(layers, north, south, backDoor[2]));
  layers.at([kitchenWall, 0, 0], 0, () => wall(layers, north, south, -4.85));
  for (const z of [north, south]) layers.at([0, 0, z], 90, () => wall(layers, west, east));
  layers.at([0, 0, corridorWall], 90, () => wall(layers, west, kitchenWall, -9.7));
  solid.span(p.pine, [west, ceiling, north], [east, ceiling + 0.1, south]);
  for (let x = west + 1; x < east; x += 1.45)
    trim.span(p.timber, [x, ceiling - 0.09, north], [x + 0.16, ceiling, south]);
  for (let z = north; z < south - 0.1; z += 0.32) trim.span(p.wood, [west, -0.1, z], [east, 0.03, z + 0.32]);

  const [length, depth] = [east - west + 2 * half, south - north + 2 * half];
  layers.at([(west + east) / 2, 0, (north + south) / 2], 0, () => {
    timbers(layers, length, depth, ceiling + 0.1);
    layers.at([0, ceiling + 0.1, 0], 0, () => roof(layers, p.tile, length, depth, 3.1));
  });
  for (const x of [-9, -5.4, -1.4]) {
    layers.at([x, 1.7, south + half], 0, () => casement(layers, p.teal));
    layers.at([x, 1.7, north - half], 180, () => casement(layers, p.teal));
  }
  for (const z of [-10.7, -6]) layers.at([east + half, 1.7, z], 90, () => casement(layers, p.teal));
  layers.at([west - half, 1.7, -7], -90, () => casement(layers, p.teal));
  for (const [x, y, z] of lamps) {
    layers.at([x, y + 0.1, z], 0, () => lantern(layers));
    trim.box(p.ink, [x, ceiling - 0.05, z], [0.03, 0.2, 0.03]);
  }

  furnishKitchen(layers);
  furnishBedroom(layers);
  layers.at([-7, 0, -4.85], 0, () => rug(layers, p.red, 5.5, 0.9));
  layers.at([-5.6, 1.65, corridorWall + 0.14], 0, () => picture(layers, p.blue));
  layers.at([-7.6, 1.65, south - 0.14], 180, () => picture(layers, p.tile));
  layers.at([west + 0.14, 1.65, -4.85], 90, () => picture(layers, p.teal));
}
