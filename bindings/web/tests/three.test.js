import assert from "node:assert/strict";
import { test } from "node:test";
import * as three from "three";
import { blocksCamera, blocksView, emptyWorld, FollowDirector, load, OrbitDirector, Style } from "auteur";
import { MeshWorld, Rig, SceneStage } from "auteur/three";
import { dt, randomFrom } from "./support.js";

await load();

const { Vector3 } = three;
const twoSided = new three.MeshBasicMaterial({ side: three.DoubleSide });
const [origin, ahead] = [new Vector3(0, 1, 0), new Vector3(0, 0, 1)];

function block(size, position, userData = {}) {
  const mesh = new three.Mesh(new three.BoxGeometry(...size), twoSided);
  mesh.position.set(...position);
  return Object.assign(mesh, { userData });
}

test("rays and spheres agree with three.js on stretched, mirrored, instanced and moving meshes", () => {
  const random = randomFrom(1);
  const point = (reach) => new Vector3(random(), random(), random()).multiplyScalar(reach);
  const level = new three.Group();
  level.position.set(3, 1, -2);
  const jumble = (object) => {
    object.position.copy(point(6));
    object.rotation.setFromVector3(point(3));
    object.scale.copy(point(3));
    return object;
  };
  for (let index = 0; index < 30; ++index) level.add(jumble(block([1, 1, 1], [0, 0, 0], { auteurMoving: index < 10 })));
  const posts = new three.InstancedMesh(new three.CylinderGeometry(), twoSided, 3);
  for (let index = 0; index < 3; ++index) posts.setMatrixAt(index, new three.Matrix4().makeTranslation(point(6)));
  const world = new MeshWorld(level.add(posts));
  level.children.slice(0, 10).forEach(jumble);
  world.update();

  let hits = 0;
  for (let trial = 0; trial < 2000; ++trial) {
    const [from, direction] = [point(8), point(1).normalize()];
    const [expected] = new three.Raycaster(from, direction, 0, 10).intersectObject(level);
    const hit = world.raycast(from, direction, 10);
    assert.equal(hit && world.meshOf(hit.object), expected?.object ?? null);
    assert.equal(world.blocked(from, from.clone().addScaledVector(direction, 10)), hit !== null);
    if (!hit) continue;
    ++hits;
    assert.ok(Math.abs(world.raycast(from, direction, 10).distance - expected.distance) < 1e-3);
    assert.ok(hit.normal.dot(direction) <= 0);
    assert.ok(world.overlaps(expected.point.clone().addScaledVector(hit.normal, 0.1), 0.101));
  }
  assert.ok(hits > 300);
});

test("a batch's walls are where its instances stand, each in its own shape, and none is at the origin", () => {
  const batch = new three.BatchedMesh(8, 200, 400, twoSided);
  const [thin, thick] = [1, 4].map((depth) => batch.addGeometry(new three.BoxGeometry(2, 4, depth)));
  const instances = [thin, thin, thick].map((shape, index) => {
    const instance = batch.addInstance(shape);
    batch.setMatrixAt(instance, new three.Matrix4().makeTranslation(10 * (index + 1), 0, 0));
    return instance;
  });
  batch.deleteInstance(instances[1]);
  batch.position.z = 5;
  const world = new MeshWorld(batch);
  const distances = [0, 10, 20, 30].map((x) => world.raycast(new Vector3(x, 1, 0), ahead, 10)?.distance);
  assert.deepEqual(distances, [undefined, 4.5, undefined, 3]);
});

test("a sphere touches a surface at its radius, even far from the origin", () => {
  const world = new MeshWorld(block([2, 2, 2], [1e6, 0, 0]));
  assert.ok(world.overlaps(new Vector3(1e6 + 1.5, 0, 0), 0.501));
  assert.ok(!world.overlaps(new Vector3(1e6 + 1.5, 0, 0), 0.499));
  assert.ok(!world.overlaps(new Vector3(NaN, 0, 0), 1));
});

test("masks tell glass from foliage, and a door that is taken away stops nothing", () => {
  const glass = block([4, 4, 0.1], [0, 1, 2], { auteurMask: blocksCamera });
  const hedge = block([4, 4, 0.1], [0, 1, 4], { auteurMask: blocksView });
  const door = block([4, 4, 0.1], [0, 1, 6]);
  const world = new MeshWorld(new three.Group().add(glass, hedge, door), { moving: [door] });
  const met = (mask) => world.meshOf(world.raycast(origin, ahead, 10, mask)?.object);
  assert.deepEqual([met(blocksCamera), met(blocksView)], [glass, hedge]);
  world.setMask(glass, 0);
  assert.equal(met(blocksCamera), door);
  door.removeFromParent();
  world.update();
  assert.equal(met(blocksCamera), null);
  assert.equal(new MeshWorld(new three.Group()).raycast(origin, ahead, 10), null);
  assert.throws(() => new MeshWorld(block([1, 1, 1], [0, 0, 0], { auteurMask: "glass" })), { code: "badValue" });
});

test("an actor has its object's size, place and facing, is absent while that is hidden, and can be removed", () => {
  const hero = block([0.6, 2, 0.8], [1, 1, 2]);
  const stage = new SceneStage();
  const actor = stage.track(hero, { name: "hero" });
  hero.rotation.y = Math.PI / 2;
  stage.update(dt);
  const { feet, yaw, height, radius } = stage.body(actor);
  const rounded = [feet.x, feet.y, feet.z, yaw, height, radius].map((value) => Number(value.toFixed(5)));
  assert.deepEqual(rounded, [1, 0, 2, 90, 2, 0.3]);
  hero.visible = false;
  stage.update(dt);
  assert.equal(stage.body(actor), null);
  assert.throws(() => stage.track(hero), /already tracked/);
  assert.equal(stage.objectOf(actor), hero);
  stage.remove(actor);
  assert.equal(stage.objectOf(actor), null);
});

test("a camera with a parent follows round a corner, clear of the walls and with the hero in frame", () => {
  const hero = block([0.5, 1.75, 0.5], [0, 0.875, 0]);
  const walls = [
    block([0.2, 3, 14], [1.5, 1.5, 0]),
    block([0.2, 3, 20], [-1.5, 1.5, 0]),
    block([20, 3, 0.2], [8, 1.5, 10]),
  ];
  const slabs = [-0.5, 3.5].map((y) => block([60, 1, 60], [0, y, 0]));
  const scene = new three.Scene().add(hero, ...slabs, ...walls);
  const camera = new three.PerspectiveCamera(60, 4 / 3);
  const crane = new three.Group().add(camera);
  crane.position.set(5, 6, 7);
  crane.rotation.set(1, 2, 3);
  const [stage, world] = [new SceneStage(), new MeshWorld(scene)];
  const rig = new Rig(camera, world, stage, new FollowDirector(stage.track(hero)));

  let [last, seen] = [null, 0];
  for (let frame = 0; frame < 400; ++frame) {
    if (frame < 170) hero.position.z += 0.05;
    else hero.position.x += 0.05;
    hero.rotation.y = frame < 170 ? 0 : Math.PI / 2;
    stage.update(dt);
    const view = rig.update(dt);
    const eye = camera.getWorldPosition(new Vector3());
    assert.ok(eye.distanceTo(view.pose.position) < 1e-9);
    assert.ok(!world.overlaps(eye, 0.1) && !(last && world.blocked(last, eye)));
    const onScreen = hero.position.clone().project(camera);
    seen += Math.max(Math.abs(onScreen.x), Math.abs(onScreen.y)) < 1 && !world.blocked(eye, hero.position);
    last = eye;
  }
  assert.ok(seen > 380, `seen in ${seen} frames`);
  assert.deepEqual([camera.fov, rig.view.lens.aspect], [rig.view.lens.fovY, 4 / 3]);
});

test("an orthographic lens drives an OrthographicCamera, and neither lens drives the other's camera", () => {
  const [stage, flat, deep] = [new SceneStage(), new three.OrthographicCamera(-2, 2), new three.PerspectiveCamera()];
  const hero = stage.track(new three.Group());
  const style = new Style("[lens]\northographic = true\northo_height = 12");
  const rig = new Rig(flat, emptyWorld, stage, new OrbitDirector(hero, style));
  const { pose, lens } = rig.update(dt);
  assert.deepEqual([flat.left, flat.right, flat.bottom, flat.top, flat.near], [-12, 12, -6, 6, lens.nearPlane]);
  assert.ok(Math.abs(flat.localToWorld(new Vector3(6, 0, -50)).project(flat).x - 0.5) < 1e-9);
  assert.deepEqual({ ...flat.position }, pose.position);
  assert.throws(() => new Rig(flat, emptyWorld, stage, new OrbitDirector(hero)).update(dt), /needs .* Perspective/);
  assert.throws(() => Object.assign(rig, { target: deep }).update(dt), /needs .* OrthographicCamera/);
  assert.deepEqual([deep.position.length(), deep.fov], [0, 50]);
});
