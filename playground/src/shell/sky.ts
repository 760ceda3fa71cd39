import {
  BackSide,
  BufferAttribute,
  Color,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  type Scene,
  SphereGeometry,
  Vector3,
} from "three";

const ZENITH = new Color(0x4a9be0);
const HORIZON = new Color(0xd7ecf2);
const TO_SUN = new Vector3(0.55, 0.64, 0.54).normalize();
const SHADOW_TEXELS = 2048;
/** Metres from the focus within which things cast shadows. */
const SHADOW_REACH = 36;
const SUN_DISTANCE = 80;
const SHADOW_BIAS = 0.05;
/** Metres at which the haze begins, and at which it hides everything. */
const HAZE = { near: 220 / 6, far: 220 };
/** The haze reaches at least this many times as far as the camera is high, so that a flight has ground under it. */
const HAZE_PER_ALTITUDE = 10;

function dome(): Mesh {
  const geometry = new SphereGeometry(2, 16, 32);
  const points = geometry.getAttribute("position");
  const colours = new BufferAttribute(new Float32Array(points.count * 3), 3);
  for (let i = 0; i < points.count; i++) {
    const { r, g, b } = HORIZON.clone().lerp(ZENITH, Math.sqrt(Math.min(Math.max(points.getY(i), 0), 1)));
    colours.setXYZ(i, r, g, b);
  }
  geometry.setAttribute("color", colours);
  const paint = { vertexColors: true, side: BackSide, depthTest: false, depthWrite: false, fog: false };
  const mesh = new Mesh(geometry, new MeshBasicMaterial({ ...paint, toneMapped: false }));
  mesh.renderOrder = -1;
  mesh.frustumCulled = false;
  mesh.onBeforeRender = (_renderer, _scene, camera) => mesh.matrixWorld.copyPosition(camera.matrixWorld);
  return mesh;
}

/** Late afternoon: a sky, haze, and a sun that casts shadows. */
export class Daylight {
  private readonly sun = new DirectionalLight(0xffe9cc, 2.4);
  private readonly haze = new Fog(HORIZON);
  private scale = 1;

  constructor(scene: Scene) {
    const { shadow } = this.sun;
    this.sun.castShadow = true;
    shadow.mapSize.setScalar(SHADOW_TEXELS);
    shadow.radius = 2;
    scene.fog = this.haze;
    scene.add(dome(), new HemisphereLight(0xd6e4ff, 0xd8bc9c, 1.85), this.sun, this.sun.target);
    this.fit(1, 0);
    this.focus(new Vector3());
  }

  /** Suits the haze and shadows to action that is `scale` times that of people, seen from `altitude` metres up. */
  fit(scale: number, altitude: number): void {
    const { shadow } = this.sun;
    this.scale = scale;
    shadow.normalBias = SHADOW_BIAS * scale;
    shadow.camera.left = shadow.camera.bottom = -SHADOW_REACH * scale;
    shadow.camera.right = shadow.camera.top = SHADOW_REACH * scale;
    shadow.camera.far = 2 * SUN_DISTANCE * scale;
    shadow.camera.updateProjectionMatrix();
    const clarity = Math.max(1, scale, (HAZE_PER_ALTITUDE * altitude) / HAZE.far);
    this.haze.near = HAZE.near * clarity;
    this.haze.far = HAZE.far * clarity;
  }

  /** Moves the shadows' area to a point, by whole texels so that their edges do not crawl. */
  focus(point: Vector3): void {
    const texel = (2 * SHADOW_REACH * this.scale) / SHADOW_TEXELS;
    const across = new Vector3(0, 1, 0).cross(TO_SUN).normalize();
    const target = this.sun.target.position.copy(point);
    for (const axis of [across, TO_SUN.clone().cross(across)]) target.addScaledVector(axis, -(point.dot(axis) % texel));
    this.sun.position.copy(target).addScaledVector(TO_SUN, SUN_DISTANCE * this.scale);
  }
}
