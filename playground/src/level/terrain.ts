import { Color, MathUtils, Vector3 } from "three";
import { dice, type Kit, type Triple } from "./kit";
import { palette } from "./palette";
import { camp, house, inPlot, lighthouse, seaLevel, square, trails, yard } from "./plan";

const { smoothstep, clamp } = MathUtils;

/** The island is these discs run together: x, z and radius. */
const discs: readonly Triple[] = [
  [-2.5, 13, 17],
  [13, -8, 12.6],
  [-5, -7, 16],
  [-23, -8, 14.5],
  [-1, -23, 10],
];
const cell = 1.15;
const seaBed = -4;

/** A smooth, repeatable swell between -1 and 1. */
function swell(x: number, z: number): number {
  return (Math.sin(x + 1.7 * Math.sin(z * 0.63)) + Math.sin(z * 1.13 + 1.3 * Math.sin(x * 0.71 + 2))) / 2;
}

/** Metres from the top of the shore: negative at sea. */
export function inland(x: number, z: number): number {
  const reach = Math.max(...discs.map(([cx, cz, radius]) => radius - Math.hypot(x - cx, z - cz)));
  return reach + 0.6 * swell(x * 0.4, z * 0.4);
}

/** Metres to the middle of the nearest trail. */
export function offTrail(x: number, z: number): number {
  let least = Infinity;
  for (const trail of trails) {
    trail.forEach(([bx, bz], index) => {
      const [ax, az] = trail[index - 1] ?? [bx + 0.01, bz];
      const along = clamp(((x - ax) * (bx - ax) + (z - az) * (bz - az)) / ((bx - ax) ** 2 + (bz - az) ** 2), 0, 1);
      least = Math.min(least, Math.hypot(x - ax - along * (bx - ax), z - az - along * (bz - az)));
    });
  }
  return least;
}

export function groundAt(x: number, z: number): number {
  const shore = inland(x, z);
  const bank = -1.05 * smoothstep(-shore, -0.6, 1.2) + (seaBed + 1.05) * smoothstep(-shore, 1, 12);
  const hill = 3 * (1 - smoothstep(Math.hypot(x - lighthouse[0], z - lighthouse[1]), 3, 10.5));
  const wild = smoothstep(-x, 14, 19) * smoothstep(offTrail(x, z), 1.5, 5) * smoothstep(-z, -8, -2);
  const clearing = smoothstep(Math.hypot(x - camp[0], z - camp[1]), 3.5, 6);
  const knolls = wild * clearing * 0.5 * (1 + swell(x * 0.5, z * 0.5));
  return bank + (hill + knolls) * smoothstep(shore, -1.5, 2);
}

/** Whether something may grow here, `margin` metres clear of all that is built or trodden. */
export function isWild(x: number, z: number, margin: number): boolean {
  return (
    inland(x, z) > 0.9 &&
    offTrail(x, z) > margin &&
    !inPlot(house, x, z, margin) &&
    !inPlot(yard, x, z, margin / 2) &&
    Math.hypot(x - square.x, z - square.z) > square.radius + margin / 2 &&
    Math.hypot(x - camp[0], z - camp[1]) > 2 + margin
  );
}

function colourAt({ x, y, z }: Vector3): Color {
  const turf = new Color(palette.grass).lerp(
    new Color(palette.meadow),
    smoothstep(swell(x * 0.23, z * 0.23), -0.3, 0.9),
  );
  turf.lerp(new Color(palette.moss), 0.8 * smoothstep(-x, 11, 18) * smoothstep(-z, -9, -2));
  const worn = Math.min(
    offTrail(x, z),
    Math.hypot(x - camp[0], z - camp[1]) - 1.6,
    inPlot(yard, x, z, -1) ? 0.62 + 0.15 * swell(x, z) : 9,
  );
  turf.lerp(new Color(palette.path), 1 - smoothstep(worn, 0.55, 1.35));
  return turf.lerp(new Color(palette.sand), smoothstep(-y, 0.2, 0.75));
}

/** The ground, as uneven facets of one colour each, down to a little under the water. */
export function buildTerrain(kit: Kit): void {
  const roll = dice(3);
  const rows: Vector3[][] = [];
  for (let z = -42; z < 40; z += cell) {
    const row: Vector3[] = [];
    for (let x = -46; x < 36; x += cell) {
      const [px, pz] = [x + roll(-0.3, 0.3) * cell, z + roll(-0.3, 0.3) * cell];
      row.push(new Vector3(px, groundAt(px, pz), pz));
    }
    rows.push(row);
  }
  const facet = (a: Vector3, b: Vector3, c: Vector3): void => {
    if (Math.max(a.y, b.y, c.y) < seaLevel - 1.1) return;

    const colour = colourAt(a.clone().add(b).add(c).divideScalar(3)).multiplyScalar(roll(0.96, 1.04));
    kit.triangle(colour, a.toArray(), b.toArray(), c.toArray());
  };
  rows.forEach((row, j) => {
    row.forEach((a, i) => {
      const [b, c, d] = [rows[j + 1]?.[i], rows[j + 1]?.[i + 1], row[i + 1]];
      if (!b || !c || !d) return;
      facet(a, b, (i + j) % 2 ? c : d);
      facet((i + j) % 2 ? a : b, c, d);
    });
  });
}
