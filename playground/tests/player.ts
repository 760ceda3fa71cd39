// What the tests of Play ask of the page.
import assert from "node:assert/strict";
import { MathUtils } from "three";
import type { PlayState } from "../src/play/mode";
import type { Visit } from "./harness";

export const state = (visit: Visit): Promise<PlayState> => visit.probe<PlayState>();

export async function view(visit: Visit): Promise<PlayState["views"][number]> {
  return (await state(visit)).views[0] ?? assert.fail("There is no view.");
}

export async function click(visit: Visit, name: string): Promise<void> {
  await visit.page.getByRole("button", { name, exact: true }).click();
}

export async function holdKey(visit: Visit, key: string, seconds: number): Promise<void> {
  await visit.page.keyboard.down(key);
  await visit.step(seconds);
  await visit.page.keyboard.up(key);
}

/** How far the hero goes in half a second, to the right of the picture and into it. */
export async function travel(visit: Visit): Promise<{ right: number; forward: number }> {
  const before = await state(visit);
  await visit.step(0.5);
  const { hero, views } = await state(visit);
  const yaw = MathUtils.degToRad(views[0]?.yaw ?? NaN);
  const [x, z] = [hero.x - before.hero.x, hero.z - before.hero.z];
  return { right: z * Math.sin(yaw) - x * Math.cos(yaw), forward: x * Math.sin(yaw) + z * Math.cos(yaw) };
}

/** Draws a picture, and returns the mean red, green and blue of the first view as the visitor sees it, from 0 to 255. */
export async function colourOf(visit: Visit): Promise<number[]> {
  await visit.draw();
  const png = await visit.page.locator("#play-mode .view").first().screenshot({ caret: "initial" });
  return visit.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))]));
    const paper = new OffscreenCanvas(image.width, image.height).getContext("2d");
    paper?.drawImage(image, 0, 0);
    const sums = [0, 0, 0, 0];
    paper?.getImageData(0, 0, image.width, image.height).data.forEach((value, at) => {
      sums[at % 4] = (sums[at % 4] ?? 0) + value;
    });
    return sums.slice(0, 3).map((sum) => sum / (image.width * image.height));
  }, png.toString("base64"));
}
