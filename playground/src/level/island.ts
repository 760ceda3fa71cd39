import { DoubleSide, Group, Mesh, MeshBasicMaterial, MeshLambertMaterial, PointLight, type Material } from "three";
import { makeSea } from "./sea";
import { buildGreenery } from "./greenery";
import { buildHouse, lamps } from "./house";
import { Kit, Layers } from "./kit";
import { palette as p } from "./palette";
import { button, door } from "./plan";
import { buildTerrain } from "./terrain";
import { buildVillage } from "./village";

function meshOf(name: string, kit: Kit, material: Material): Mesh {
  return Object.assign(new Mesh(kit.geometry(), material), { name, castShadow: true, receiveShadow: true });
}

/** The level. It needs no page, and is the same every time. Light it with `Daylight`, and give `root` to a `MeshWorld`. */
export class Island {
  readonly root = new Group();
  /** Stops feet, the camera and the view. */
  readonly solid: Mesh;
  /** Stops only the view. */
  readonly foliage: Mesh;
  /** Solid too. It sinks into the ground as it opens. */
  readonly door: Mesh;
  /** What stops nothing. */
  readonly trim: Mesh;
  private readonly button: Mesh;
  private readonly clock = { value: 0 };

  constructor() {
    const layers = new Layers();
    buildTerrain(layers.solid);
    buildVillage(layers);
    buildHouse(layers);
    buildGreenery(layers);
    layers.solid.post(p.slate, button, [0.85, 0.72, 0.1], 12);

    const [leaf, cap] = [new Kit(), new Kit()];
    for (let plank = -2; plank <= 2; ++plank) {
      leaf.box(p.red, [0, door.height / 2, (plank * door.width) / 5], [0.1, door.height, door.width / 5]);
    }
    for (const y of [0.45, 1.75]) leaf.box(p.ink, [0, y, 0], [0.14, 0.1, door.width]);
    leaf.ball(p.gold, [0, 1.15, 0], [0.1, 0.2, 0.2]);
    cap.post(p.red, [0, 0.1, 0], [0.55, 0.48, 0.16], 12);

    const matt = new MeshLambertMaterial({ vertexColors: true });
    this.solid = meshOf("solid", layers.solid, matt);
    this.foliage = meshOf("foliage", layers.foliage, Object.assign(matt.clone(), { side: DoubleSide }));
    this.trim = meshOf("trim", layers.trim, matt);
    this.door = meshOf("door", leaf, matt);
    this.button = meshOf("button", cap, matt);
    const glow = new Mesh(layers.glow.geometry(), new MeshBasicMaterial({ vertexColors: true }));
    this.root.add(this.solid, this.foliage, this.trim, this.door, this.button, glow, makeSea(this.clock));
    for (const lamp of lamps) {
      const light = new PointLight(0xffb866, 4, 6.5, 1);
      light.position.set(...lamp).y -= 0.3;
      this.root.add(light);
    }
    // For a MeshWorld: 1 stops the view, and 2 the camera.
    this.root.userData.auteurMask = 0;
    this.foliage.userData.auteurMask = 1;
    this.solid.userData.auteurMask = 3;
    this.door.userData = { auteurMask: 3, auteurMoving: true };
    this.setDoor(0);
  }

  /** From 0, shut, to 1, open. The button is down unless it is shut. */
  setDoor(open: number): void {
    this.door.position.set(...door.at).y -= open * (door.height + 0.05);
    this.button.position.set(...button).y -= open > 0 ? 0.13 : 0;
    this.door.updateMatrixWorld();
  }

  /** Moves the waves to this time, in seconds. */
  setTime(time: number): void {
    this.clock.value = time;
  }
}
