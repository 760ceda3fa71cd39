import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as auteur from "auteur";
import { yard } from "../../parity/walk.js";
import { set } from "./set.js";
import { at, distance, dt, inRoot } from "./support.js";

await auteur.load();

test("every function of the C interface is reached", () => {
  const folder = inRoot("bindings/web/src/");
  const names = readdirSync(folder, { recursive: true }).filter((name) => /(?<!abi)\.ts$/.test(name));
  const source = [...names, "../native/bridge.c"].map((name) => readFileSync(folder + name, "utf8")).join();
  const calls = readFileSync(`${folder}generated/abi.ts`, "utf8").match(/auteur_\w+(?=\()/g);
  assert.ok(calls.length > 100);
  // Handles name their destructors by kind, and a struct that is only read needs no defaults. A World here is the game's
  // own object, which it can query by itself. Two calls on shots have twins that are used instead.
  const needless =
    /_destroy$|_(world_def|custom_def|view|audition|actor_history|setting|edited_shot|term|term_score)_default$|_world_(blocked|raycast|overlaps)$|_shot_(get_counts|set_lens)$/;
  assert.deepEqual(
    calls.filter((call) => !needless.test(call) && !source.includes(call)),
    [],
  );
});

test("the stage gives back what it was told", () => {
  const { stage, ann } = set();
  const name = "Zoë <b>🎬";
  const zoe = stage.add(name);
  assert.equal(stage.body(zoe), null);
  const body = { feet: at(1, 2, 3), yaw: 40, height: 1.5, radius: 0.3, head: at(1, 3.4, 3) };
  Object.assign(body, { kind: "animal", pitch: 5, roll: 0, length: 2, headSize: 0.5, headYaw: null });
  stage.place(zoe, body);
  assert.deepEqual([stage.body(zoe), stage.name(zoe), stage.find(name)], [body, name, zoe]);
  stage.remove(ann);
  assert.equal(stage.find("ann"), null);
  assert.throws(() => stage.place(ann, body), { code: "staleId" });
});

test("a shot gives back what it was told", () => {
  const { ann } = set();
  const shot = new auteur.Shot();
  const confines = { min: at(-1, -2, -3), max: at(4, 5, 6) };
  const goals = [
    { kind: "size", subject: 0, weight: 2, share: 0.5 },
    { kind: "vantage", subject: 0, weight: 1, bearing: 30, elevation: null, from: "facing" },
    { kind: "screenPosition", subject: 0, weight: 1, x: null, y: 0.25, lookRoom: 0.5 },
    { kind: "region", subject: 0, weight: 1, box: confines },
    { kind: "visibility", subject: auteur.allSubjects, weight: 3, share: 1 },
  ];
  shot.addSubject({ actor: ann, bottom: 0.5 });
  goals.forEach((goal) => shot.addGoal(goal));
  shot.set({ id: 9, side: "left", confines });
  shot.setMotion({ handheld: 2 });
  const held = shot.shot();
  assert.deepEqual(
    [held.goals, held.subjects, held.confines],
    [goals, [{ actor: ann, bottom: 0.5, point: null, front: null }], confines],
  );
  assert.deepEqual([held.id, held.side, held.steer, held.motion.handheld], [9, "left", null, 2]);
});

test("a sentence is filmed, and a bad one says why and changes nothing", () => {
  const { stage, film } = set();
  const shot = new auteur.Shot();
  shot.compose(stage, "MCU on ann 3/4 left");
  assert.throws(() => shot.compose(stage, "MCU on zed"), { code: "badValue", message: /zed/ });
  const view = film(shot, 2);
  assert.ok(view.score > 0.9 && view.pose.position.z > 0 && distance(view.pose.position, at(-10, 1.6, 0)) < 3);
});

test("a style is read over the default, and a bad one names its line", () => {
  const { ann, film } = set();
  const far = film(new auteur.FollowDirector(ann, new auteur.Style("follow.distance = 8")), 2);
  assert.ok(distance(far.pose.position, at(-10, 1, 0)) > 7);
  assert.throws(() => new auteur.Style("\nfollow.distanse = 8", "mine.toml"), { message: /mine\.toml.*2.*distanse/ });
  assert.throws(() => new auteur.PlayerModel("nonsense", "me.toml"), { code: "badValue", message: /me\.toml/ });
});

test("the player turns an orbit, a rig steers an assist, and a dolly keeps to its rail", () => {
  const { stage, camera, ann, film } = set();
  const orbit = new auteur.OrbitDirector(ann);
  const before = film(orbit, 1).controlYaw;
  camera.setInput({ turn: 30 });
  assert.ok(Math.abs(before - film(orbit).controlYaw - 30) < 1);

  const assist = new auteur.AssistDirector(ann);
  assist.steer({ position: at(-10, 1, 5), rotation: { x: 0, y: 0, z: 0, w: 1 } });
  assert.ok(distance(film(assist, 2).pose.position, at(-10, 1, 5)) < 2);

  const dolly = new auteur.DollyDirector(ann);
  dolly.layRail(stage, [at(-15, 2, -5), at(-15, 2, 5)]);
  dolly.setMark(1);
  assert.ok(distance(film(dolly, 5).pose.position, at(-15, 2, 5)) < 0.1);
});

test("the live director says why it cut, and a switcher who is on air", () => {
  const { stage, ann, bob, film, follow } = set();
  const [live, switcher] = [new auteur.LiveDirector(), new auteur.Switcher()];
  switcher.add(follow, 1);
  switcher.add(live, 2, 0);
  const event = stage.announce({ action: "say", subject: bob, targets: [ann], start: 0, manner: { closeness: 1 } });
  const { why } = film(switcher, 1);
  assert.deepEqual([why.event, why.subject, switcher.onAir()], [event, bob, live]);
  live.dispose();
  switcher.remove(live);
  assert.equal(switcher.onAir(), follow);
});

test("values of the wrong type or range are refused by name", () => {
  const { stage, camera, ann, follow } = set();
  const refused = (call, message) => assert.throws(call, { name: "AuteurError", code: "badValue", message });
  refused(() => stage.place(ann, { feet: [0, 0, 0] }), /feet/);
  refused(() => stage.place(ann, { feet: at(NaN, 0, 0) }), /./);
  refused(() => stage.place(1, { feet: at(0, 0, 0) }), /actor/);
  refused(() => stage.announce({ action: "say", subject: ann, start: 0, targets: Array(8).fill(ann) }), /targets/);
  refused(() => camera.update(yard, follow, stage, dt), /stage/);
  refused(() => camera.update({}, stage, follow, dt), /raycast/);
  refused(() => camera.update(yard, stage, follow), /gameDt/);
  refused(() => camera.setBudget(1.5), /budget/);
  refused(() => new auteur.Camera(-1), /seed/);
  refused(() => auteur.axesOf("quake"), /unity/);
  assert.deepEqual(stage.body(ann).feet, at(-10, 0, 0));
});

test("what a world throws comes out of the update, and the next one recovers", () => {
  const { stage, camera, film, follow } = set();
  const before = structuredClone(film(follow, 1).pose);
  const meddler = (act) => ({ blocked: act, raycast: act, overlaps: act });
  assert.throws(
    () =>
      film(
        follow,
        1,
        meddler(() => assert.fail("no physics")),
      ),
    /no physics/,
  );
  assert.throws(
    () =>
      film(
        follow,
        1,
        meddler(() => stage.dispose()),
      ),
    { code: "busy" },
  );
  assert.throws(
    () =>
      film(
        follow,
        1,
        meddler(() => camera.update(yard, stage, follow, dt)),
      ),
    { code: "busy" },
  );
  assert.ok(distance(film(follow, 1).pose.position, before.position) < 0.1);
});

test("a director that is disposed of works on for its holder alone", () => {
  const { film, follow } = set();
  const hints = new auteur.HintsDirector(follow);
  follow.dispose();
  follow.dispose();
  assert.throws(() => film(follow), { code: "disposed" });
  assert.equal(film(hints, 1).visible, 1);
});

test("a sketch draws the plan and the frame", () => {
  const { camera, film, follow } = set();
  film(follow, 1);
  const inks = new Set();
  camera.sketch((_from, _to, ink) => inks.add(ink));
  assert.ok(inks.has("plan") && inks.has("frame"));
});

test("objects outlive the growth of memory", () => {
  const { film, follow } = set();
  const before = structuredClone(film(follow, 3).pose);
  const crowd = Array.from({ length: 300 }, () => new auteur.Camera());
  assert.ok(distance(film(follow).pose.position, before.position) < 0.01);
  crowd.forEach((camera) => camera.dispose());
});

test("a vehicle is turned, and its anchor moves with it", () => {
  const { stage, bob } = set();
  const car = { feet: at(0, 0, 0), kind: "vehicle", length: 4 };
  stage.teleport(bob, car);
  stage.setAnchor(bob, "nose", at(0, 0, 2));
  stage.teleport(bob, auteur.bodyTurned(car, { x: 0, y: 1, z: 0, w: 0 }));
  assert.ok(distance(stage.anchor(bob, "nose"), at(0, 0, -2)) < 1e-6);
  assert.equal(stage.event(stage.announce({ action: "ram", subject: bob, anchor: "nose" })).anchor, "nose");
});
