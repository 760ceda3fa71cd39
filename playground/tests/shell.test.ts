import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "playwright-core";
import type { PlayState } from "../src/play/mode";
import { auteur, pageTest, scratch, type Visit } from "./harness";
import { level, story, take, write } from "./studio";

const BOTH = { inBothBrowsers: true };

const game = (visit: Visit) => visit.probe<PlayState>();
const reel = (visit: Visit) => visit.probe<{ playing: boolean; time: number; index: number; shots: number }>();
const buttonNamed = ({ page }: Visit, name: string) => page.getByRole("button", { name, exact: true });

async function goTo(visit: Visit, name: string): Promise<void> {
  await visit.page.getByRole("link", { name }).click();
  await visit.page.locator(`#${name.toLowerCase()}-mode`).waitFor();
  await visit.idle();
}

async function tabTo({ page }: Visit, control: Locator, key = "Tab"): Promise<void> {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press(key);
    if (await control.evaluate((element) => element === document.activeElement)) return;
  }
  assert.fail(`${key} does not reach the control.`);
}

/** Presses Open, and chooses these files. The picker itself is held back, since nothing can close Firefox's. */
async function choose(visit: Visit, ...paths: string[]): Promise<void> {
  const picker = await visit.page.locator("#files").evaluateHandle((input) => {
    const picker = { wasAsked: false };
    input.addEventListener("click", (event) => {
      picker.wasAsked = true;
      event.preventDefault();
    });
    return picker;
  });
  await buttonNamed(visit, "Open…").click();
  assert((await picker.jsonValue()).wasAsked, "Open asks for the picker");
  await visit.open(...paths);
}

/** Returns a function that gives the number of presses of any control since it was last called. */
async function countPresses({ page }: Visit): Promise<() => Promise<number>> {
  const count = await page.evaluateHandle(() => {
    const count = { presses: 0 };
    for (const kind of ["click", "change"]) addEventListener(kind, () => count.presses++, { capture: true });
    return count;
  });
  return () =>
    count.evaluate((count) => {
      const { presses } = count;
      count.presses = 0;
      return presses;
    });
}

/** Presses Space, and gives the fox time to land again. */
async function jumps(visit: Visit): Promise<boolean> {
  await visit.page.keyboard.press("Space");
  await visit.step(0.2);
  const { grounded } = (await game(visit)).hero;
  await visit.step(1);
  return !grounded;
}

async function runs(visit: Visit, key: string): Promise<boolean> {
  const before = (await game(visit)).hero;
  await visit.page.keyboard.down(key);
  await visit.step(0.2);
  await visit.page.keyboard.up(key);
  await visit.step(0.3);
  const { x, z } = (await game(visit)).hero;
  return Math.hypot(x - before.x, z - before.z) > 0.3;
}

pageTest(
  "after a click on any control the keys play the game, and a control that Tab reached keeps its own",
  "play",
  async (visit) => {
    const { page } = visit;
    const { keyboard } = page;
    const list = page.getByLabel("Camera", { exact: true });
    const camera = async () => (await game(visit)).views[0]?.name;
    const presses = await countPresses(visit);
    const clicks: Record<string, () => Promise<void>> = {
      Open: () => choose(visit, write("wide.toml", "lens.fov_y = 70")),
      "a tab": () => goTo(visit, "Play"),
      "a button": () => buttonNamed(visit, "Side by side").click(),
      "the camera list": async () => {
        await list.click();
        await list.click();
      },
    };
    for (const [name, click] of Object.entries(clicks)) {
      for (const key of ["Space", "ArrowDown"]) {
        await click();
        await presses();
        assert(await (key === "Space" ? jumps(visit) : runs(visit, key)), `${key} works after a click on ${name}`);
        assert.equal(await presses(), 0, `${key} leaves ${name} alone`);
      }
    }

    const split = buttonNamed(visit, "Side by side");
    await tabTo(visit, split);
    assert(!(await jumps(visit)));
    assert.equal((await game(visit)).views.length, 2, "Space presses the button");
    await keyboard.press("Enter");
    assert.equal((await game(visit)).views.length, 1, "Enter presses it again");
    assert((await runs(visit, "KeyW")) && (await jumps(visit)), "Running gives Space back to the game");

    await tabTo(visit, list, "Shift+Tab");
    const first = await camera();
    assert(!(await runs(visit, "ArrowDown")));
    assert.notEqual(await camera(), first);
    await keyboard.press("ArrowUp");
    assert.equal(await camera(), first, "The list keeps the focus after a change");
    await keyboard.press("Escape");
    assert(await runs(visit, "ArrowUp"));
  },
  BOTH,
);

pageTest(
  "after a click on any control Space plays the film, and typing never does",
  "watch",
  async (visit) => {
    const { page } = visit;
    const { keyboard } = page;
    const presses = await countPresses(visit);
    for (const click of [
      () => buttonNamed(visit, "Next shot").click(),
      () => choose(visit, take),
      () => goTo(visit, "Watch"),
    ]) {
      await click();
      await presses();
      const before = await reel(visit);
      await keyboard.press("Space");
      assert.deepEqual(await reel(visit), { ...before, playing: !before.playing });
      assert.equal(await presses(), 0);
    }

    await tabTo(visit, buttonNamed(visit, "Next shot"));
    const { index } = await reel(visit);
    await keyboard.press("Space");
    await keyboard.press("Enter");
    assert.equal((await reel(visit)).index, index + 2);

    // Any mode may have a text field, so the test brings one of each kind.
    for (const tag of ["input", "textarea"]) {
      await page.evaluate((tag) => document.querySelector("nav")?.append(document.createElement(tag)), tag);
      const before = await reel(visit);
      await page.locator(`nav ${tag}`).click();
      await keyboard.type("a b");
      await keyboard.press("ArrowLeft");
      await keyboard.press("Home");
      await keyboard.type("-");
      assert.equal(await page.locator(`nav ${tag}`).inputValue(), "-a b");
      assert.deepEqual(await reel(visit), before);
    }
  },
  BOTH,
);

pageTest(
  "files opened together, or on the wrong tab, each go where they belong",
  "compose",
  async (visit) => {
    const { page } = visit;
    const [film = "", report = "", edit = ""] = ["glb", "json", "edit"].map((kind) => join(scratch, `sorted.${kind}`));
    auteur("film", level, "--take", take, "--events", story, "--to", "9", "-o", film, "-o", edit, "--report", report);
    const { shots } = JSON.parse(readFileSync(report, "utf8")) as { shots: unknown[] };
    const style = write("narrow.toml", "[lens]\nfov_y = 35");
    const model = join(import.meta.dirname, "../src/play/model.toml");
    const opens = async (paths: string[], tab: string, ...expected: RegExp[]) => {
      await choose(visit, ...paths);
      const messages = (await visit.messages()).join("\n");
      for (const words of expected) assert.match(messages, words);
      assert.equal(await page.locator("nav [aria-current]").textContent(), tab, messages);
      assert.equal(await page.locator(".mode:visible").getAttribute("id"), `${tab.toLowerCase()}-mode`);
      assert.equal(await page.evaluate(() => location.hash), `#${tab.toLowerCase()}`);
    };

    const damaged = write("notes.glb", "Not a scene.");
    await opens(
      [damaged, level, style],
      "Compose",
      /Cannot read notes.glb: it is not/,
      /in studio.gltf/,
      /narrow.toml/,
    );
    await opens(
      [take, story, report, write("play.zip", "PK"), film, write("wall.png", "")],
      "Watch",
      /Sent sorted.json and sorted.glb to Watch/,
      /Cannot use studio.csv and story.csv. Film a take with auteur film/,
      /Cannot use play.zip. Unpack it/,
      /Cannot use wall.png. .* export it as one .glb/,
    );
    assert.equal((await reel(visit)).shots, shots.length);
    await opens([style], "Compose", /Sent narrow.toml to Compose/);
    await opens([write("package.json", "{}")], "Compose", /Cannot use package.json. It is not a film's whole report/);
    await opens([model], "Play", /Sent model.toml to Play/, /model is now model.toml/);
    await opens([film, level, style], "Play", /Sent sorted.glb to Watch/, /You are in studio.gltf/, /now narrow.toml/);
    assert.equal((await game(visit)).views[0]?.fovY, 35);

    await opens([write("cut.toml", readFileSync(edit))], "Watch", /Sent cut.toml.edit to Watch/);
    await opens([write("style.txt", readFileSync(style))], "Play", /The style is now style.txt.toml/);
    await opens([write("download", readFileSync(film))], "Watch", /Sent download.glb to Watch/);
    await page.evaluate(() => history.back());
    await page.locator("#play-mode").waitFor();
  },
  BOTH,
);

pageTest(
  "messages cover nothing, on a page of any size",
  "watch",
  async (visit) => {
    const { page } = visit;
    const box = async (selector: string) => (await page.locator(selector).boundingBox()) ?? assert.fail(selector);
    for (const [width, height] of [
      [1280, 720],
      [750, 342],
      [667, 331],
      [320, 568],
    ] as const) {
      await page.setViewportSize({ width, height });
      await visit.open(take, write("play.zip", "PK"), write("wall.png", ""), write("notes.txt", ""));
      const messages = await box("#toasts");
      for (const selector of ["nav", "#open", "#watch-mode"]) {
        const { x, y, ...size } = await box(selector);
        const across = Math.min(x + size.width, messages.x + messages.width) - Math.max(x, messages.x);
        const down = Math.min(y + size.height, messages.y + messages.height) - Math.max(y, messages.y);
        assert(across <= 0 || down <= 0, `${selector} is covered at ${width}x${height}`);
        assert(x + size.width <= width && y + size.height <= height + 0.5, `${selector} fits ${width}x${height}`);
      }
      assert((await box("#watch-mode")).height > 0.6 * height);
      assert.equal((await visit.messages()).length, 4);
    }
  },
  BOTH,
);
