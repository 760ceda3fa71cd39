import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { wrap } from "../src/play/actor";
import { holdPad } from "./devices";
import { auteur, pageTest, scratch, type Visit } from "./harness";
import { click, colourOf, holdKey, state, travel, view } from "./player";
import { levelText, write } from "./studio";

const read = (name: string) => readFileSync(join(scratch, name), "utf8");

/** Saves the play, unzips it, and returns the words of each command that the page shows. */
async function save(visit: Visit, label = "Save play"): Promise<string[][]> {
  const files = unzipSync(readFileSync(await visit.save(label)));
  for (const [name, bytes] of Object.entries(files)) write(name, bytes);
  const commands = await visit.page.locator("#play-mode dialog pre:visible").allInnerTexts();
  await click(visit, "Close");
  assert.equal(read("commands.txt").trim(), commands[0]);
  return commands.flatMap((block) => block.split("\n")).map((line) => line.split(" ").slice(1));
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

    const [replay = [], followed = [], attention = [], learn = []] = await save(visit);
    auteur(...replay, "--from", "20", "--to", "32");
    assert.match(read("film.json"), /hero (attack|kill) toadstool/);
    assert.match(read("sheet.png"), /^.PNG/);
    auteur(...followed.slice(0, -1), "follow.csv", "--report", "follow.json");
    const report = JSON.parse(read("follow.json")) as { duration: number; visible: number };
    assert(report.duration > 60 && report.visible > 0.9, JSON.stringify(report));

    auteur(...attention);
    const areas = read("records.csv").match(/collection|jump(?=,)|fight/g);
    assert.deepEqual(areas, ["collection", "jump", "fight", "collection", "collection"]);
    // This one play stands in for six, each in a folder of its own.
    const players = [1, 2, 3, 4, 5, 6].map((n) =>
      write(`${n}.csv`, read("records.csv").replace(/\n[^,]+/g, `\np${n}`)),
    );
    assert.match(auteur(...learn.flatMap((word) => (word === "*/records.csv" ? players : word))), /18 records in/);
    await visit.open(join(scratch, "model.toml"));
    assert.deepEqual(await visit.messages(), ["The adaptive camera's model is now model.toml."]);
    await visit.open(join(scratch, "level.glb"));
    assert.deepEqual(await visit.messages(), ["You are in level.glb."]);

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
  assert.match(await page.locator(".caption").innerText(), /replay/i);
  assert.equal(await page.locator(".monitor:visible").count(), 1);

  await page.keyboard.press("Space");
  await visit.step(0.5);
  await visit.draw();
  const { replay, time, scripted } = await state(visit);
  assert(!replay && time > after.time && scripted);
  assert.equal(await page.locator(".monitor:visible").count(), 2);
});

pageTest(
  "it opens on the orbit, which the mouse turns, tilts and zooms, and the keys do not",
  "play",
  async (visit) => {
    const { mouse, keyboard } = visit.page;
    const before = await view(visit);
    assert.equal(before.name, "orbit");

    await mouse.move(300, 300);
    await mouse.down();
    await mouse.move(400, 250);
    await mouse.up();
    await visit.step(1 / 60);
    const after = await view(visit);
    assert(Math.abs(before.yaw - after.yaw - 18) < 0.1, `${after.yaw}`);
    assert(Math.abs(after.pitch - before.pitch - 9) < 0.1, `${after.pitch}`);
    await mouse.wheel(0, -300);
    await visit.page.evaluate("new Promise(requestAnimationFrame)");
    await visit.step(0.5);
    assert(((await view(visit)).range ?? NaN) < 0.8 * (after.range ?? NaN));

    await visit.open(write("field.gltf", levelText()));
    for (const digit of [4, 1, 2]) {
      await keyboard.press(`Digit${digit}`);
      for (const [key, back, right, forward] of [
        ["KeyS", "KeyW", 0, -1],
        ["KeyA", "KeyD", -1, 0],
        ["ArrowRight", "ArrowLeft", 1, 0],
      ] as const) {
        await keyboard.down(key);
        await visit.step(0.6);
        const went = await travel(visit);
        assert(right * went.right + forward * went.forward > 2.3, `${digit} ${key}: ${JSON.stringify(went)}`);
        await keyboard.up(key);
        await holdKey(visit, back, 1.1);
      }
    }
  },
);

pageTest("nothing throws a play away without asking, and a level is saved as it was opened", "play", async (visit) => {
  const { page } = visit;
  const question = page.getByRole("dialog", { name: "Discard your play?" });
  await holdKey(visit, "KeyW", 1.2);
  const { time, hero } = await state(visit);
  for (const act of [
    () => click(visit, "Watch it play"),
    () => click(visit, "Restart"),
    () => visit.open(write("changing.gltf", levelText())),
  ]) {
    await act();
    await visit.step(1);
    assert(await question.isVisible());
    await click(visit, "Keep playing");
    const now = await state(visit);
    assert.deepEqual([now.time, now.hero, now.scripted], [time, hero, false]);
  }
  await click(visit, "Watch it play");
  await save(visit, "Save it first");
  assert(read("camera.csv").split("\n").length > 1.2 * 60);
  await click(visit, "Discard it");
  assert((await state(visit)).scripted && (await question.isHidden()));

  await visit.open(write("changing.gltf", levelText()));
  await holdKey(visit, "KeyW", 1.2);
  write("changing.gltf", "The level has been exported again.");
  const [film = []] = await save(visit);
  assert.equal(read("level.gltf"), levelText());
  assert.match(auteur(...film), /Cut 1\.2 s/);
  await click(visit, "To the island");
  assert(await question.isVisible());
});

pageTest(
  "the visitor moves a dropped level's start, and a restart or a fall goes back there",
  "play",
  async (visit) => {
    const { page } = visit;
    const apart = async (from: { x: number; z: number }) => {
      const { x, z } = (await state(visit)).hero;
      return Math.hypot(x - from.x, z - from.z);
    };
    await visit.open(write("field.gltf", levelText()));
    await visit.messages();
    const first = (await state(visit)).hero;
    await click(visit, "Move the start");
    await visit.draw();
    const { x, y, width, height } = (await page.locator("#play-mode .view").first().boundingBox()) ?? assert.fail();
    await page.mouse.click(x + 0.9 * width, y + 0.03 * height);
    assert.match((await visit.messages()).join(), /cannot stand there/);
    assert.equal(await apart(first), 0);
    await page.mouse.click(x + 0.7 * width, y + 0.5 * height);
    const picked = (await state(visit)).hero;
    assert((await apart(first)) > 3 && Math.abs(picked.y - 2) < 1e-3, JSON.stringify(picked));
    await click(visit, "Restart");
    assert.equal(await apart(picked), 0);

    await click(visit, "Move the start");
    await visit.draw();
    await click(visit, "Elsewhere");
    assert((await apart(picked)) > 3 && (await apart(first)) > 3);
    await holdKey(visit, "KeyW", 0.5);
    await visit.step(0.5);
    await click(visit, "Here");
    const here = (await state(visit)).hero;
    await click(visit, "Done");
    await page.keyboard.down("KeyW");
    for (let step = 0; step < 40 && (await state(visit)).hero.y > 1; ++step) await visit.step(0.25);
    await page.keyboard.up("KeyW");
    assert((await apart(here)) > 3);
    await visit.step(3);
    assert.equal(await apart(here), 0);
  },
);

pageTest(
  "a live shot's fade and dissolve are drawn",
  "play",
  async (visit) => {
    const shot = (name: string, sentence: string, appeal: number) =>
      `live.shots.${name} = {neuron = "neutral", appeal = ${appeal}, shuns = ["${name}"], sentence = "${sentence}"}\n`;
    const shots =
      shot("up", "fade in to low angle MS on subject", 10) +
      shot("down", "dissolve to high angle FS on subject left", 9);
    await visit.open(write("field.gltf", levelText()), write("soft.toml", shots));
    await visit.messages();
    await visit.page.keyboard.press("Digit7");
    const red = async () => (await colourOf(visit))[0] ?? NaN;
    /** The red of the picture as a shot next opens, half way through its transition, and after that. */
    const through = async (name: string) => {
      const opens = ({ veil, remark }: { veil?: number; remark: string }) => veil && remark === `Shot: ${name}`;
      for (let step = 0; step < 300 && !opens(await view(visit)); ++step) await visit.step(0.1);
      const reds = [await red()];
      for (const seconds of [0.5, 0.6]) reds.push(await visit.step(seconds).then(red));
      return reds;
    };
    const isEven = ([from = NaN, half = NaN, to = NaN]: number[]) =>
      Math.abs(to - from) > 25 && Math.abs(half - (from + to) / 2) < 0.15 * Math.abs(to - from);

    const fade = await through("up");
    assert(isEven(fade) && (fade[0] ?? NaN) < 20, `${fade}`);
    const dissolve = await through("down");
    assert(isEven(dissolve) && Math.abs((dissolve[0] ?? NaN) - (fade[2] ?? NaN)) < 8, `${fade} and ${dissolve}`);
  },
  { width: 400, height: 300 },
);

pageTest(
  "a dark cellar can be seen, and the fox starts in it and not on its roof",
  "play",
  async (visit) => {
    const slab = (translation: number[], scale: number[]) => ({ mesh: 0, translation, scale });
    const walls = [-8, 8].flatMap((side) => [slab([side, 2, 0], [1, 4, 16]), slab([0, 2, side], [16, 4, 1])]);
    const nodes = [slab([0, -0.5, 0], [16, 1, 16]), slab([0, 4.5, 0], [40, 1, 40]), ...walls];
    const cellar = {
      ...(JSON.parse(levelText()) as object),
      nodes,
      scenes: [{ nodes: [...nodes.keys()] }],
      meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
      materials: [{ pbrMetallicRoughness: { baseColorFactor: [0.02, 0.02, 0.02, 1] } }],
    };
    await visit.open(write("cellar.gltf", JSON.stringify(cellar)));
    assert(Math.abs((await state(visit)).hero.y) < 1e-3);
    const colour = await colourOf(visit);
    assert(Math.min(...colour) > 35, `${colour}`);
  },
  { width: 400, height: 300 },
);

pageTest(
  "a gamepad plays it, and the page names its buttons",
  "play",
  async (visit) => {
    const { page } = visit;
    await holdPad(visit, { left: [0.1, 0.1] });
    assert.deepEqual(Object.values(await travel(visit)).map(Math.abs), [0, 0]);
    await holdPad(visit, { left: [0.4, -0.92] });
    assert((await travel(visit)).forward > 1.5);
    await visit.step(0.8);
    const before = await view(visit);
    await holdPad(visit, { right: [0, 1] });
    await visit.step(0.2);
    await holdPad(visit, { right: [1, 0] });
    await visit.step(0.5);
    const after = await view(visit);
    assert(Math.abs(wrap(before.yaw - after.yaw) - 90) < 1 && Math.abs(before.pitch - after.pitch - 18) < 1);
    await visit.draw();
    assert.match(await page.locator(".speech").innerText(), /^Press B/);
    // Bruno was just ahead, and the view has turned right since.
    const turned = await page.$eval(".goals ul", (list) => list.style.getPropertyValue("--bearing"));
    assert(parseFloat(turned) < -30 && parseFloat(turned) > -120, turned);
    assert.match(await page.locator(".keys:visible").innerText(), /Left stick run/);

    for (const button of ["B", "X", "RB", "A"] as const) {
      await holdPad(visit, { button });
      await visit.step(0.2);
    }
    const { line, hero, views } = await state(visit);
    assert.match(line ?? "", /There you are/);
    assert.deepEqual([hero.grounded, hero.swungAt > 0, views[0]?.name], [false, true, "hints"]);
  },
  { inBothBrowsers: true },
);

pageTest(
  "keys and a held pointer play it, and bad files leave it playing",
  "play",
  async (visit) => {
    const { page } = visit;
    const { keyboard, mouse } = page;
    await keyboard.down("KeyW");
    await holdKey(visit, "KeyD", 0.5);
    assert((await travel(visit)).forward > 1.5);
    await visit.step(0.3);
    await keyboard.up("KeyW");
    for (const key of ["Space", "KeyF", "KeyE"]) await keyboard.press(key);
    await visit.step(0.3);
    const { hero, line } = await state(visit);
    assert(hero.y > 1 && hero.swungAt > 0);
    assert.match(line ?? "", /There you are/);
    await keyboard.press("KeyE");
    await visit.step(0.5);
    assert.equal((await state(visit)).line, "How do I get in?");

    await mouse.click(400, 200);
    await page.waitForFunction("document.pointerLockElement !== null", undefined, { polling: 20 });
    await mouse.down();
    await mouse.up();
    await visit.step(0.1);
    assert((await state(visit)).hero.swungAt > hero.swungAt);
    await page.evaluate("document.exitPointerLock()");
    await page.waitForFunction("document.pointerLockElement === null", undefined, { polling: 20 });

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
  },
  { inBothBrowsers: true },
);
