// Follows a hero across a floor, and prints where the camera is once a second. It draws nothing, so Node.js can run it.
import { BoxGeometry, CapsuleGeometry, Mesh, PerspectiveCamera, Scene } from "three";
import { OrbitDirector, load } from "auteur";
import { MeshWorld, Rig, SceneStage } from "auteur/three";

const floor = new Mesh(new BoxGeometry(100, 1, 100).translate(0, -0.5, 0));
const hero = new Mesh(new CapsuleGeometry(0.25, 1.25).translate(0, 0.875, 0));
const scene = new Scene().add(floor, hero);
const camera = new PerspectiveCamera(60, 16 / 9);

await load();
const stage = new SceneStage();
const rig = new Rig(camera, new MeshWorld(scene), stage, new OrbitDirector(stage.track(hero)));

for (let frame = 1; frame <= 180; ++frame) {
  hero.position.z = frame / 20;
  stage.update(1 / 60);
  rig.update(1 / 60);
  const { y, z } = camera.position;
  if (frame % 60 === 0) console.log(`camera ${y.toFixed(1)} m up, ${(hero.position.z - z).toFixed(1)} m behind`);
}
