import { dice, pick, type Layers, type Triple } from "./kit";
import { palette as p } from "./palette";
import { lighthouse, platformRadius, platforms, seaLevel, square, yard, type Spot } from "./plan";
import { barrel, casement, crate, lampPost, roof, sides, table, timbers } from "./props";
import { groundAt } from "./terrain";

/** x, z, yaw and the roof's colour. */
export const cottages = [
  [-10.5, 17.5, 105, p.teal],
  [-10, 8, 65, p.tile],
  [7.5, 20.5, -125, p.blue],
  [8, 5, -35, p.straw],
] as const;

function cottage(layers: Layers, colour: number): void {
  const [length, depth, height] = [5.2, 4.2, 2.9];
  layers.solid.box(p.plaster, [0, height / 2, 0], [length, height, depth]);
  layers.trim.box(p.stone, [0, 0.1, 0], [length + 0.1, 0.7, depth + 0.1]);
  timbers(layers, length, depth, height);
  layers.at([0, height, 0], 0, () => roof(layers, colour, length, depth, 2));
  layers.trim.box(p.timber, [-1.2, 1.05, depth / 2], [1.25, 2.1, 0.14]);
  layers.trim.box(colour, [-1.2, 1, depth / 2], [0.98, 1.95, 0.18]);
  layers.trim.ball(p.gold, [-0.88, 1, depth / 2 + 0.12], 0.05, 0);
  for (const [x, z, yaw] of [
    [1.1, depth / 2, 0],
    [0, -depth / 2, 180],
    [length / 2, 0, 90],
    [-length / 2, 0, -90],
  ] as const) {
    layers.at([x, 1.65, z], yaw, () => casement(layers, colour));
  }
  layers.at([length / 2 + 0.6, 0, 1.4], 0, () => barrel(layers));
}

function well(layers: Layers): void {
  const { solid, trim } = layers;
  solid.post(p.stone, [0, 0, 0], [1, 0.95, 0.75], 10);
  trim.post(p.deep, [0, 0.7, 0], [0.72, 0.72, 0.07], 10);
  for (const side of sides) {
    solid.box(p.timber, [side * 0.85, 1.45, 0], [0.14, 1.5, 0.14]);
    solid.box(p.tile, [0, 2.35, side * 0.42], [2.3, 0.09, 1.1], [side * 36, 0, 0]);
  }
  trim.post(p.wood, [0.85, 1.7, 0], [0.07, 0.07, 1.7], 6, [0, 0, 90]);
  trim.box(p.straw, [0, 1.5, 0], [0.03, 0.4, 0.03]);
  trim.post(p.wood, [0, 1.08, 0], [0.12, 0.16, 0.24]);
}

function stall(layers: Layers): void {
  const { solid, trim } = layers;
  table(layers, 2.2, 0.9);
  for (const x of sides) for (const z of sides) solid.box(p.wood, [x * 1.2, 1.15, z * 0.6], [0.08, 2.3, 0.08]);
  for (let stripe = 0; stripe < 7; ++stripe) {
    const [colour, x] = [stripe % 2 ? p.cream : p.red, (stripe - 3) * 0.38];
    solid.box(colour, [x, 2.32, 0.05], [0.38, 0.05, 1.7], [12, 0, 0]);
    trim.box(colour, [x, 2.05, 0.88], [0.38, 0.2, 0.03]);
    trim.ball(stripe % 3 ? p.amber : p.wood, [x * 0.75, 0.82, stripe % 2 ? 0.2 : -0.12], [0.12, 0.09, 0.2]);
  }
}

function bunting({ trim }: Layers, [ax, az]: Spot, [bx, bz]: Spot): void {
  const flags = Math.round(Math.hypot(bx - ax, bz - az) / 0.42);
  const at = (flag: number, drop: number): Triple => {
    const share = flag / flags;
    return [ax + (bx - ax) * share, 2.98 - 1.3 * share * (1 - share) - drop, az + (bz - az) * share];
  };
  for (let flag = 0; flag < flags; ++flag) {
    const colour = [p.red, p.gold, p.teal, p.cream][flag % 4] ?? p.red;
    trim.triangle(colour, at(flag, 0), at(flag + 1, 0), at(flag + 0.5, 0.33));
    trim.triangle(colour, at(flag + 1, 0), at(flag, 0), at(flag + 0.5, 0.33));
  }
}

function buildSquare(layers: Layers): void {
  const roll = dice(11);
  layers.trim.post(p.path, [0, -0.09, 0], [square.radius, square.radius, 0.1], 24);
  for (let ring = 0.7; ring < square.radius; ring += 0.74) {
    const count = Math.round(ring * 8.2);
    for (let stone = 0; stone < count; ++stone) {
      const angle = (stone / count) * 2 * Math.PI + ring;
      const colour = pick(roll, [p.stone, p.sand, p.plaster, p.sand]);
      const at = [Math.sin(angle) * ring, 0.02, Math.cos(angle) * ring] as const;
      layers.at(at, roll(0, 360), () => {
        const corner = (index: number): Triple => [0.36 * Math.sin(index * 1.047), 0, 0.36 * Math.cos(index * 1.047)];
        for (let index = 1; index < 5; ++index)
          layers.trim.triangle(colour, corner(0), corner(index), corner(index + 1));
      });
    }
  }
  layers.at([-2.2, 0, -1.6], 25, () => well(layers));
  layers.at([3.6, 0, -2.6], -40, () => stall(layers));
  // prettier-ignore
  const posts: Spot[] = [[-5.2, 3.6], [-5, -4], [-0.6, -6.3], [5.9, -2.2], [5.2, 3.8]];
  posts.forEach((post, index) => {
    layers.at([post[0], 0, post[1]], 0, () => lampPost(layers));
    const next = posts[index + 1];
    if (next) bunting(layers, post, next);
  });
}

/** A dry-stone wall from one spot to another, a block at a time. */
function stoneWall(layers: Layers, [ax, az]: Spot, [bx, bz]: Spot, height: number): void {
  const roll = dice(Math.round(ax * 31 + az * 17 + 999));
  const length = Math.hypot(bx - ax, bz - az);
  const blocks = Math.max(1, Math.round(length / 0.95));
  layers.at([ax, 0, az], (Math.atan2(bx - ax, bz - az) * 180) / Math.PI, () => {
    for (let block = 0; block < blocks; ++block) {
      for (let y = 0; y < height + roll(-0.35, 0.1); y += 0.5) {
        const centre = [0, y + 0.25, ((block + 0.5) * length) / blocks] as const;
        const colour = pick(roll, [p.stone, p.stone, p.cliff, p.stone]);
        layers.solid.box(colour, centre, [roll(0.5, 0.62), 0.5, length / blocks]);
      }
    }
  });
}

function gateway({ solid, trim }: Layers): void {
  for (const side of sides) {
    solid.box(p.stone, [side * 1.5, 1.45, 0], [0.7, 2.9, 0.76]);
    trim.box(p.plum, [side * 1.5, 1.9, 0], [0.42, 1.2, 0.8]);
  }
  solid.box(p.timber, [0, 3.02, 0], [4.2, 0.26, 0.6]);
  for (const side of sides) solid.box(p.tile, [0, 3.3, side * 0.3], [4.5, 0.1, 0.8], [side * 28, 0, 0]);
}

function buildYard(layers: Layers): void {
  const { west, east, north, south } = yard;
  stoneWall(layers, [west, north], [east, north], 2.4);
  stoneWall(layers, [east, north], [east, south], 1.4);
  stoneWall(layers, [east, south], [17.5, south], 0.9);
  stoneWall(layers, [13.9, south], [west, south], 0.9);
  stoneWall(layers, [west, south], [west, -4.6], 0.9);
  stoneWall(layers, [west, -7.6], [west, north], 0.9);
  layers.at([15.7, 0, south], 0, () => gateway(layers));
  for (const [x, y, z, yaw] of [
    [17.8, 0, -11.9, 5],
    [16.9, 0, -12, -8],
    [17.4, 0.8, -11.9, 20],
    [8.2, 0, -11.8, 30],
  ] as const) {
    layers.at([x, y, z], yaw, () => crate(layers));
  }
  layers.at([9.3, 0, -12], 0, () => barrel(layers));
  layers.solid.post(p.straw, [17.4, 0, -5.4], [1, 0.85, 0.9], 9);
  layers.solid.post(p.straw, [17.4, 0.9, -5.4], [0.85, 0, 0.9], 9);
}

function buildLighthouse({ solid, trim, glow }: Layers): void {
  solid.post(p.stone, [0, -0.6, 0], [2.5, 2.3, 1.2], 12);
  for (let band = 0; band < 5; ++band) {
    solid.post(band % 2 ? p.red : p.cream, [0, 0.6 + band * 1.9, 0], [2 - band * 0.15, 1.85 - band * 0.15, 1.9], 12);
    trim.box(p.ink, [0, 1.5 + band * 1.9, 1.86 - band * 0.15], band ? [0.36, 0.6, 0.16] : [0.9, 1.8, 0.3]);
  }
  solid.post(p.ink, [0, 10.1, 0], [1.4, 1.9, 0.35], 12);
  glow.post(p.flame, [0, 10.45, 0], [0.9, 0.9, 1.3], 8);
  solid.post(p.red, [0, 11.75, 0], [1.4, 0, 1.2], 12);
}

function boat({ trim }: Layers): void {
  trim.ball(p.tile, [0, 0.05, 0], [0.8, 0.42, 2]);
  trim.ball(p.pine, [0, 0.28, 0], [0.62, 0.22, 1.65]);
  trim.post(p.timber, [0, 0.3, 0.3], [0.05, 0.04, 3.4], 5);
  trim.triangle(p.cream, [0, 0.9, 0.25], [0, 3.6, 0.25], [0.3, 0.9, -1.7]);
  trim.triangle(p.cream, [0, 3.6, 0.25], [0, 0.9, 0.25], [0.3, 0.9, -1.7]);
}

export function buildVillage(layers: Layers): void {
  for (const [x, z, yaw, colour] of cottages) layers.at([x, 0, z], yaw, () => cottage(layers, colour));
  layers.at([square.x, 0, square.z], 0, () => buildSquare(layers));
  buildYard(layers);
  layers.at([lighthouse[0], groundAt(...lighthouse), lighthouse[1]], 10, () => buildLighthouse(layers));
  platforms.forEach(([x, y, z], index) => {
    const turn = [0, index * 23, 0] as const;
    layers.solid.post(p.cliff, [x, -4, z], [1.5, 0.85, y + 3.1], 7, turn);
    layers.solid.post(p.cliff, [x, y - 0.9, z], [0.85, platformRadius - 0.05, 0.68], 7, turn);
    layers.solid.post(p.grass, [x, y - 0.22, z], [platformRadius + 0.06, platformRadius, 0.22], 7, turn);
    layers.trim.post(p.cream, [x, seaLevel, z], [1.4, 1.35, 0.02], 9, turn);
  });
  for (let plank = 0; plank < 16; ++plank) {
    const z = 28.6 + plank * 0.45;
    layers.solid.box(p.wood, [-2.1, -0.1, z], [2, 0.1, 0.45]);
    if (plank % 5) continue;
    for (const side of sides) layers.solid.post(p.timber, [-2.1 + side, -3, z], [0.11, 0.11, 3.4], 6);
  }
  layers.at([0.6, seaLevel, 35], 15, () => boat(layers));
  layers.at([35, seaLevel, 15], -50, () => boat(layers));
}
