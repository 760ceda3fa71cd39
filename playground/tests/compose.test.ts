import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { TermScore, Vec3, View } from "auteur";
import { auteur, pageTest, scratch, type Visit } from "./harness";
import { level, MARKUP, take, write } from "./studio";

interface State extends Pick<View, "pose" | "lens" | "visible"> {
  scores: TermScore[];
  isClear: boolean;
  actors: Record<"fox" | "bear" | "rabbit", { feet: Vec3; screen: Vec3; distance: number }>;
  lines: Record<string, number>;
}

const OVER_THE_SHOULDER = "CU on fox 3/4 backright screenleft and bear center";

async function settled(visit: Visit, seconds = 2): Promise<State> {
  await visit.step(seconds, 30);
  const state = await visit.probe<State>();
  assert(state.isClear, "The camera is clear of the level");
  return state;
}

async function type({ page }: Visit, role: "textbox" | "spinbutton", name: string, text: string): Promise<void> {
  await page.getByRole(role, { name }).click();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

async function say(visit: Visit, sentence: string, seconds?: number): Promise<State> {
  await type(visit, "textbox", "Shot sentence", sentence);
  return settled(visit, seconds);
}

function missed({ scores }: State): string[] {
  return scores.filter(({ score }) => score < 0.5).map(({ term, outcome }) => `${term}: ${outcome}`);
}

function assertNear(value: number, wanted: number, slack: number): void {
  assert(Math.abs(value - wanted) <= slack, `${value} should be within ${slack} of ${wanted}`);
}

pageTest("the picture is the sentence, whatever came before it", "compose", async (visit) => {
  const { page } = visit;
  const { fox, bear } = (await settled(visit)).actors;
  assert(fox.screen.x > 0.2 && bear.screen.x < -0.2, "The opening sentence has the fox on the right");

  const examples = await page.locator(".examples button").allTextContents();
  const places = new Map<string, Vec3>();
  for (const name of [...examples, ...[...examples].reverse()]) {
    await page.getByRole("button", { name, exact: true }).click();
    const state = await settled(visit, name.includes("then") ? 5 : 1);
    assert.deepEqual(missed(state), [], name);
    const [now, before = now] = [state.pose.position, places.get(name)];
    assertNear(Math.hypot(now.x - before.x, now.y - before.y, now.z - before.z), 0, 0.02);
    places.set(name, now);
  }

  const eyes = (await say(visit, "ECU on fox front")).actors.fox.screen;
  assertNear(eyes.x, 0, 0.05);
  assertNear(eyes.y, 0.2, 0.15);
  const over = await say(visit, OVER_THE_SHOULDER);
  assertNear(over.actors.bear.screen.x, 0, 0.05);
  assert(over.actors.fox.screen.x < -0.24 && Math.abs(over.actors.bear.screen.y) < 0.8);
  assert.equal(over.scores.find(({ term }) => term === "bear in view")?.outcome, "100% is seen");

  // Those who face each other cannot both face the camera.
  await say(visit, "MS on fox back screenleft and bear back screenright");
  await visit.draw();
  assert.match((await page.textContent(".verdict")) ?? "", /\d missed/);
  assert.match((await page.textContent(".goals")) ?? "", /\d+ degrees off/);
});

pageTest("walkers keep their sides of the picture", "compose", async (visit) => {
  await visit.page.getByRole("button", { name: "Walk" }).click();
  let candidates = 0;
  for (let sample = 0; sample < 60; sample++) {
    const { actors, lines } = await settled(visit, 0.4);
    assert(actors.bear.screen.x < actors.fox.screen.x, `The sides are swapped at ${sample * 0.4} s`);
    assert(lines.plan && lines.forecast && lines.frame, JSON.stringify(lines));
    candidates += lines.candidate ?? 0;
  }
  assert(candidates > 0, "It draws the paths that it weighs");
});

pageTest("a bad sentence changes nothing, and the listed terms make a good one", "compose", async (visit) => {
  const { page } = visit;
  const low = await say(visit, "low angle FS on fox screenright");
  assertNear(low.actors.fox.screen.x, 1 / 3, 0.05);
  for (const [sentence, words] of [
    ["hgih angle FS on fox", 'did you mean "high angle"'],
    [`FS on "${MARKUP}"`, MARKUP],
  ] as const) {
    assertNear((await say(visit, sentence)).pose.position.x, low.pose.position.x, 0.05);
    assert((await page.textContent("#sentence-fault"))?.includes(words));
  }
  assert.equal(await page.locator("main img").count(), 0);

  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("Delete");
  await page.getByText("Terms", { exact: true }).click();
  for (const name of ["fade in to", "high angle", "FS", "fox", "screenleft"]) {
    await page.getByRole("button", { name, exact: true }).click();
  }
  await page.getByRole("textbox").press("Enter");
  assert.equal(await page.textContent("#sentence-fault"), "");
  await visit.step(0.25);
  await visit.draw();
  assertNear(Number(await page.$eval(".veil", (veil) => getComputedStyle(veil).opacity)), 0.75, 0.05);
  const high = await settled(visit);
  assertNear(high.actors.fox.screen.x, -1 / 3, 0.05);
  assert(high.pose.position.y > low.pose.position.y + 1);
});

pageTest(
  "settings frame the shot in a dropped level, and auteur film reads the saved style",
  "compose",
  async (visit) => {
    await visit.open(write("damaged.glb", "glTF, and then nothing of the kind"));
    assert.match((await visit.messages()).join(), /damaged.glb/);
    await visit.open(level);
    await visit.messages();
    for (const [name, value] of Object.entries({ fov_y: 40, distance: 7, elevation: 45, screen_x: -0.3 })) {
      await type(visit, "spinbutton", `${name === "fov_y" ? "lens" : "follow"}.${name}`, String(value));
    }
    const { actors, lens, pose } = await settled(visit, 4);
    assertNear(actors.fox.feet.y, 2, 1e-6);
    assertNear(lens.fovY, 40, 0.1);
    assertNear(actors.fox.distance, (7 * 1.5) / 1.75, 0.6);
    assertNear(actors.fox.screen.x, -0.3, 0.05);
    assert(pose.position.y > 6);

    const style = await visit.save("Save style");
    auteur("film", level, "--take", take, "--subject", "ann", "--style", style, "-o", "styled.csv");
    const row = readFileSync(join(scratch, "styled.csv"), "utf8").trim().split("\n").at(-1) ?? "";
    const [, x = NaN, y = NaN, z = NaN, , , , , fov] = row.split(",").map(Number);
    assert.equal(fov, 40);
    assertNear(Math.hypot(x, y - 3.3, z), 7, 0.6);

    await visit.messages();
    await visit.page.getByRole("slider", { name: "follow.screen_x" }).click();
    assertNear((await settled(visit, 4)).actors.fox.screen.x, 0, 0.05);
    await visit.page.getByRole("button", { name: "Reset" }).click();
    assertNear((await settled(visit, 4)).lens.fovY, 60, 0.1);
  },
);

pageTest("a style is read and written whole, with its sentence", "compose", async (visit) => {
  const { page } = visit;
  const box = (name: string) => page.getByRole("spinbutton", { name }).inputValue();
  const text = "follow = { bearing = -90, distance = 250 }\nlens.orthographic = true\n[orbit]\nshoulder = 0.7\n";
  await visit.open(write("mine.toml", text));
  await visit.open(write("bad.toml", "[follow]\ndistance = -1"));
  assert.match((await visit.messages()).join(), /bad.toml.*distance/);
  assert.deepEqual([await box("follow.bearing"), await box("follow.distance")], ["-90", "250"]);
  assert((await settled(visit)).lens.orthographic);

  await type(visit, "spinbutton", "follow.elevation", "120");
  assert.match((await page.textContent(".settings .fault")) ?? "", /from -89 to 89/);
  assert.equal(await box("follow.elevation"), "20");

  const sentence = "MS on bear 3/4 left";
  await say(visit, sentence);
  const saved = await visit.save("Save style");
  assert.match(readFileSync(saved, "utf8"), /^shoulder = 0.7$/m);
  await visit.messages();
  await page.getByRole("button", { name: "Reset" }).click();
  await visit.open(saved);
  assert.equal(await page.getByRole("textbox").inputValue(), sentence);
  assert.equal(await box("follow.bearing"), "-90");
  assert((await settled(visit)).scores.some(({ term }) => term === "bear 3/4 left"));
});
