// Giving notes in Watch.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pageTest, type Visit } from "./harness";
import { altered, assertOnTrack, assertPose, film, FPS, playThrough, type State } from "./screening";
import { story, write } from "./studio";

const DESKTOP = { width: 1280, height: 720 };

async function click({ page }: Visit, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

async function answer({ page }: Visit): Promise<string> {
  await page.locator(".note-pad:not([aria-busy])").waitFor();
  return page.locator(".answer").innerText();
}

/** Presses a note's button, and returns what the editor says. */
async function give(visit: Visit, note: string): Promise<string> {
  await click(visit, note);
  return answer(visit);
}

async function say(visit: Visit, words: string): Promise<string> {
  await visit.page.getByRole("textbox", { name: "A note in words" }).click();
  await visit.page.keyboard.press("ControlOrMeta+a");
  await visit.page.keyboard.type(words);
  await visit.page.keyboard.press("Enter");
  return answer(visit);
}

async function choose(visit: Visit, shot: number): Promise<State> {
  await visit.probe();
  await visit.page
    .locator(".shot-list button")
    .nth(shot - 1)
    .click();
  return visit.probe<State>();
}

/** The command films the saved edit as the page shows it, and the walker is where the take has it in each frame. */
async function assertFilmedAlike(visit: Visit, ...options: string[]): Promise<string> {
  const edit = await visit.save("Save edit");
  const { track } = film("refilmed", ...options, "--edit", edit);
  const states = await playThrough(visit);
  assert.equal(states.length, track.length);
  for (const [frame, state] of states.entries()) {
    // A sum of steps may fall just short of a cut, and the frame before the cut is then still on screen.
    if (track[frame]?.[9] === 1 && state.time < frame / FPS) continue;
    assertPose(state, track);
    const walker = Object.entries(state.places).findLast(([name]) => name.startsWith("<"))?.[1][0] ?? NaN;
    assert(Math.abs(walker - ((track[frame]?.[0] ?? NaN) / 2 - 5)) < 0.02, `In frame ${frame} it is at ${walker}`);
  }
  return edit;
}

pageTest(
  "each note changes its shot, can be undone, and is saved as the page showed it",
  "watch",
  async (visit) => {
    const { page } = visit;
    const options = ["--events", story, "--pace", "3", "--size", "400x300", "--seed", "5"];
    const { glb, shots, track } = film("noted", ...options);
    await visit.open(glb);
    const before = await choose(visit, 2);
    assert.equal(await page.locator(".shot-list button").count(), shots.length);
    assert.deepEqual([before.index, before.time], [1, shots[1]?.film_start]);

    for (const note of ["Closer", "Wider", "Another"]) {
      assert.match(await give(visit, note), /^(Made|Took) shot 2 \(B\)/);
      assert.notDeepEqual((await visit.probe<State>()).pose, before.pose);
      assert.match(await page.locator(".shot-list [aria-current]").innerText(), /changed/);
      await visit.step(20, FPS);
      assert.equal((await visit.probe<State>()).index, 1, "The film rests on the shot");
      await click(visit, "Undo");
      await assertOnTrack(visit, track);
    }
    assert(await page.getByRole("button", { name: "Undo" }).isDisabled());

    const length = async () => parseFloat(await page.locator(".heading p").innerText());
    const seconds = await length();
    await give(visit, "Longer");
    await visit.probe();
    assert.equal((await length()).toFixed(1), (seconds + 0.5).toFixed(1));
    await give(visit, "Shorter");
    await visit.probe();
    assert.equal(await length(), seconds);

    await give(visit, "Closer");
    assert.equal(await give(visit, "Lock"), "Locked shot 2 (B).");
    assert.match(await give(visit, "Wider"), /refused.*is locked/);
    await choose(visit, 1);
    assert.match(await say(visit, "MS on nobody"), /refused.*nobody/);
    assert.equal((await visit.probe<State>()).playing, false, "A space in the sentence does not play the film");
    assert.match(await say(visit, "high angle MS on bob"), /^Filmed shot 1 \(A\) as "high angle MS on bob"/);
    await choose(visit, 3);
    await give(visit, "Longer");

    page.once("dialog", (dialog) => void dialog.dismiss());
    await visit.open(glb);
    assert(await page.getByRole("button", { name: "Undo" }).isEnabled(), "Unsaved notes are not dropped unasked");
    const edit = await assertFilmedAlike(visit, ...options);

    const noted = await choose(visit, 2);
    await visit.open(glb, edit);
    assert.deepEqual(await choose(visit, 2), noted);
    assert.equal(await give(visit, "Unlock"), "Unlocked shot 2 (B).");
    await visit.open(write("foreign.edit", readFileSync(edit, "utf8").replace("bounds = [-20", "bounds = [-90")));
    assert.match((await visit.messages()).join(), /Cannot show foreign.edit: it is the edit of another film/);
  },
  { ...DESKTOP, inBothBrowsers: true },
);

pageTest(
  "highlights with slow motion and a second angle take notes too",
  "watch",
  async (visit) => {
    const options = ["--events", story, "--highlights", "13", "--slow-motion", "0.3", "--second-angle"];
    const { glb, shots } = film("slowed", ...options);
    await visit.open(glb);
    await choose(visit, shots.length);
    assert.match(await give(visit, "Another"), /^Took shot/);
    await choose(visit, 1);
    assert.match(await give(visit, "Wider"), /^Made shot 1/);
    await visit.probe();
    assert.match(await visit.page.locator(".shot-list").innerText(), /changed[^]*changed · replay · slow motion/);
    await assertFilmedAlike(visit, ...options);
  },
  DESKTOP,
);

pageTest("the sample takes a note on a phone, where every control can be reached", "watch", async (visit) => {
  const { page } = visit;
  for (const [width, height] of [
    [750, 342],
    [667, 331],
    [320, 568],
  ] as const) {
    await page.setViewportSize({ width, height });
    await click(visit, "Shots");
    assert.equal((await choose(visit, 3)).index, 2);
    await click(visit, "Note");
    for (const control of await page.locator("#watch-mode :is(button, input, .timeline, [role=img]):visible").all()) {
      const box = (await control.boundingBox()) ?? assert.fail();
      assert(box.x >= 0 && box.x + box.width <= width && box.y + box.height <= height, await control.innerText());
    }
    assert(((await page.getByRole("img", { name: "The film" }).boundingBox())?.width ?? 0) >= 300);
  }
  assert.match(await give(visit, "Another"), /^Took shot 3/);
});

pageTest(
  "a stored film takes a note, and a film that takes none says why",
  "watch",
  async (visit) => {
    const stored = join(import.meta.dirname, "../../tests/stored/version-1/film.glb");
    await visit.open(stored);
    await choose(visit, 1);
    assert.match(await say(visit, "camera Tripod"), /^Filmed shot 1 \(A\) as "Tripod"/);
    assert.deepEqual((await visit.probe<State>()).pose.slice(0, 3).map(Math.round), [1, 4, 6]);
    await click(visit, "Undo");

    await visit.open(
      altered(stored, "no-take.glb", (json, view) => view(json.extensions.AUTEUR_film.inputs.take).fill(",", 200)),
    );
    assert.match(await give(visit, "Closer"), /the take: row \d+/);
    for (const [path, cause] of [
      [film("unedited", "--subject", "ann").glb, /shot live.*--director replay/],
      [
        altered(stored, "no-edit.glb", (json, view) => view(json.extensions.AUTEUR_film.edit).fill(" ", 300)),
        /its edit/,
      ],
      [altered(stored, "later.glb", (json) => json.extensions.AUTEUR_film.version++), /does not carry its edit/],
    ] as const) {
      await visit.open(path);
      assert.match(await visit.page.locator(".no-notes").innerText(), cause);
    }
    assert.match((await visit.messages()).join(), /later.glb plays without .* a later release/);
  },
  DESKTOP,
);
