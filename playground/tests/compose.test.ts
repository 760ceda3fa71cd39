import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Vec3, View } from "auteur";
import { auteur, pageTest, scratch, type Visit } from "./harness";
import { level, MARKUP, take, write } from "./studio";

interface State extends Pick<View, "pose" | "lens" | "score" | "visible"> {
  isClear: boolean;
  actors: Record<"fox" | "bear" | "rabbit", { feet: Vec3; screen: Vec3; distance: number }>;
  lines: Record<string, number>;
}

async function settled(visit: Visit): Promise<State> {
  await visit.step(4, 30);
  const state = await visit.probe<State>();
  assert(state.isClear, "The camera is clear of the level");
  return state;
}

async function say(visit: Visit, sentence: string): Promise<State> {
  await visit.page.getByRole("textbox").fill(sentence);
  await visit.page.keyboard.press("Enter");
  return settled(visit);
}

function assertNear(value: number, wanted: number, slack: number): void {
  assert(Math.abs(value - wanted) <= slack, `${value} should be within ${slack} of ${wanted}`);
}

pageTest("the camera answers sentences, and a bad one changes nothing", "compose", async (visit) => {
  const { page } = visit;
  const { fox, bear } = (await settled(visit)).actors;
  assert(fox.screen.x > 0.2 && bear.screen.x < -0.2, "The opening sentence has the fox on the right");
  await visit.draw();
  assert((await page.getByRole("meter").count()) >= 4);

  for (const example of await page.locator(".examples button").allTextContents()) {
    await page.getByRole("button", { name: example }).dispatchEvent("click");
    const { score } = await settled(visit);
    assert(score > 0.8, `"${example}" scores ${score}`);
  }

  const high = await say(visit, "high angle FS on fox screenleft");
  assertNear(high.actors.fox.screen.x, -1 / 3, 0.05);
  const low = await say(visit, "low angle FS on fox screenright");
  assertNear(low.actors.fox.screen.x, 1 / 3, 0.05);
  assert(high.pose.position.y > low.pose.position.y + 1);

  for (const [sentence, words] of [
    ["FS on fox frnt", 'did you mean "front"'],
    [`FS on "${MARKUP}"`, MARKUP],
  ] as const) {
    assertNear((await say(visit, sentence)).pose.position.x, low.pose.position.x, 0.05);
    assert((await page.textContent("#sentence-fault"))?.includes(words));
  }
  assert.equal(await page.locator("main img").count(), 0);
  await say(visit, "LS on fox");
  assert.equal(await page.textContent("#sentence-fault"), "");

  await page.getByRole("button", { name: "Walk" }).click();
  for (let lap = 0; lap < 3; lap++) {
    const { visible, lines, actors } = await settled(visit);
    assert(
      visible > 0.5 && Math.abs(actors.fox.screen.x) < 1,
      `It keeps the fox as it walks: ${visible} on lap ${lap}`,
    );
    assert(lines.plan && lines.forecast && lines.frame, JSON.stringify(lines));
  }

  // A camera that is on its best path weighs no others, so give it somewhere to go.
  await page.getByRole("textbox").fill("high angle MS on fox back");
  await page.keyboard.press("Enter");
  let candidates = 0;
  for (let frame = 0; frame < 30; frame++) {
    await visit.step(1 / 30, 30);
    candidates += (await visit.probe<State>()).lines.candidate ?? 0;
  }
  assert(candidates > 0, "It draws the paths that it weighs");
});

pageTest(
  "sliders frame the shot in a dropped level, and auteur film reads the saved style",
  "compose",
  async (visit) => {
    const slider = (name: string) => visit.page.getByRole("slider", { name });
    await visit.open(write("damaged.glb", "glTF, and then nothing of the kind"));
    assert.match((await visit.messages()).join(), /Cannot read damaged.glb/);
    await visit.open(level);
    await visit.messages();
    await visit.draw();
    for (const [name, value] of Object.entries({ Lens: 40, Distance: 7, Elevation: 45, "Screen x": -0.3 })) {
      await slider(name).fill(String(value));
    }
    const { actors, lens, pose } = await settled(visit);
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

    await visit.open(write("bad.toml", "[follow]\ndistance = -1"));
    assert.match((await visit.messages()).join(), /bad.toml.*distance/);
    await visit.page.getByRole("button", { name: "Reset" }).click();
    assertNear((await settled(visit)).lens.fovY, 60, 0.1);
    await visit.open(style);
    assert.equal(await slider("Distance").inputValue(), "7");
  },
);
