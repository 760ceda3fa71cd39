// Play on a phone.
import assert from "node:assert/strict";
import { wrap } from "../src/play/actor";
import { Fingers } from "./devices";
import { pageTest, type Visit } from "./harness";
import { state, travel, view } from "./player";

type Box = Record<"left" | "top" | "right" | "bottom", number>;

const PANELS = ".slate, .story > *, .thumbs button, .ring, .look, .choices, .keys";

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
}

/** Draws a picture. Every panel must be whole and on the screen, and cover neither the fox nor another panel. */
async function checkLayout(visit: Visit, when: string): Promise<void> {
  await visit.draw();
  const { width = 0, height = 0 } = visit.page.viewportSize() ?? {};
  const panels = await visit.page.$$eval(`#play-mode :is(${PANELS})`, (elements) =>
    elements
      .filter((element) => element.checkVisibility())
      .map((element) => ({
        ...(element.getBoundingClientRect().toJSON() as Box),
        name: element.className,
        spills: element.scrollWidth > element.clientWidth + 1 || element.scrollHeight > element.clientHeight + 2,
      })),
  );
  const foxes = (await state(visit)).heroOnPage.map((box) => ({ ...box, name: "the fox" }));
  assert(panels.length >= 3 && foxes.length > 0, when);
  for (const fox of foxes) assert(fox.bottom - fox.top > 40, `${when}: ${JSON.stringify(fox)}`);
  for (const panel of panels) {
    const isOnScreen = panel.left >= 0 && panel.top >= 0 && panel.right <= width && panel.bottom <= height + 0.5;
    assert(isOnScreen && !panel.spills, `${when}: ${JSON.stringify(panel)}`);
    const covered = [...foxes, ...panels].filter((other) => other !== panel && overlap(panel, other));
    assert.deepEqual(covered, [], `${when}: ${panel.name} covers something.`);
  }
}

for (const [width, height] of [
  [750, 342],
  [667, 331],
  [320, 568],
] as const) {
  pageTest(
    `at ${width}x${height}, fingers play it and no panel covers the speech or the fox`,
    "play",
    async (visit) => {
      const { page } = visit;
      const fingers = await Fingers.of(visit);
      const tap = async (name: string) => {
        await fingers.tap(page.getByRole("button", { name, exact: true }));
        await visit.step(0.1);
      };
      await checkLayout(visit, "at the start");
      assert.match(await page.locator(".thumbs").innerText(), /Run\s+↔ Swipe to turn\s+Fight\s+Jump/);
      assert.equal(await page.locator(".keys:visible").count(), 0);

      const swipe = async (from: number, to: number) => {
        const { yaw } = await view(visit);
        await fingers.put(1, from, height / 2);
        await fingers.put(1, to, height / 2);
        await fingers.lift(1);
        await visit.step(0.1);
        return (yaw - (await view(visit)).yaw + 360) % 360;
      };
      const [near, far] = [(width > height ? 0.52 : 0.05) * width, 0.95 * width];
      const turn = await swipe(near, far);
      assert(turn > 150, `A swipe turns ${turn} degrees.`);
      assert(Math.abs(wrap((await swipe(far, near)) + turn)) < 1);

      // One thumb runs to the baker while the other jumps.
      const stick = (await page.locator(".ring").boundingBox()) ?? assert.fail("There is no stick.");
      const [x, y] = [stick.x + stick.width / 2, stick.y + stick.height / 2];
      await fingers.put(1, x, y);
      await fingers.put(1, x + 18, y - 40);
      assert((await travel(visit)).forward > 1.5);
      await tap("Jump");
      assert(!(await state(visit)).hero.grounded);
      await visit.step(0.6);
      await fingers.lift(1);
      await visit.step(1);
      await checkLayout(visit, "at the prompt");
      assert.match(await page.locator(".speech").innerText(), /^Tap Talk\s*to speak to Bruno$/);
      assert(await page.locator(".look").isHidden());

      // The panels change only when a picture is drawn, so the button that skips a line still says Talk.
      for (const name of ["Talk", "Talk", "Talk", "Menu", "Side by side"]) await tap(name);
      await visit.step(0.5);
      await checkLayout(visit, "side by side, in the longest speech");
      assert.match(await page.locator(".speech").innerText(), /Over the sea stacks/);
      assert.equal((await state(visit)).heroOnPage.length, 2);

      for (const name of ["Menu", "Replay"]) await tap(name);
      await visit.step(1.5);
      await checkLayout(visit, "in a replay");
      assert((await state(visit)).replay);
      await tap("Skip");
      assert(!(await state(visit)).replay);
    },
    { width, height, needsChromium: "touch" },
  );
}
