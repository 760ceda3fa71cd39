// The game and its cameras, without a page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { load, PlayerModel, Style } from "auteur";
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, PlaneGeometry, Quaternion, Vector3 } from "three";
import type { Triple } from "../src/level/kit";
import { backDoor, door } from "../src/level/plan";
import { Character, TICK, wrap, yawOf } from "../src/play/actor";
import { droppedCourse, islandCourse } from "../src/play/course";
import { CAMERA_NAMES, type CameraName } from "../src/play/feed";
import { type Hands, HEARTS, IDLE } from "../src/play/game";
import { Meter } from "../src/play/meter";
import { Session } from "../src/play/session";

await load();
const read = (name: string) => readFileSync(new URL(`../src/play/${name}`, import.meta.url), "utf8");
const taste = { style: new Style(read("style.toml")), model: new PlayerModel(read("model.toml")) };
const island = islandCourse();

function hold(session: Session, seconds: number, hands: Partial<Hands> = {}): void {
  session.advance(seconds, () => ({ ...IDLE, ...hands }));
}

function box(centre: Triple, size: Triple, tilt = 0): Mesh {
  return new Mesh(new BoxGeometry(...size).rotateX((tilt * Math.PI) / 180).translate(...centre));
}

function courseOf(...meshes: Mesh[]) {
  return droppedCourse(new Group().add(new Group(), ...meshes), new File([], "test.glb"));
}

/** The hero at the origin of a floor 40 m across, facing -z. */
function onFloor(camera: CameraName, ...meshes: Mesh[]): Session {
  const course = courseOf(box([0, -0.5, 0], [40, 1, 40]), ...meshes);
  const session = new Session({ ...course, spawn: { feet: new Vector3(), yaw: 180 } }, taste, [camera]);
  hold(session, 0.5);
  return session;
}

void test("the scripted run, filmed by every camera", async (t) => {
  const session = new Session(island, taste, CAMERA_NAMES as [CameraName], true);
  const feed = (name: CameraName) => session.feeds.find((one) => one.name === name) ?? assert.fail(name);
  const apart = (name: CameraName) => {
    const [own, plain] = [feed(name).frames?.[1], feed("follow").frames?.[1]];
    return own && plain ? own.position.distanceTo(plain.position) : 0;
  };
  const hinted = new Set<string>();
  const foreseen = new Set<string>();
  const liveShots = new Set<string>();
  const most = { lean: 0, hints: 0, adaptive: 0 };
  let eventCuts = 0;
  while (session.autopilot && session.game.time < 90) {
    session.advance(TICK);
    session.killCam.stop();
    const { hints, adaptive } = session.crew.directors;
    const { cut, why } = feed("live").camera.view;
    if (cut === "newShot" && why.prompt === "event") ++eventCuts;
    liveShots.add(why.shot);
    hinted.add(session.crew.hinted ?? "");
    most.lean = Math.max(most.lean, hints.lean());
    most.hints = Math.max(most.hints, apart("hints"));
    if (adaptive.behaviour()) foreseen.add(adaptive.behaviour());
    if (!foreseen.size) assert.equal(apart("adaptive"), 0, "It is follow until it foresees something.");
    most.adaptive = Math.max(most.adaptive, apart("adaptive"));
  }
  for (const { name, meter } of session.feeds) {
    const figures = Object.entries(meter.figures).map(([key, value]) => `${key} ${+value.toFixed(3)}`);
    t.diagnostic(`${name}: ${figures.join(", ")}`);
  }

  await t.test("achieves every goal", () => {
    assert.deepEqual(
      session.quest?.tasks.map(({ done }) => done),
      Array(7).fill(true),
    );
  });
  await t.test("no camera of Auteur's goes into or through a wall", () => {
    for (const { name, meter } of session.feeds.filter(({ name }) => name !== "spring arm")) {
      assert.deepEqual([name, meter.figures.clippedFrames, meter.figures.throughWalls], [name, 0, 0]);
    }
  });
  await t.test("follow and assist jolt less than the arm, and follow shows more of the hero", () => {
    const arm = feed("spring arm").meter.figures;
    for (const name of ["follow", "assist"] as const) assert(feed(name).meter.figures.jolts < arm.jolts, name);
    assert(feed("follow").meter.figures.visible > arm.visible);
  });
  await t.test("hints lean toward the door once it opens", () => {
    assert(hinted.has("door"), [...hinted].join());
    assert(most.lean > 0.2 && most.hints > 0.5, JSON.stringify(most));
  });
  await t.test("live cuts on events, with shots for talk and for fighting", () => {
    assert(eventCuts >= 5, `${eventCuts}`);
    assert(["angular-single", "over-the-shoulder"].some((shot) => liveShots.has(shot)));
    assert.match([...liveShots].join(), /attacker|target/);
  });
  await t.test("adaptive foresees a behaviour, and frames for it", () => {
    assert(foreseen.size > 0 && most.adaptive > 0.5, JSON.stringify(most));
  });
});

void test("winning the fight brings a kill cam, which shows the last kill and then again slowly from elsewhere", (t) => {
  const session = new Session(island, taste, ["follow"], true);
  const { game, killCam, quest } = session;
  while (!session.replaying && game.time < 90) session.advance(TICK);
  const victim = quest?.brawl.enemies.reduce((a, b) => (a.hitAt > b.hitAt ? a : b)) ?? assert.fail();
  const [pausedAt, meter, places] = [game.time, new Meter(), [] as Vector3[]];
  assert(!victim.present && pausedAt - victim.hitAt < 2, `${pausedAt}`);
  for (let before = 0; killCam.frame; session.advance(TICK)) {
    const moment = killCam.replay.moment();
    const hero = killCam.stance(game.hero) ?? assert.fail("The hero is not drawn.");
    meter.add(island.world, killCam.frame, Object.assign(new Character("hero", "fox"), { feet: hero.feet }), 0, false);
    if (before < victim.hitAt && moment >= victim.hitAt) {
      const again = places.length > 0;
      assert.deepEqual([!!killCam.stance(victim), killCam.again, killCam.replay.speed() < 0.5], [true, again, again]);
      places.push(killCam.frame.position);
    }
    before = moment;
  }
  t.diagnostic(`${killCam.replay.time().toFixed(1)} s: ${JSON.stringify(meter.figures)}`);
  const [first, second] = places;
  assert(first && second && places.length === 2 && first.distanceTo(second) > 1, JSON.stringify(places));
  assert(meter.figures.visible > 0.8 && meter.figures.clippedFrames === 0, JSON.stringify(meter.figures));
  assert.equal(game.time, pausedAt);
});

void test("no camera steers the hero, nor does a change of camera", () => {
  for (const name of CAMERA_NAMES) {
    const session = onFloor(name);
    const heading = wrap(session.feeds[0].controlYaw - 90);
    hold(session, 1.5, { right: 1 });
    session.show([name === "live" ? "follow" : "live"]);
    hold(session, 1, { right: 1 });
    assert(Math.abs(wrap(yawOf(session.game.hero.feet) - heading)) < 1, name);
  }
});

void test("holding the stick back or sideways swings no camera but live, and follow goes behind once it rests", () => {
  const swingOf = ({ feeds }: Session) => {
    const ahead = new Vector3(0, 0, -1).applyQuaternion(feeds[0].frames?.[1].rotation ?? new Quaternion());
    return Math.abs(wrap(yawOf(ahead) - 180));
  };
  for (const name of CAMERA_NAMES.filter((name) => name !== "live")) {
    const session = onFloor(name);
    for (const stick of [{ forward: -1 }, {}, { right: 1 }]) {
      hold(session, 1.5, stick);
      assert(swingOf(session) < 8, `${name} swings ${swingOf(session)} degrees with ${JSON.stringify(stick)}.`);
    }
    if (name !== "follow") continue;
    hold(session, 4);
    assert(Math.abs(swingOf(session) - 90) < 8);
  }
});

void test("a change between the cameras that the player turns keeps the direction of view", () => {
  const session = onFloor("orbit");
  hold(session, TICK, { turn: 70 });
  for (const name of ["spring arm", "assist", "orbit"] as const) {
    session.show([name]);
    hold(session, 0.5);
    assert(Math.abs(session.feeds[0].controlYaw - 110) < 0.1, name);
  }
});

void test("the house counts in either direction, and not for going out by the same door", () => {
  const [front, back] = [new Vector3(...door.at), new Vector3(...backDoor)];
  const counts = (into: Vector3, outOf: Vector3) => {
    const session = new Session(island, taste, ["spring arm"]);
    const beside = (sill: Vector3, inward: number) => sill.clone().setX(sill.x + (sill === front ? -inward : inward));
    for (const feet of [beside(into, -1), beside(into, 1), beside(outOf, 1), beside(outOf, -1)]) {
      session.game.hero.put(feet, 0);
      hold(session, TICK);
    }
    return session.quest?.tasks.find(({ text }) => text.includes("house"))?.done;
  };
  assert.deepEqual(
    [counts(front, back), counts(back, front), counts(front, front), counts(back, back)],
    [true, true, false, false],
  );
});

void test("the hero climbs steps and slopes, but no wall or cliff", () => {
  const end = (...meshes: Mesh[]) => {
    const session = onFloor("spring arm", ...meshes);
    hold(session, 1.5, { forward: 1 });
    return session.game.hero.feet;
  };
  for (const step of [0.4, 0.5]) assert(Math.abs(end(box([0, 0, -8], [9, 2 * step, 12])).y - step) < 1e-3);
  assert(end(box([0, 0, -2], [9, 0.1, 30], 35)).y > 2);
  assert(end(box([0, 0, -2], [9, 0.1, 30], 65)).y < 0.5);
  assert(end(box([0, 0, -8], [9, 1.6, 12])).z > -2);
});

void test("a jump works just after an edge, and not later; a fall ends at the start", () => {
  const rises = (late: number) => {
    const session = onFloor("spring arm");
    const { hero } = session.game;
    while (hero.grounded) hold(session, TICK, { forward: 1 });
    hold(session, late, { forward: 1 });
    hold(session, TICK, { forward: 1, jump: true });
    const rising = hero.velocity.y > 0;
    hold(session, 3);
    assert(hero.feet.length() < 1e-6);
    return rising;
  };
  assert.deepEqual([rises(0.05), rises(0.25)], [true, false]);
});

void test("the shut door stops the hero and the view, and toadstools send an idle hero back", () => {
  const session = new Session(island, taste, ["spring arm"]);
  const { hero } = session.game;
  const sill = new Vector3(...door.at);
  hero.put(sill.clone().setX(sill.x + 2), -90);
  session.show(["follow"]);
  hold(session, 0.2);
  hold(session, 1, { forward: 1 });
  assert(hero.feet.x > sill.x && hero.feet.x < sill.x + 0.5);
  assert(island.world.blocked(hero.feet.clone().setY(1), new Vector3(sill.x - 1, 1, sill.z)));

  session.show(["spring arm"]);
  hero.put(new Vector3(14, 0, -8), 0);
  const healths = new Set<number>();
  while (hero.feet.z < 0 && session.game.time < 30) {
    hold(session, TICK);
    healths.add(hero.health);
  }
  assert(healths.has(2) && hero.feet.z > 0 && hero.health === HEARTS);
});

void test("the meter counts a leap of the camera as one jolt, and a cut or the player's turn as none", () => {
  const { game } = onFloor("spring arm", box([1, 1, 4], [0.1, 2, 2]));
  const figures = (cut: boolean, steered: boolean) => {
    const meter = new Meter();
    for (let step = 0; step < 10; ++step) {
      const pose = { position: new Vector3(step < 5 ? 0 : 1.2, 1, 4), rotation: new Quaternion() };
      const lens = { fovY: 60, aspect: 1, nearPlane: 0.1 };
      const frame = { ...pose, lens, cut: cut && step === 5, fade: 0, queries: 3 };
      meter.add(game.course.world, frame, game.hero, 0, steered && step === 5);
    }
    const { jolts, throughWalls, visible } = meter.figures;
    return [jolts, throughWalls, visible];
  };
  assert.deepEqual(figures(false, false), [1, 1, 0.5]);
  assert.deepEqual(figures(true, false), [0, 0, 0.5]);
  assert.deepEqual(figures(false, true), [0, 1, 0.5]);
});

void test("a dropped level's spawn is on its main floor, and not inside a block", () => {
  const { feet } = courseOf(box([500, 6.5, 0], [30, 1, 30]), box([500, 10, 0], [12, 8, 12])).spawn;
  assert(Math.abs(feet.y - 7) < 1e-3 && Math.max(Math.abs(feet.x - 500), Math.abs(feet.z)) > 6);
});

void test("a dropped level's spawn is not on the floor of its sky box", () => {
  const deck = new Mesh(new BoxGeometry(20, 1, 20, 20, 1, 20));
  assert(Math.abs(courseOf(deck, box([0, -90, 0], [400, 1, 400])).spawn.feet.y - 0.5) < 1e-3);
});

/** Four walls round a place. */
function walls([x, y, z]: Triple, across: number, height: number): Mesh[] {
  return [-across / 2, across / 2].flatMap((side) => [
    box([x + side, y + height / 2, z], [0.4, height, across]),
    box([x, y + height / 2, z + side], [across, height, 0.4]),
  ]);
}

void test("a dropped level's spawn is inside it, whatever its roof is like", () => {
  const room = () => [box([0, -0.5, 0], [16, 1, 16]), ...walls([0, 0, 0], 16, 5)];
  const roof = (across: number) => box([0, 5.5, 0], [across, 1, across]);
  const sky = () => new Mesh(new BoxGeometry(44, 60, 44).scale(-1, 1, 1));
  for (const [name, meshes] of Object.entries({
    "a wide roof": [...room(), roof(40)],
    "a high parapet": [...room(), roof(17), ...walls([0, 6, 0], 17, 3)],
    "a courtyard in thick walls": [...room(), box([-14, 5.5, 0], [12, 1, 40]), box([14, 5.5, 0], [12, 1, 40])],
    "a sky box": [...room(), roof(20), sky()],
    "open ground": [...room(), roof(17), box([0, -0.6, 0], [50, 1, 50])],
  })) {
    const { feet } = courseOf(...meshes).spawn;
    assert(Math.abs(feet.y) < 1e-3 && Math.max(Math.abs(feet.x), Math.abs(feet.z)) < 8, `${name}: ${feet.toArray()}`);
  }
  assert(courseOf(...room(), roof(40)).starts.some(({ feet }) => feet.y > 5));
});

void test("a dropped level's spawn is not in the one shed of a wide field", () => {
  const shed = [...walls([0, 0, 0], 5, 3), box([0, 3.2, 0], [5, 0.4, 5])];
  const { feet } = courseOf(box([0, -0.5, 0], [60, 1, 60]), ...shed).spawn;
  assert(Math.abs(feet.y) < 1e-3 && Math.max(Math.abs(feet.x), Math.abs(feet.z)) > 2.5);
});

void test("a dropped level's glass stops the hero but not the view", () => {
  const pane = box([0, 1, -2], [9, 2, 0.1]);
  pane.material = new MeshBasicMaterial({ transparent: true });
  const session = onFloor("spring arm", pane);
  hold(session, 1, { forward: 1 });
  assert(session.game.hero.feet.z > -2);
  const blocked = (mask: number) =>
    session.game.course.world.blocked(new Vector3(0, 1, 0), new Vector3(0, 1, -4), mask);
  assert.deepEqual([blocked(1), blocked(2)], [false, true]);
});

void test("a level with nothing to stand on is refused", () => {
  assert.throws(() => courseOf(), /test\.glb: it has no triangles/);
  assert.throws(() => courseOf(new Mesh(new PlaneGeometry(9, 9))), /no floor/);
});
