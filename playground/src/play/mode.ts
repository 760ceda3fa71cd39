import { Box3, Group, type Object3D, PerspectiveCamera, Scene, Sphere } from "three";
import { discard, loadGlb } from "../shell/glb";
import type { ModeMaker } from "../shell/mode";
import { Daylight } from "../shell/sky";

/** Circles a level that is dropped on the page. */
export const makeMode: ModeMaker = (root, screen) => {
  const scene = new Scene();
  const daylight = new Daylight(scene);
  const camera = new PerspectiveCamera(50, 1, 0.1, 1000);
  const bounds = new Sphere(undefined, 10);
  let level: Object3D = new Group();
  let angle = 0;
  return {
    enter: () => (angle = 0),
    leave: () => undefined,
    frame: (dt) => (angle += dt / 5),
    draw() {
      camera.position.setFromSphericalCoords(2 * bounds.radius, 1, angle).add(bounds.center);
      camera.lookAt(bounds.center);
      screen.draw(scene, camera, root);
    },
    async open([file]) {
      if (!file) return;
      const next = (await loadGlb(file)).scene;
      discard(level);
      scene.add((level = next));
      daylight.focus(new Box3().setFromObject(level).getBoundingSphere(bounds).center);
    },
    probe: () => ({ angle }),
  };
};
