import {
  BoxGeometry,
  BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  Float32BufferAttribute,
  IcosahedronGeometry,
  MathUtils,
  Matrix4,
  Quaternion,
  Vector3,
} from "three";

export type Triple = readonly [number, number, number];
export type Dice = (low?: number, high?: number) => number;

/** A repeatable run of numbers, each between `low` and `high`. A 32-bit linear congruence is enough for scenery. */
export function dice(seed: number): Dice {
  let state = seed;
  return (low = 0, high = 1) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return low + ((high - low) * state) / 2 ** 32;
  };
}

export function pick<T>(roll: Dice, choices: readonly [T, ...T[]]): T {
  return choices[Math.floor(roll(0, choices.length))] ?? choices[0];
}

const cube = new BoxGeometry().toNonIndexed();
const balls = [0, 1, 2].map((detail) => new IcosahedronGeometry(1, detail));
const level: Triple = [0, 0, 0];

function transform(at: Triple, turn: Triple, size: Triple): Matrix4 {
  const [x, y, z] = turn.map(MathUtils.degToRad);
  const rotation = new Quaternion().setFromEuler(new Euler(x, y, z, "YXZ"));
  return new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...size));
}

/** Gathers coloured shapes into one flat-shaded geometry, so that they cost one draw call. Turns are in degrees. */
export class Kit {
  private readonly positions: number[] = [];
  private readonly colours: number[] = [];
  private readonly roll = dice(7);
  private frame = new Matrix4();

  /** `grain` is how much each shape's brightness may differ from its colour. */
  constructor(private readonly grain = 0.07) {}

  /** Runs `build` with the origin of each kit moved to `at` and turned by `yaw`. */
  static within(kits: readonly Kit[], at: Triple, yaw: number, build: () => void, scale = 1): void {
    const step = transform(at, [0, yaw, 0], [scale, scale, scale]);
    const outer = kits.map((kit) => [kit, kit.frame] as const);
    for (const kit of kits) kit.frame = kit.frame.clone().multiply(step);
    build();
    for (const [kit, frame] of outer) kit.frame = frame;
  }

  box(colour: number, centre: Triple, size: Triple, turn = level): void {
    this.shape(cube, colour, transform(centre, turn, size));
  }

  /** A box between two corners. */
  span(colour: number, [x0, y0, z0]: Triple, [x1, y1, z1]: Triple): void {
    const size = [Math.abs(x1 - x0), Math.abs(y1 - y0), Math.abs(z1 - z0)] as const;
    this.box(colour, [(x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2], size);
  }

  /** A cylinder or a cone that stands on `foot`, with its radii at the bottom and the top. */
  post(colour: number, foot: Triple, [bottom, top, height]: Triple, sides = 8, turn = level): void {
    const geometry = new CylinderGeometry(top, bottom, height, sides).translate(0, height / 2, 0).toNonIndexed();
    this.shape(geometry, colour, transform(foot, turn, [1, 1, 1]));
  }

  ball(colour: number, centre: Triple, radii: Triple | number, detail = 1, turn = level): void {
    const size = typeof radii === "number" ? ([radii, radii, radii] as const) : radii;
    this.shape(balls[detail] ?? cube, colour, transform(centre, turn, size));
  }

  triangle(colour: Color | number, ...corners: [Triple, Triple, Triple]): void {
    const { r, g, b } = new Color(colour);
    for (const corner of corners) {
      this.positions.push(...new Vector3(...corner).applyMatrix4(this.frame).toArray());
      this.colours.push(r, g, b);
    }
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    geometry.setAttribute("position", new Float32BufferAttribute(this.positions, 3));
    geometry.setAttribute("color", new Float32BufferAttribute(this.colours, 3));
    geometry.computeVertexNormals();
    return geometry;
  }

  private shape(geometry: BufferGeometry, colour: number, placing: Matrix4): void {
    const { r, g, b } = new Color(colour).multiplyScalar(1 + this.roll(-this.grain, this.grain));
    const points = geometry.getAttribute("position");
    const corners = [new Vector3(), new Vector3(), new Vector3()] as const;
    placing.premultiply(this.frame);
    for (let first = 0; first < points.count; first += 3) {
      corners.forEach((corner, index) => corner.fromBufferAttribute(points, first + index).applyMatrix4(placing));
      // A cone's tip has triangles with no area, and so no normal.
      if (corners.some((corner, index) => corner.equals(corners[(index + 1) % 3] ?? corner))) continue;
      for (const { x, y, z } of corners) {
        this.positions.push(x, y, z);
        this.colours.push(r, g, b);
      }
    }
  }
}

/** The level's geometry, by what it stops. */
export class Layers {
  /** Stops feet, the camera and the view. */
  readonly solid = new Kit();
  /** Stops only the view. */
  readonly foliage = new Kit(0.14);
  /** Too small or too flat to stop anything. */
  readonly trim = new Kit();
  /** Trim that shines. */
  readonly glow = new Kit(0);

  at(place: Triple, yaw: number, build: () => void, scale = 1): void {
    Kit.within([this.solid, this.foliage, this.trim, this.glow], place, yaw, build, scale);
  }
}
