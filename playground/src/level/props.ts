// Things that stand in more than one place. Each is built about the origin, facing +z.
import type { Layers } from "./kit";
import { palette as p } from "./palette";

export const sides = [-1, 1] as const;

export function barrel({ solid, trim }: Layers): void {
  solid.post(p.wood, [0, 0, 0], [0.32, 0.4, 0.45], 9);
  solid.post(p.wood, [0, 0.45, 0], [0.4, 0.32, 0.45], 9);
  for (const y of [0.2, 0.64]) trim.post(p.slate, [0, y, 0], [0.385, 0.385, 0.06], 9);
}

export function crate({ solid, trim }: Layers): void {
  solid.box(p.pine, [0, 0.4, 0], [0.8, 0.8, 0.8]);
  for (const y of [0.05, 0.76]) trim.box(p.wood, [0, y, 0], [0.85, 0.1, 0.85]);
  for (const x of sides) for (const z of sides) trim.box(p.wood, [x * 0.37, 0.4, z * 0.37], [0.1, 0.78, 0.1]);
}

export function lantern({ trim, glow }: Layers): void {
  glow.post(p.flame, [0, 0, 0], [0.08, 0.13, 0.24], 6);
  trim.post(p.ink, [0, 0.24, 0], [0.18, 0.02, 0.13], 6);
}

export function lampPost(layers: Layers): void {
  layers.solid.post(p.timber, [0, 0, 0], [0.09, 0.055, 3], 6);
  layers.trim.post(p.stone, [0, 0, 0], [0.2, 0.15, 0.3], 6);
  layers.at([0, 3, 0], 0, () => lantern(layers), 1.3);
}

export function table({ solid }: Layers, width: number, depth: number): void {
  solid.box(p.pine, [0, 0.7, 0], [width, 0.08, depth]);
  for (const x of sides) {
    for (const z of sides) solid.box(p.wood, [x * (width / 2 - 0.1), 0.33, z * (depth / 2 - 0.1)], [0.09, 0.66, 0.09]);
  }
}

/** A window on the face of a wall, with shutters and flowers. The origin is its middle. */
export function casement({ trim, glow }: Layers, shutter: number): void {
  trim.box(p.timber, [0, 0, 0], [0.94, 1.04, 0.08]);
  for (const x of sides) {
    for (const y of sides) glow.box(p.flame, [x * 0.2, y * 0.225, 0.02], [0.34, 0.39, 0.06]);
    trim.box(shutter, [x * 0.66, 0, 0.02], [0.36, 1, 0.06]);
  }
  trim.box(p.wood, [0, -0.62, 0.1], [1.05, 0.18, 0.2]);
  for (let index = 0; index < 5; ++index) {
    trim.ball(index % 2 ? p.leaf : p.rose, [index * 0.2 - 0.4, -0.48, 0.13], 0.12, 0, [index * 40, 0, 0]);
  }
}

/** A tiled roof with its gables, over walls of this size. The ridge runs along x, and the origin is at the eaves. */
export function roof({ solid, trim }: Layers, colour: number, length: number, depth: number, rise: number): void {
  const pitch = Math.atan2(rise, depth / 2);
  const slope = Math.hypot(rise, depth / 2) + 0.55;
  const courses = Math.round(slope / 0.62);
  for (const side of sides) {
    for (let course = 0; course < courses; ++course) {
      const down = ((course + 0.5) * slope) / courses;
      const centre = [0, rise + 0.12 - down * Math.sin(pitch), side * down * Math.cos(pitch)] as const;
      const tilt = side * ((pitch * 180) / Math.PI - 7);
      solid.box(colour, centre, [length + 0.8, 0.14, slope / courses + 0.1], [tilt, 0, 0]);
    }
    const x = (side * length) / 2;
    solid.triangle(p.plaster, [x, 0, (side * depth) / 2], [x, 0, (-side * depth) / 2], [x, rise, 0]);
    trim.box(p.timber, [x, rise / 2, 0], [0.08, rise, 0.16]);
    trim.box(p.timber, [x, rise * 0.45, 0], [0.07, 0.14, depth * 0.55]);
  }
  trim.box(p.timber, [0, rise + 0.16, 0], [length + 0.95, 0.2, 0.26]);
  solid.box(p.stone, [length * 0.27, rise * 0.75 + 0.3, -depth * 0.17], [0.7, rise * 0.5 + 1.1, 0.7]);
  solid.box(p.slate, [length * 0.27, rise + 0.9, -depth * 0.17], [0.88, 0.16, 0.88]);
}

/** The posts at the corners of walls of this size, and the beam round their top. */
export function timbers({ trim }: Layers, length: number, depth: number, height: number): void {
  for (const a of sides) {
    for (const b of sides) trim.box(p.timber, [(a * length) / 2, height / 2, (b * depth) / 2], [0.2, height, 0.2]);
    trim.box(p.timber, [0, height - 0.08, (a * depth) / 2], [length, 0.2, 0.1]);
    trim.box(p.timber, [(a * length) / 2, height - 0.08, 0], [0.1, 0.2, depth]);
  }
}
