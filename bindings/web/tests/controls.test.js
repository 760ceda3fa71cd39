import assert from "node:assert/strict";
import { test } from "node:test";
import * as auteur from "auteur";
import { set } from "./set.js";
import { at, distance } from "./support.js";

await auteur.load();

const actorsIn = (director) => director.shot().subjects.map(({ actor }) => actor);

test("an orbit changes shoulder, locks on, and looks through the subject's eyes", () => {
  const { stage, ann, bob, film } = set();
  const orbit = new auteur.OrbitDirector(ann, new auteur.Style("orbit.shoulder = 0.5"));
  const over = (side) => {
    orbit.setShoulder(side);
    return film(orbit, 2).pose.position.x + 10;
  };
  assert.ok(Math.abs(over("right") + 0.5) < 0.01 && Math.abs(over("left") - 0.5) < 0.01);
  orbit.lockOn(stage, bob);
  film(orbit);
  assert.deepEqual(actorsIn(orbit), [ann, bob]);
  orbit.release();
  orbit.setFirstPerson(true);
  assert.ok(distance(film(orbit, 2).pose.position, at(-10, 1.6, 0)) < 0.5);
});

test("an orbit is set, read back, and inherited as the style says", () => {
  const { stage, ann, film } = set();
  const orbit = new auteur.OrbitDirector(ann);
  orbit.setYaw(stage, 90);
  orbit.setPitch(-60);
  orbit.setDistance(stage, 2);
  assert.throws(() => orbit.setPitch(100), /pitch/);
  const view = film(orbit, 0.1);
  assert.ok(Math.abs(view.pose.position.x + 11) < 1e-6);
  assert.equal(view.oneSided, null);
  assert.deepEqual([orbit.yaw(stage), orbit.pitch(), orbit.distance(stage)].map(Math.round), [90, -60, 2]);
  for (const [inherit, yaw] of Object.entries({ orbit: 90, none: 0 })) {
    const aim = new auteur.OrbitDirector(ann, new auteur.Style(`orbit.inherit = "${inherit}"`));
    film(aim);
    assert.ok(Math.abs(aim.yaw(stage) - yaw) < 1e-6);
  }
});

test("the view names a sheet that stops rays from one side", () => {
  const { ann, film } = set();
  const raycast = (from, direction, length) =>
    from.z < -2 && from.z + direction.z * length > -2
      ? { distance: (-2 - from.z) / direction.z, normal: at(0, 0, -1), object: 2 ** 40 }
      : null;
  assert.equal(film(new auteur.OrbitDirector(ann), 1, { raycast, overlaps: () => false }).oneSided, 2 ** 40);
});

test("a dolly takes its group, confines, roll and lens, and can be locked off", () => {
  const { stage, ann, bob, film } = set();
  const dolly = new auteur.DollyDirector(ann);
  const confines = { min: at(-20, 1, -9), max: at(-5, 4, 8) };
  dolly.setMember(stage, bob, 2);
  dolly.setConfines(stage, confines);
  dolly.setRoll(10);
  dolly.setLens({ fovY: 40, aspect: 2, nearPlane: 0.1 });
  const { lens } = film(dolly);
  assert.deepEqual([lens.fovY, lens.aspect], [40, 2]);
  assert.deepEqual([actorsIn(dolly), dolly.shot().confines, dolly.shot().roll], [[ann], confines, 10]);
  dolly.removeMember(ann);
  dolly.setConfines(stage, null);
  dolly.lockOff(stage, { position: at(-10, 2, 6), rotation: { x: 0, y: 0, z: 0, w: 1 } });
  assert.ok(distance(film(dolly, 3).pose.position, at(-10, 2, 6)) < 0.01);
  assert.deepEqual([actorsIn(dolly), dolly.shot().confines], [[bob], null]);
});

test("a blend of 0 is a cut", () => {
  const { bob, film, follow } = set();
  const [switcher, other] = [new auteur.Switcher(), new auteur.FollowDirector(bob)];
  switcher.add(follow, 1);
  switcher.add(other, 0, 2);
  film(switcher, 1);
  switcher.setBlend(other, 0);
  switcher.setPriority(other, 2);
  assert.equal(film(switcher).cut, "newShot");
});

test("comfort changes only in the fields that are given", () => {
  const { camera } = set();
  camera.setComfort({ maxShake: 0 });
  camera.setComfort({ cuts: false });
  assert.deepEqual(camera.comfort(), { ...new auteur.Camera().comfort(), maxShake: 0, cuts: false });
});

test("an audition finds a view while another shot is on", () => {
  const { camera, bob, film, follow } = set();
  assert.equal(camera.auditionResult(), null);
  const shot = new auteur.Shot();
  shot.set({ id: 9 });
  shot.addSubject({ actor: bob });
  shot.addGoal({ kind: "visibility", subject: 0 });
  camera.audition(shot);
  film(follow, 2);
  const { shot: id, finished, found, visible } = camera.auditionResult();
  assert.deepEqual([id, finished, found, visible], [9, true, true, 1]);
});

test("nothing is recorded after a stop", () => {
  const { camera, film, follow } = set();
  camera.startRecording();
  film(follow);
  camera.stopRecording();
  assert.ok(camera.drainRecording().length > 0);
  film(follow);
  assert.equal(camera.drainRecording().length, 0);
});

test("the camera goes with a shifted origin", () => {
  const { stage, film, follow } = set();
  const { x, y, z } = film(follow, 3).pose.position;
  stage.shiftOrigin(at(-100, 0, 50));
  assert.ok(distance(film(follow).pose.position, at(x - 100, y, z + 50)) < 0.01);
});

test("views are in the stage's axes", () => {
  const stage = new auteur.Stage();
  stage.setAxes(auteur.axesOf("unreal"));
  const hero = stage.add();
  stage.place(hero, { feet: at(0, 0, 0), height: 175, radius: 25 });
  const empty = { raycast: () => null, blocked: () => false, overlaps: () => false };
  const { position } = new auteur.Camera().update(empty, stage, new auteur.FollowDirector(hero), 0).pose;
  assert.ok(position.x < -200 && position.z > 100, "behind and above, in centimetres");
});

test("a pair has its own blend, and the view gives notice of it", () => {
  const { bob, film, follow } = set();
  const [switcher, other] = [new auteur.Switcher(), new auteur.FollowDirector(bob)];
  switcher.add(follow, 1);
  switcher.add(other, 0, 0);
  switcher.setPairBlend(follow, other, 1, "linear");
  film(switcher, 0.5);
  switcher.setPriority(other, 2);
  const { onAir, cut } = film(switcher).notices;
  assert.ok(onAir && !cut && switcher.cameOnAir() === other && switcher.wentOffAir() === follow);
  assert.ok(Math.abs(film(switcher, 0.5).blend - 0.5) < 0.05);
});

test("a dolly is orthographic, confined, held to a plane, and looks elsewhere", () => {
  const { stage, ann, bob, film } = set();
  const dolly = new auteur.DollyDirector(ann, new auteur.Style("lens = { orthographic = true, ortho_height = 6 }"));
  const ball = { points: [at(-14, 3, -4)], radius: 1, offset: at(0, 0, 0) };
  dolly.setConvexConfines(stage, ball);
  dolly.lookAt(stage, bob);
  const { lens, pose } = film(dolly, 2);
  assert.ok(lens.orthographic && lens.orthoHeight === 6 && distance(pose.position, ball.points[0]) < 1.01);
  const { lookAt, convexConfines } = dolly.shot();
  assert.deepEqual([actorsIn(dolly)[lookAt], convexConfines], [bob, ball]);
  dolly.setConvexConfines(stage, null);
  dolly.holdToPlane(stage, at(0, 0, -7), at(0, 0, 1));
  assert.ok(Math.abs(film(dolly, 5).pose.position.z + 7) < 0.01);
});
