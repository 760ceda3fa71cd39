import { dice, pick, type Dice, type Layers } from "./kit";
import { palette as p } from "./palette";
import { camp, inPlot, lighthouse, seaLevel, wood, type Spot } from "./plan";
import { groundAt, inland, isWild } from "./terrain";
import { cottages } from "./village";

function broadleaf({ solid, foliage }: Layers, roll: Dice, colour: number): void {
  solid.post(p.timber, [0, -0.3, 0], [0.3, 0.16, 3.3], 6);
  foliage.ball(colour, [0, 3.7, 0], [1.5, 1.3, 1.5]);
  for (const angle of [0, 2.1, 4.2]) {
    const centre = [Math.sin(angle) * 1.05, roll(2.7, 3.3), Math.cos(angle) * 1.05] as const;
    foliage.ball(colour, centre, roll(0.85, 1.1), 0, [roll(0, 90), roll(0, 90), 0]);
  }
}

function fir({ solid, foliage }: Layers): void {
  solid.post(p.timber, [0, -0.3, 0], [0.26, 0.14, 3], 6);
  for (let tier = 0; tier < 4; ++tier) {
    foliage.post(p.fir, [0, 1.8 + tier * 0.95, 0], [1.6 - tier * 0.32, 0, 1.9 - tier * 0.12], 7, [0, tier * 25, 0]);
  }
}

function flower({ trim }: Layers, colour: number): void {
  trim.triangle(p.moss, [-0.015, 0, 0], [0.015, 0, 0], [0, 0.28, 0]);
  trim.ball(colour, [0, 0.27, 0], [0.08, 0.05, 0.08], 0);
}

function toadstool({ trim }: Layers): void {
  trim.post(p.cream, [0, 0, 0], [0.05, 0.04, 0.16], 4);
  trim.post(p.red, [0, 0.15, 0], [0.16, 0.04, 0.11], 6);
}

function tuft({ trim }: Layers, colour: number): void {
  for (const lean of [-0.14, 0, 0.14]) {
    const [left, right, tip] = [
      [lean / 2 - 0.04, 0, lean],
      [lean / 2 + 0.04, 0, lean],
      [lean * 1.4, 0.3, lean],
    ] as const;
    trim.triangle(colour, left, right, tip);
    trim.triangle(colour, right, left, tip);
  }
}

function buildCamp(layers: Layers): void {
  const { solid, trim, glow } = layers;
  for (let stone = 0; stone < 8; ++stone) {
    trim.ball(p.slate, [Math.sin(stone * 0.785) * 0.5, 0.06, Math.cos(stone * 0.785) * 0.5], 0.17, 0);
  }
  glow.post(p.amber, [0, 0, 0], [0.3, 0, 0.55], 5);
  glow.post(p.flame, [0.06, 0, 0.08], [0.2, 0, 0.8], 5);
  solid.post(p.wood, [1.2, 0.2, -1.5], [0.24, 0.24, 1.7], 7, [0, -20, 90]);
  layers.at([-2.3, 0, -0.9], 70, () => {
    solid.post(p.plaster, [0, 0, 0], [1.45, 0, 2.6], 7);
    trim.post(p.teal, [0, 0.35, 0], [1.28, 1.11, 0.3], 7);
    trim.post(p.timber, [0, 2.4, 0], [0.03, 0.03, 0.7], 4);
    trim.triangle(p.ink, [-0.45, 0, 1.3], [0.45, 0, 1.3], [0, 1.3, 0.76]);
  });
}

export function buildGreenery(layers: Layers): void {
  const roll = dice(5);
  const taken: Spot[] = [];
  const built: Spot[] = [lighthouse, ...cottages.map(([x, z]) => [x, z] as const)];
  const clear = (spots: Spot[], x: number, z: number, gap: number): boolean =>
    spots.every(([sx, sz]) => Math.hypot(x - sx, z - sz) > gap);
  const scatter = (tries: number, margin: number, grow: (x: number, z: number) => (() => void) | false): void => {
    for (let count = 0; count < tries; ++count) {
      const [x, z] = [roll(-40, 28), roll(-35, 32)];
      const build = isWild(x, z, margin) && clear(built, x, z, 3 + margin) && grow(x, z);
      if (build) layers.at([x, groundAt(x, z), z], roll(0, 360), build, roll(0.85, 1.25));
    }
  };

  scatter(2600, 1.7, (x, z) => {
    const wooded = inPlot(wood, x, z);
    if (!clear(taken, x, z, wooded ? 2.7 : 6.5) || !(wooded || isWild(x, z, 3.4))) return false;
    taken.push([x, z]);
    if (roll() < (wooded ? 0.45 : 0.15)) return () => fir(layers);
    const colour = pick(roll, wooded ? [p.leaf, p.moss, p.amber, p.leaf] : [p.leaf, p.rose, p.meadow, p.rose]);
    return () => broadleaf(layers, roll, colour);
  });
  scatter(330, 1.8, () => () => {
    if (roll() < 0.25) return layers.solid.ball(p.stone, [0, 0.1, 0], [0.6, 0.45, 0.5], 0, [roll(0, 40), 0, 0]);
    const colour = pick(roll, [p.leaf, p.moss]);
    layers.foliage.ball(colour, [0, 0.3, 0], [0.65, 0.55, 0.65], 0);
    layers.foliage.ball(colour, [0.5, 0.2, 0.2], 0.42, 0);
  });
  scatter(1100, 1.1, (x, z) => () => {
    if (inPlot(wood, x, z)) toadstool(layers);
    else flower(layers, pick(roll, [p.cream, p.gold, p.rose, p.cream]));
  });
  scatter(2200, 1, () => () => tuft(layers, pick(roll, [p.meadow, p.grass])));

  for (let count = 0; count < 900; ++count) {
    const [x, z, size] = [roll(-44, 32), roll(-40, 36), roll(0.4, 1.3)];
    if (Math.abs(inland(x, z) + 2.2) > 0.9 || (x > 10 && z > -1 && z < 18) || (Math.abs(x + 1) < 4 && z > 0)) continue;
    layers.solid.ball(p.stone, [x, seaLevel + 0.1, z], [size * 1.2, size, size], 0, [roll(0, 60), roll(0, 180), 0]);
  }
  layers.at([camp[0], 0, camp[1]], 0, () => buildCamp(layers));
}
