import { Group, MathUtils, Mesh, MeshLambertMaterial } from "three";
import { Kit, type Triple } from "./kit";
import { palette as p } from "./palette";
import { sides } from "./props";

export type Species = "fox" | "bear" | "rabbit" | "toadstool";

/** What a figure is doing. With only `time`, it stands and breathes. */
export interface Acting {
  time: number;
  /** Metres walked so far, and m/s now. */
  stride?: number;
  speed?: number;
  airborne?: boolean;
  /** How far through a swing, or a flinch: from 0 to 1, and 0 for none. */
  attack?: number;
  hit?: number;
  talking?: boolean;
}

/** Each is modelled 1.5 m tall, and scaled to its height. Ears and hats do not count. */
const modelHeight = 1.5;
/** The height of the eyes, and of the head from chin to crown, as shares of the whole height. */
export const eyeLevel = 0.83;
export const headShare = 0.36;
export const builds = {
  fox: { height: 1.5, radius: 0.3, fur: p.fox, coat: p.teal, boots: p.timber, girth: 1 },
  bear: { height: 1.85, radius: 0.42, fur: p.wood, coat: p.blue, boots: p.timber, girth: 1.3 },
  rabbit: { height: 1.5, radius: 0.3, fur: p.cream, coat: p.plum, boots: p.cream, girth: 1.05 },
  toadstool: { height: 1.15, radius: 0.36, fur: p.plaster, coat: p.plaster, boots: p.ink, girth: 1.25 },
} as const;

function shapeHead(kit: Kit, species: Species): void {
  const { fur } = builds[species];
  kit.ball(fur, [0, 0.24, 0], [0.31, 0.27, 0.28], 2);
  if (species === "toadstool") {
    kit.ball(p.plum, [0, 0.5, -0.03], [0.56, 0.24, 0.56], 2);
    for (let spot = 0; spot < 7; ++spot) {
      kit.ball(p.cream, [Math.sin(spot * 0.9) * 0.38, 0.64, Math.cos(spot * 0.9) * 0.38 - 0.03], [0.1, 0.05, 0.1]);
    }
    for (const side of sides) kit.box(p.ink, [side * 0.11, 0.31, 0.27], [0.15, 0.035, 0.03], [0, 0, side * 24]);
    return;
  }
  const snout = species === "fox" ? 0.17 : 0.11;
  kit.ball(species === "bear" ? p.pine : p.cream, [0, 0.17, 0.23], [0.125, 0.085, snout]);
  kit.ball(species === "rabbit" ? p.rose : p.ink, [0, 0.205, 0.22 + snout], [0.04, 0.03, 0.03]);
  for (const side of sides) {
    if (species === "fox") {
      kit.post(fur, [side * 0.16, 0.41, 0], [0.125, 0.045, 0.2], 5, [0, 0, -side * 16]);
      kit.post(p.ink, [side * 0.215, 0.602, 0], [0.045, 0, 0.11], 5, [0, 0, -side * 16]);
      kit.post(p.cream, [side * 0.15, 0.16, 0.09], [0.13, 0, 0.26], 5, [0, 0, -side * 102]);
    } else if (species === "bear") {
      kit.ball(fur, [side * 0.25, 0.44, 0], [0.1, 0.1, 0.06]);
    } else {
      kit.ball(fur, [side * 0.15, 0.7, -0.02], [0.075, 0.28, 0.04], 1, [0, 0, -side * 12]);
      kit.ball(p.rose, [side * 0.15, 0.7, 0.005], [0.04, 0.2, 0.025], 1, [0, 0, -side * 12]);
      kit.ball(p.rose, [side * 0.19, 0.18, 0.2], [0.05, 0.035, 0.02], 1, [0, side * 40, 0]);
    }
  }
  if (species !== "bear") return;
  kit.post(p.cream, [0, 0.46, 0], [0.16, 0.17, 0.16], 10);
  kit.ball(p.cream, [0, 0.66, 0], [0.24, 0.12, 0.24]);
}

function shapeTrunk(kit: Kit, species: Species): void {
  const { coat, girth } = builds[species];
  kit.post(coat, [0, -0.04, 0], [0.24 * girth, 0.15 * girth, 0.52], 10);
  if (species === "toadstool") return;
  kit.post(p.timber, [0, 0.1, 0], [0.225 * girth, 0.213 * girth, 0.06], 10);
  kit.ball(species === "rabbit" ? p.gold : p.red, [0, 0.48, 0], [0.21 * girth, 0.075, 0.2 * girth]);
  if (species === "bear") kit.ball(p.cream, [0, 0.17, 0.17], [0.22, 0.26, 0.15]);
  if (species !== "fox") return;
  kit.box(p.gold, [0, 0.13, 0.22], [0.08, 0.08, 0.03]);
  kit.ball(p.straw, [0, 0.3, -0.2], [0.15, 0.15, 0.1]);
}

/** A character with its feet at the origin of `root`, facing +z. */
export class Figure {
  readonly root = new Group();
  readonly height: number;
  readonly radius: number;
  private readonly material = new MeshLambertMaterial({ vertexColors: true, alphaHash: true });
  private readonly frame = new Group();
  private readonly trunk: Mesh;
  private readonly head: Mesh;
  private readonly eyes: Mesh;
  private readonly mouth: Mesh;
  private readonly tail: Mesh;
  private readonly limbs: { side: number; arm: Mesh; leg: Mesh }[];

  constructor(species: Species) {
    const { height, radius, fur, coat, boots, girth } = builds[species];
    this.height = height;
    this.radius = radius;
    this.root.add(new Group().add(this.frame));
    this.frame.parent?.scale.setScalar(height / modelHeight);
    const part = (parent: Group | Mesh, at: Triple, shape: (kit: Kit) => void): Mesh => {
      const kit = new Kit(0);
      shape(kit);
      const mesh = Object.assign(new Mesh(kit.geometry(), this.material), { castShadow: true, receiveShadow: true });
      mesh.position.set(...at);
      parent.add(mesh);
      return mesh;
    };

    this.trunk = part(this.frame, [0, 0.47, 0], (kit) => shapeTrunk(kit, species));
    this.head = part(this.trunk, [0, 0.49, 0], (kit) => shapeHead(kit, species));
    this.eyes = part(this.head, [0, species === "toadstool" ? 0.24 : 0.29, 0.245], (kit) => {
      for (const side of sides) {
        kit.ball(p.ink, [side * 0.125, 0, 0], [0.038, 0.055, 0.025]);
        kit.ball(0xffffff, [side * 0.125 + 0.012, 0.02, 0.02], 0.013, 0);
      }
    });
    this.mouth = part(this.head, [0, 0.1, 0.25], (kit) => kit.ball(p.ink, [0, 0, 0], [0.055, 0.04, 0.04]));
    this.tail = part(this.trunk, [0, 0.04, -0.2 * girth], (kit) => {
      if (species !== "fox") return kit.ball(fur, [0, 0, -0.03], 0.08);
      kit.ball(fur, [0, 0.04, -0.22], [0.12, 0.12, 0.27], 1, [15, 0, 0]);
      kit.post(p.cream, [0, 0.075, -0.35], [0.118, 0, 0.3], 8, [-75, 0, 0]);
    });
    this.limbs = sides.map((side) => ({
      side,
      arm: part(this.trunk, [side * 0.19 * girth, 0.4, 0], (kit) => {
        kit.ball(coat, [0, -0.13, 0], [0.07, 0.18, 0.07]);
        kit.ball(fur, [0, -0.32, 0], 0.072);
        if (species !== "fox" || side > 0) return;
        kit.box(p.haze, [0, -0.32, 0.34], [0.025, 0.08, 0.5]);
        kit.box(p.gold, [0, -0.32, 0.09], [0.05, 0.19, 0.04]);
      }),
      leg: part(this.frame, [side * 0.11 * girth, 0.47, 0], (kit) => {
        kit.post(fur, [0, -0.38, 0], [0.06, 0.085, 0.4], 7);
        kit.ball(boots, [0, -0.39, 0.04], [0.09, 0.085, 0.14]);
      }),
    }));
    this.act({ time: 0 });
  }

  act({ time, stride = 0, speed = 0, airborne = false, attack = 0, hit = 0, talking = false }: Acting): void {
    const run = airborne ? 0 : Math.min(speed / 4, 1);
    const phase = (stride * 4.6) / this.height;
    const step = Math.sin(phase) * run;
    const flinch = Math.sin(hit * Math.PI);
    const swing = attack > 0 ? MathUtils.smoothstep(attack, 0.15, 0.6) * 2 - 1 : 0;
    const lunge = Math.sin(attack * Math.PI);
    const chatter = talking ? 1 : 0;

    this.frame.position.y = Math.abs(Math.cos(phase)) * 0.07 * run;
    this.frame.scale.set(1 + 0.15 * flinch, 1 - 0.15 * flinch + (airborne ? 0.05 : 0), 1 + 0.15 * flinch);
    this.trunk.position.y = 0.47 + 0.008 * Math.sin(time * 2.4);
    this.trunk.rotation.set(0.2 * run + 0.25 * lunge - 0.5 * flinch, 0.18 * step + 1.1 * swing * lunge, 0);
    this.head.rotation.set(
      -0.15 * run + 0.07 * chatter * Math.sin(time * 7),
      0.14 * (1 - run) * Math.sin(time * 0.8) - 0.12 * step,
      0.07 * chatter * Math.sin(time * 2.6),
    );
    this.eyes.scale.y = hit > 0 || (time + this.height) % 3.7 < 0.12 ? 0.15 : 1;
    this.mouth.scale.y = 0.2 + chatter * Math.abs(Math.sin(time * 11)) + flinch;
    this.tail.rotation.set(airborne ? -0.4 : 0.25 * run, 0.3 * Math.sin(time * 3) + 0.3 * step, 0);
    for (const { side, arm, leg } of this.limbs) {
      leg.rotation.x = airborne ? side * 0.6 - 0.15 : side * step;
      const gesture = chatter * (0.7 + 0.45 * Math.sin(time * 3.4 + side));
      arm.rotation.set(-side * step - gesture, 0, side * (airborne ? 1.5 : 0.3 + flinch));
      if (attack > 0 && side < 0) arm.rotation.set(-1.4 + 1.2 * swing, 0, -0.5);
    }
    this.material.emissive.setRGB(0.7 * flinch, 0.15 * flinch, 0.1 * flinch);
  }

  /** From 0, solid, to 1, gone. It dissolves, so that its far side never shows through. */
  setFade(fade: number): void {
    this.material.opacity = 1 - fade;
  }
}
