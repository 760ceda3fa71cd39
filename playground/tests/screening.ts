// Films of the studio, and ways to compare what Watch shows with them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { auteur, scratch, type Visit } from "./harness";
import { level, take, write } from "./studio";

export const FPS = 30;

/** What Watch's probe gives. */
export interface State {
  time: number;
  end: number;
  index: number;
  playing: boolean;
  shots: number;
  costumes: Record<string, number>;
  /** Where each root node of the scene is, by its name. */
  places: Record<string, number[]>;
  /** As a row of a camera track: position, rotation and lens. */
  pose: number[];
}

export function trackIn(path: string): number[][] {
  const [, ...rows] = readFileSync(path, "utf8").trim().split("\n");
  return rows.map((line) => line.split(",").map(Number));
}

/** Films the studio's take, and returns the paths of the film and its report, with what is in them. */
export function film(name: string, ...options: string[]) {
  const [glb = "", json = "", csv = ""] = ["glb", "json", "csv"].map((kind) => join(scratch, `${name}.${kind}`));
  auteur("film", level, "--take", take, "--fps", `${FPS}`, "-o", glb, "-o", csv, "--report", json, ...options);
  const { shots } = JSON.parse(readFileSync(json, "utf8")) as {
    shots: { film_start: number; why?: { shot: string } }[];
  };
  return { glb, json, shots, track: trackIn(csv) };
}

/** The page's camera is where the program's track has it in this frame of the film, with the same lens. */
export async function assertOnTrack(visit: Visit, track: number[][], fps = FPS): Promise<State> {
  const state = await visit.probe<State>();
  assertPose(state, track, fps);
  return state;
}

export function assertPose({ time, pose }: State, track: number[][], fps = FPS): void {
  const row = track[Math.round(time * fps)]?.slice(1);
  assert(row, `${time} s is not in the film`);
  const sign = Math.sign([3, 4, 5, 6].reduce((dot, at) => dot + (row[at] ?? NaN) * (pose[at] ?? NaN), 0));
  pose.forEach((value, at) => {
    const error = Math.abs((at >= 3 && at <= 6 ? sign : 1) * value - (row[at] ?? NaN));
    assert(error < 0.005, `At ${time} s, column ${at} is out by ${error}`);
  });
}

/** Plays the whole film from its start, and returns the state in every frame. */
export async function playThrough(visit: Visit, fps = FPS): Promise<State[]> {
  await visit.page.keyboard.press("Escape");
  await visit.page.keyboard.press("Home");
  if (!(await visit.probe<State>()).playing) await visit.page.keyboard.press("Space");
  return visit.page.evaluate((fps) => {
    const states = [window.playground.probe() as State];
    for (let frame = 1; frame <= Math.round((states[0]?.end ?? 0) * fps); frame++) {
      window.playground.step(1 / fps, fps);
      states.push(window.playground.probe() as State);
    }
    return states;
  }, fps);
}

/** Draws a picture, and returns the film's pixels as red, green, blue and alpha. */
export function pixelsOf({ page }: Visit): Promise<number[]> {
  return page.getByRole("img", { name: "The film" }).evaluate((view) => {
    window.playground.draw();
    const { x, y, width, height } = view.getBoundingClientRect();
    const pen = new OffscreenCanvas(160, 90).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.drawImage(document.querySelector("canvas") as HTMLCanvasElement, x, y, width, height, 0, 0, 160, 90);
    return [...pen.getImageData(0, 0, 160, 90).data];
  });
}

interface Gltf {
  accessors: { bufferView: number }[];
  bufferViews: { byteOffset: number; byteLength: number }[];
  nodes: { name?: string }[];
  animations: {
    channels: { sampler: number; target: { node?: number; path: string } }[];
    samplers: Record<string, number>[];
  }[];
  extensions: { AUTEUR_film: { version: number; edit: number; inputs: { take: number } } };
}

/** Writes a copy of a .glb after a change to its JSON, or to the bytes of some of its buffer views. */
export function altered(
  path: string,
  name: string,
  change: (json: Gltf, view: (index: number) => Buffer) => void,
): string {
  const bytes = readFileSync(path);
  const length = bytes.readUInt32LE(12);
  const json = JSON.parse(bytes.toString("utf8", 20, 20 + length)) as Gltf;
  change(json, (index) => {
    const { byteOffset = 0, byteLength = 0 } = json.bufferViews[index] ?? {};
    return bytes.subarray(28 + length + byteOffset).subarray(0, byteLength);
  });
  const text = Buffer.from(JSON.stringify(json));
  const padded = Buffer.concat([text, Buffer.alloc(-text.length & 3, " ")]);
  const copy = Buffer.concat([bytes.subarray(0, 20), padded, bytes.subarray(20 + length)]);
  copy.writeUInt32LE(copy.length, 8);
  copy.writeUInt32LE(padded.length, 12);
  return write(name, copy);
}
