import type { Camera, Ink, Vec3 } from "auteur";
import { Color, type InterleavedBufferAttribute, PerspectiveCamera, Plane, type Scene, Vector3 } from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { el } from "../shell/dom";
import type { Screen } from "../shell/screen";

/** In the order that they are drawn. Widths are in pixels. Nothing here is steered, so there is no correction. */
const PENS: readonly { ink: Ink; name: string; colour: string; width: number }[] = [
  { ink: "sight", name: "sight", colour: "#6fcf97", width: 1.5 },
  { ink: "blockedSight", name: "blocked", colour: "#ff7a6b", width: 1.5 },
  { ink: "forecast", name: "forecast", colour: "#e39bf5", width: 3 },
  { ink: "plan", name: "plan", colour: "#f2b544", width: 5 },
  { ink: "candidate", name: "candidates", colour: "#6cb8f0", width: 1.5 },
  { ink: "frame", name: "camera", colour: "#ffffff", width: 2 },
];
const MOST_LINES = 2048;
const SKETCH_LAYER = 1;
/** The level is drawn this dark, so that the lines stand out. */
const EXPOSURE = 0.22;
/** Metres: the room kept round the camera and its subject, and the height above which a roof is cut away. */
const MARGIN = 2.2;
const CEILING = 2.2;
const EAGERNESS = 3;

/** The second view: the camera's thinking, from above. Drag it to look round. */
export class Overview {
  readonly view = el("div", { class: "overview", role: "img", "aria-label": "The camera and its plan, from above" });
  readonly legend = el("div", { class: "legend row" });
  private readonly eye = new PerspectiveCamera(35, 1, 0.5, 1000);
  private readonly controls = new OrbitControls(this.eye, this.view);
  private readonly centre = new Vector3();
  private readonly strokes = new Map<Ink, { lines: LineSegments2; points: Float32Array }>();
  private reach = 0;

  constructor(private readonly scene: Scene) {
    this.eye.position.set(0.3, 1.5, 1);
    this.eye.layers.enable(SKETCH_LAYER);
    Object.assign(this.controls, { enablePan: false, enableZoom: false, maxPolarAngle: 1.4 });
    PENS.forEach(({ ink, name, colour, width }, order) => {
      const points = new Float32Array(6 * MOST_LINES);
      const paint = {
        color: new Color(colour),
        linewidth: width,
        depthTest: false,
        transparent: true,
        toneMapped: false,
      };
      const material = Object.assign(new LineMaterial(paint), { clipping: false });
      const lines = new LineSegments2(new LineSegmentsGeometry().setPositions(points), material);
      Object.assign(lines, { frustumCulled: false, renderOrder: 1 + order }).layers.set(SKETCH_LAYER);
      scene.add(lines);
      this.strokes.set(ink, { lines, points });
      const key = el("span", {}, name);
      key.style.setProperty("--ink", colour);
      this.legend.append(key);
    });
  }

  /** Keeps both points in view. With a `dt` of Infinity it jumps there. */
  follow(camera: Vector3, subject: Vector3, dt: number): void {
    const eased = 1 - Math.exp(-EAGERNESS * dt);
    this.centre.lerp(camera.clone().lerp(subject, 0.5), eased);
    this.reach += (camera.distanceTo(subject) / 2 + MARGIN - this.reach) * eased;
  }

  /** Takes the camera's last sketch, and returns how many lines it has of each ink. */
  trace(camera: Camera): Partial<Record<Ink, number>> {
    const counts: Partial<Record<Ink, number>> = {};
    camera.sketch((from: Vec3, to: Vec3, ink: Ink) => {
      const count = counts[ink] ?? 0;
      if (count === MOST_LINES) return;
      this.strokes.get(ink)?.points.set([from.x, from.y, from.z, to.x, to.y, to.z], 6 * count);
      counts[ink] = count + 1;
    });
    for (const [ink, { lines }] of this.strokes) {
      lines.geometry.instanceCount = counts[ink] ?? 0;
      (lines.geometry.getAttribute("instanceStart") as InterleavedBufferAttribute).needsUpdate = true;
    }
    return counts;
  }

  /** Given the height of a `floor`, it cuts away what is overhead. */
  draw(screen: Screen, floor?: number): void {
    const { eye, controls, centre } = this;
    const distance = this.reach / Math.tan((eye.fov * Math.PI) / 360);
    eye.position.sub(controls.target).setLength(distance).add(centre);
    controls.target.copy(centre);
    controls.update();
    const { renderer } = screen;
    if (floor !== undefined) renderer.clippingPlanes = [new Plane(new Vector3(0, -1, 0), floor + CEILING)];
    renderer.toneMappingExposure = EXPOSURE;
    screen.draw(this.scene, eye, this.view);
    renderer.toneMappingExposure = 1;
    renderer.clippingPlanes = [];
  }
}
