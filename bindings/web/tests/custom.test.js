import assert from "node:assert/strict";
import { test } from "node:test";
import * as auteur from "auteur";
import { yard } from "../../parity/walk.js";
import { set } from "./set.js";
import { at, dt } from "./support.js";

await auteur.load();

class Scripted extends auteur.CustomDirector {
  constructor(script) {
    super();
    this.onDirect = script;
  }
}

test("a custom director builds on another's shot, and is told of aspects and styles", () => {
  const { film, follow } = set();
  const custom = new Scripted((...moment) => {
    follow.direct(...moment);
    custom.copyFrom(follow);
    custom.set({ timeScale: 0.25 });
  });
  const told = [];
  custom.onAspect = (aspect) => told.push(aspect);
  custom.onStyle = (style) => told.push(style.get("follow.distance"));
  const hints = new auteur.HintsDirector(custom);
  custom.dispose();
  assert.equal(film(hints, 0.5).timeScale, 0.25);
  hints.setAspect(2);
  hints.setStyle(new auteur.Style("follow.distance = 9"));
  assert.deepEqual(told, [2, 9]);
});

test("it queries the world within the budget, and reads the stage", () => {
  const { stage, camera, ann, bob } = set();
  stage.announce({ action: "say", subject: bob, targets: [ann], manner: { scenery: "dialogue" } });
  let seen;
  const custom = new Scripted(() => {
    const left = camera.queriesLeft();
    seen = [camera.raycast(at(-10, 2, 0), at(0, -1, 0), 5).distance, left - camera.queriesLeft()];
    const { subject, targets, manner } = stage.event(stage.nextEvent());
    assert.deepEqual([targets, manner.scenery, manner.kind], [[stage.nextActor()], "dialogue", null]);
    custom.compose(stage, `MS on ${stage.name(subject)}`);
  });
  camera.ask(yard, stage, custom, dt);
  assert.deepEqual([seen, custom.shot().subjects[0].actor], [[2, 1], bob]);
  assert.throws(() => camera.queriesLeft(), { code: "failed" });
});

test("what it throws or meddles with leaves the view alone", () => {
  const { stage, camera, film, follow } = set();
  const before = structuredClone(film(follow, 1).pose);
  assert.throws(() => film(new Scripted(() => assert.fail("no idea"))), /no idea/);
  for (const meddle of [() => stage.add(), () => camera.dispose(), () => camera.update(yard, stage, follow, 0)])
    assert.throws(() => film(new Scripted(meddle)), { code: "busy" });
  assert.deepEqual(camera.view.pose, before);
  assert.equal(film(follow).visible, 1);
});
