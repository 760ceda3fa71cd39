import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import type { PlayState } from "../src/play/mode";
import { auteur, pageTest, scratch, type Visit } from "./harness";

const state = (visit: Visit) => visit.probe<PlayState>();
const read = (name: string) => readFileSync(join(scratch, name), "utf8");

function write(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** Saves the play, unzips it, and returns the words of each command that the page shows. */
async function save(visit: Visit): Promise<string[][]> {
  const files = unzipSync(readFileSync(await visit.save("Save play")));
  for (const [name, bytes] of Object.entries(files)) write(name, bytes);
  const commands = await visit.page.locator("#play-mode dialog pre").first().innerText();
  await visit.page.getByRole("button", { name: "Close" }).click();
  assert.equal(read("commands.txt").trim(), commands);
  return commands.split("\n").map((line) => line.split(" ").slice(1));
}

/** How far the hero goes in half a second, to the right of the view and into it. */
async function travel(visit: Visit): Promise<{ right: number; forward: number }> {
  const before = await state(visit);
  await visit.step(0.5);
  const { hero } = await state(visit);
  const yaw = ((before.views[0]?.controlYaw ?? NaN) * Math.PI) / 180;
  const [x, z] = [hero.x - before.hero.x, hero.z - before.hero.z];
  return { right: z * Math.sin(yaw) - x * Math.cos(yaw), forward: x * Math.sin(yaw) + z * Math.cos(yaw) };
}

pageTest(
  "the scripted run achieves every goal, and its save is filmed, learned from and walked in",
  "play",
  async (visit) => {
    const { page } = visit;
    await page.getByLabel("Camera", { exact: true }).selectOption("follow");
    await page.getByRole("button", { name: "Side by side" }).click();
    await page.getByRole("button", { name: "Watch it play" }).click();
    await visit.step(76);
    await visit.draw();
    const { tasks, scripted, views } = await state(visit);
    assert(!scripted && tasks.length === 7 && tasks.every(({ done }) => done), JSON.stringify(tasks));
    const [follow, arm] = views;
    assert(follow?.name === "follow" && arm?.name === "spring arm");
    assert.deepEqual([follow.clippedFrames, follow.throughWalls], [0, 0]);
    assert(follow.jolts < arm.jolts && follow.visible >= arm.visible, JSON.stringify(views));
    assert(follow.microseconds > 0 && follow.queries > arm.queries);
    assert.equal(await page.locator(".figures b").first().innerText(), `${(100 * follow.visible).toFixed(1)}%`);

    const [replay = [], followed = [], attention = []] = await save(visit);
    auteur(...replay, "--from", "20", "--to", "32");
    assert.match(read("film.json"), /hero (attack|kill) toadstool/);
    auteur(...followed.slice(0, -1), "follow.csv", "--report", "follow.json");
    const report = JSON.parse(read("follow.json")) as { duration: number; visible: number };
    assert(report.duration > 60 && report.visible > 0.9, JSON.stringify(report));

    auteur(...attention);
    const areas = read("records.csv").match(/collection|jump(?=,)|fight/g);
    assert.deepEqual(areas, ["collection", "jump", "fight", "collection", "collection"]);
    // Learning takes six players, so this one play stands in for them: it checks the formats, and no more.
    auteur(...attention, "--every", "4");
    const players = [1, 2, 3, 4, 5, 6].map((n) =>
      write(`${n}.csv`, read("records.csv").replace(/\n[^,]+/g, `\np${n}`)),
    );
    auteur("learn", ...players, "--ignore-columns", "play.damage_received,play.respawns", "-o", "learned.toml");
    await visit.open(join(scratch, "learned.toml"), join(scratch, "level.glb"));
    assert.deepEqual(await visit.messages(), [
      "The adaptive camera's model is now learned.toml.",
      "You are in level.glb.",
    ]);

    await page.keyboard.down("KeyW");
    assert((await travel(visit)).forward > 1.5);
    const dropped = await state(visit);
    assert(dropped.hero.grounded && dropped.tasks.length === 0);
    const [, inDropped = []] = await save(visit);
    assert.match(auteur(...inDropped.slice(0, -1), "follow.csv"), /hero/);
  },
);

pageTest("a replay fills the screen while the game waits, and a jump skips it", "play", async (visit) => {
  const { page } = visit;
  await page.getByRole("button", { name: "Side by side" }).click();
  await page.getByRole("button", { name: "Watch it play" }).click();
  await visit.step(7);
  await page.getByRole("button", { name: "Replay" }).click();
  await visit.step(1);
  const before = await state(visit);
  await visit.step(1);
  await visit.draw();
  const after = await state(visit);
  assert(before.replay && after.replay && after.replay.moment > before.replay.moment && after.time === before.time);
  assert.match(await page.locator(".replay").innerText(), /replay/i);
  assert.equal(await page.locator(".monitor:visible").count(), 1);

  await page.keyboard.press("Space");
  await visit.step(0.5);
  await visit.draw();
  const { replay, time, scripted } = await state(visit);
  assert(!replay && time > after.time && scripted);
  assert.equal(await page.locator(".monitor:visible").count(), 2);
});

pageTest("it opens on the orbit, which the mouse turns and tilts at once", "play", async (visit) => {
  const { mouse } = visit.page;
  const view = async () => (await state(visit)).views[0] ?? assert.fail("There is no view.");
  const before = await view();
  assert.equal(before.name, "orbit");

  await mouse.move(300, 300);
  await mouse.down();
  await mouse.move(400, 250);
  await mouse.up();
  await visit.step(1 / 60);
  const after = await view();
  assert(Math.abs(before.controlYaw - after.controlYaw - 18) < 0.1, `${after.controlYaw}`);
  assert(Math.abs(after.pitch - before.pitch - 9) < 0.1, `${after.pitch}`);
});

pageTest("keys, the mouse, a finger and a gamepad play it, and bad files leave it playing", "play", async (visit) => {
  const { page } = visit;
  const { keyboard, mouse } = page;
  const yaw = async () => (await state(visit)).views[0]?.controlYaw ?? NaN;
  for (const [key, way] of [
    ["KeyW", "forward"],
    ["ArrowRight", "right"],
  ] as const) {
    await keyboard.down(key);
    assert((await travel(visit))[way] > 1.5, key);
    await keyboard.up(key);
    await visit.step(0.2);
  }
  await keyboard.press("Space");
  await keyboard.press("KeyF");
  await visit.step(0.3);
  const { hero } = await state(visit);
  assert(hero.y > 1 && hero.swungAt > 0);

  await keyboard.press("Digit1");
  await visit.step(1);
  const before = await yaw();
  await mouse.move(300, 300);
  await mouse.down();
  await mouse.move(400, 300);
  await mouse.up();
  await visit.step(0.1);
  assert(Math.abs(before - (await yaw()) - 18) < 0.1);

  await mouse.click(400, 300);
  await page.waitForFunction("document.pointerLockElement !== null", undefined, { polling: 20 });
  await mouse.down();
  await mouse.up();
  await visit.step(0.1);
  assert((await state(visit)).hero.swungAt > hero.swungAt);
  await page.evaluate("document.exitPointerLock()");
  await page.waitForFunction("document.pointerLockElement === null", undefined, { polling: 20 });

  const browser = await page.context().newCDPSession(page);
  await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x: 150, y: 200 }] });
  await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: 150, y: 270 }] });
  assert((await travel(visit)).forward < -1.5);
  await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

  await page.getByRole("button", { name: "Restart" }).click();
  await page.getByLabel("Camera", { exact: true }).selectOption("live");
  await page.getByLabel("Camera", { exact: true }).selectOption("orbit");
  const pad = (axes: number[], button = -1) => {
    const buttons = [0, 1, 2, 3].map((index) => ({ pressed: index === button }));
    return page.evaluate(`navigator.getGamepads = () => [null, ${JSON.stringify({ axes, buttons })}]; 0`);
  };
  await pad([0.1, 0.1, 0, 0]);
  assert.deepEqual(Object.values(await travel(visit)).map(Math.abs), [0, 0]);
  await pad([0.4, -0.92, 0, 0]);
  assert((await travel(visit)).forward > 1.5);
  await visit.step(0.8);
  await pad([0, 0, 0, 0], 1);
  await visit.step(0.5);
  assert.match((await state(visit)).line ?? "", /There you are/);
  await keyboard.press("KeyE");
  await visit.step(0.1);
  assert.equal((await state(visit)).line, "How do I get in?");

  const empty = JSON.stringify({ asset: { version: "2.0" }, scenes: [{ nodes: [] }] });
  for (const [name, content, message] of [
    ["<b>cut.glb", "glTF", /Cannot read <b>cut\.glb/],
    ["empty.gltf", empty, /empty\.gltf: it has no triangles/],
    ["bad.toml", "[lens]\nfov_y = 900", /bad\.toml:2/],
    ["broken.toml", "statistics = 3", /broken\.toml/],
    ["notes.txt", "", /Cannot use notes\.txt/],
    ["long.toml", "lens.fov_y = 35", /The style is now long\.toml/],
  ] as const) {
    await visit.open(write(name, content));
    assert.match((await visit.messages()).join(), message);
  }
  await visit.step(0.1);
  const after = await state(visit);
  assert.deepEqual([after.views[0]?.name, after.views[0]?.fovY, after.tasks.length], ["orbit", 35, 7]);
});
