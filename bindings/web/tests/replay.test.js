import assert from "node:assert/strict";
import { test } from "node:test";
import * as auteur from "auteur";
import { at, distance, dt } from "./support.js";

await auteur.load();

/** Ann kills Bob at 3 s, and he is removed a second later. */
function fight() {
  const [stage, take] = [new auteur.Stage(), new auteur.Take({ seconds: 10 })];
  const [ann, bob] = [stage.add("ann"), stage.add("bob")];
  stage.place(ann, { feet: at(0, 0, 0) });
  stage.place(bob, { feet: at(0, 0, 2), yaw: 180 });
  stage.announce({
    action: "kill",
    subject: ann,
    targets: [bob],
    start: 3,
    end: 3.5,
    importance: 1,
  });
  for (let frame = 1; frame <= 300; ++frame) {
    stage.advance(dt);
    if (frame === 240) stage.remove(bob);
    take.record(stage);
  }
  return { stage, take, bob };
}

test("a kill cam shows the kill slowly and again", () => {
  const { take, bob } = fight();
  const [editor, replay, camera] = [new auteur.Editor(), new auteur.ReplayDirector(), new auteur.Camera()];
  editor.begin(take, {
    from: 1,
    subject: bob,
    slowMotion: 0.25,
    secondAngle: true,
  });
  while (!editor.finished()) editor.advance(auteur.emptyWorld, 1000);
  const first = new auteur.Edit(editor).shot(0);
  assert(Math.abs(first.from - 1) < 0.02 && ["ann", "bob"].includes(first.subjects[0]));
  replay.play(editor);
  assert.deepEqual(replay.body(bob).feet, at(0, 0, 2));
  const [speeds, cutsAtJumps] = [[], []];
  while (!replay.finished()) {
    replay.advance(dt);
    const view = camera.updateReplay(auteur.emptyWorld, replay);
    speeds.push(replay.speed());
    if (replay.jumped()) cutsAtJumps.push(view.cut !== "none");
  }
  assert(Math.min(...speeds) < 0.3);
  assert.deepEqual([cutsAtJumps, camera.view.why.prompt], [[true], "edit"]);
  assert.match(take.eventsToCsv(), /3,3\.5,kill,ann,bob/);
});

test("an edit is kept as text and takes notes", () => {
  const [{ take }, editor, edit] = [fight(), new auteur.Editor(), new auteur.Edit()];
  editor.begin(take);
  while (!editor.finished()) editor.advance(auteur.emptyWorld, 1000);
  edit.read(new auteur.Edit(editor).write());
  editor.resume(auteur.emptyWorld, take, edit, { pace: 2 });
  editor.note(auteur.emptyWorld, "A: MS on ann");
  assert.match(editor.remarks(), /shot 1 \(A\)/);
  assert.equal(new auteur.Edit(editor).shot(0).sentence, "MS on ann");
  assert.throws(() => editor.recut(auteur.emptyWorld, 50, 60), {
    code: "badValue",
    message: /no shot/,
  });
});

test("a bad span or a world's exception is thrown", () => {
  const [{ take }, editor] = [fight(), new auteur.Editor()];
  assert.throws(() => editor.begin(take, { from: 60 }), {
    code: "badValue",
    message: /take/,
  });
  editor.begin(take);
  const fail = () => assert.fail("from the world");
  assert.throws(() => {
    while (!editor.finished()) editor.advance({ raycast: fail, overlaps: fail }, 1000);
  }, /from the world/);
});

test("a shot has a mount", () => {
  const [{ stage }, shot] = [fight(), new auteur.Shot()];
  shot.compose(stage, "FS on ann");
  shot.setMount({ place: at(6, 2, 1) });
  assert(distance(new auteur.Camera().update(auteur.emptyWorld, stage, shot, dt).pose.position, at(6, 2, 1)) < 1e-6);
  assert.deepEqual([shot.shot().mount.kind, shot.shot().mount.rotation], ["tripod", null]);
});

test("a take is read back whole from its own tables, and a fault leaves it as it was", () => {
  const [stage, take] = [new auteur.Stage(), new auteur.Take()];
  const [ann, car] = [stage.add('=Ann "A", jr'), stage.add("old car")];
  const manner = { scenery: "action", might: 0.5 };
  stage.announce({
    action: "chase",
    subject: car,
    targets: [ann, car],
    start: 0.5,
    end: 1,
    manner,
    point: at(1, 2, 3),
  });
  for (let frame = 0; frame < 90; ++frame) {
    stage.advance(dt);
    stage[frame === 40 ? "teleport" : "place"](ann, {
      feet: at(frame / 30, 0, 0),
      head: at(frame / 30, 1.5, 0),
    });
    stage.place(car, {
      feet: at(0, 0, frame / 7),
      kind: "vehicle",
      pitch: 5,
      length: 4,
    });
    take.record(stage);
  }
  const tables = (of) => [of.toCsv(), of.eventsToCsv()];
  const [actors, events] = tables(take);
  const copy = new auteur.Take();
  copy.read(actors, events);
  assert.deepEqual(tables(copy), [actors, events]);
  assert(copy.contains(copy.find("old car")));
  assert.equal(copy.find("bob"), null);
  assert.equal(take.find("old car"), car);

  assert.throws(() => copy.read(actors.slice(0, 300)), /the take: row \d+: it does not have a cell for each column/);
  assert.throws(() => copy.read(actors.replace(",1.75,", ",tall,")), /row 2: height is not a number/);
  assert.throws(() => copy.read(actors, events.replace("old car", "bob")), /the events: row 2: .* no actor "bob"/);
  assert.deepEqual(tables(copy), [actors, events]);
});
