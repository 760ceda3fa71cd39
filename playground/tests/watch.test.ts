import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { auteur, pageTest, scratch, type Visit } from "./harness";
import { level, levelText, MARKUP, skinnedText, story, take, write } from "./studio";

interface State {
  time: number;
  index: number;
  playing: boolean;
  shots: number;
  costumes: Record<string, number>;
  /** As a row of a camera track: position, rotation and lens. */
  pose: number[];
}

const FPS = 30;

function film(name: string, ...options: string[]) {
  const [glb = "", json = "", csv = ""] = ["glb", "json", "csv"].map((kind) => join(scratch, `${name}.${kind}`));
  auteur("film", level, "--take", take, "--fps", `${FPS}`, "-o", glb, "-o", csv, "--report", json, ...options);
  const { shots } = JSON.parse(readFileSync(json, "utf8")) as { shots: { start: number; why?: { shot: string } }[] };
  const track = readFileSync(csv, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").map(Number));
  return { glb, json, shots, track };
}

/** The page's camera is where the program's track has it at this time, with the same lens. */
async function assertOnTrack(visit: Visit, track: number[][]): Promise<State> {
  const state = await visit.probe<State>();
  const row = track.find(([time = NaN]) => Math.abs(time - state.time) < 1e-4)?.slice(1);
  assert(row, `${state.time} s is not in the film`);
  const sign = Math.sign([3, 4, 5, 6].reduce((dot, at) => dot + (row[at] ?? NaN) * (state.pose[at] ?? NaN), 0));
  state.pose.forEach((value, at) => {
    const error = Math.abs((at >= 3 && at <= 6 ? sign : 1) * value - (row[at] ?? NaN));
    assert(error < 0.005, `At ${state.time} s, column ${at} is out by ${error}`);
  });
  return state;
}

const live = film("live", "--events", story, "--director", "live");

pageTest("each director's film is shown as it was shot, on both sides of each cut", "watch", async (visit) => {
  const { keyboard } = visit.page;
  const sample = await visit.probe<State>();
  assert(sample.shots > 1, "The sample film is on");
  for (const [name, height] of Object.entries({ Bruno: 1.85, Hazel: 1.5, hero: 1.5 })) {
    assert(Math.abs((sample.costumes[name] ?? NaN) - height) < 0.02, `${name} is ${sample.costumes[name]} m tall`);
  }
  for (const { glb, json, shots, track } of [
    live,
    film("replay", "--events", story, "--from", "2"),
    film("follow", "--subject", "ann"),
  ]) {
    await visit.open(glb, json);
    await visit.step(1, FPS);
    assert((await assertOnTrack(visit, track)).playing);
    await keyboard.press("Home");
    for (const [index, { start, why }] of shots.entries()) {
      const state = await assertOnTrack(visit, track);
      assert.deepEqual([state.index, state.time], [index, start]);
      assert.equal(await visit.page.textContent("aside h2"), why?.shot ?? `Shot ${index + 1}`);
      await keyboard.press("ArrowLeft");
      assert.equal((await assertOnTrack(visit, track)).index, Math.max(index - 1, 0));
      await keyboard.press("ArrowRight");
      await keyboard.press("ArrowDown");
    }
  }
  await visit.draw();
  assert.deepEqual(await visit.messages(), []);
});

/** Draws a picture, and gives the share of the film's pixels that are a full red, with no haze over it. */
function redShare({ page }: Visit): Promise<number> {
  return page.getByRole("img", { name: "The film" }).evaluate((view) => {
    window.playground.draw();
    const { x, y, width, height } = view.getBoundingClientRect();
    const pen = new OffscreenCanvas(innerWidth, innerHeight).getContext("2d") as OffscreenCanvasRenderingContext2D;
    pen.drawImage(document.querySelector("canvas") as HTMLCanvasElement, 0, 0);
    const { data } = pen.getImageData(x, y, width, height);
    const reds = data.filter((red, at) => at % 4 === 0 && red > 3 * Math.max(data[at + 1] ?? 0, data[at + 2] ?? 0));
    return reds.length / (data.length / 4);
  });
}

pageTest("each kind is seen in its team's colour, from a mouse to an airliner", "watch", async (visit) => {
  for (const [name, kind, ...size] of [
    ["mouse", "animal", 0.02, 0.01, 0.04],
    ["crate", "prop", 1, 1, 1],
    ["car", "vehicle", 1.4, 1.8, 4.4],
    ["airliner", "vehicle", 24, 80, 73],
  ] as const) {
    const rows = [0, 1, 2].map((time) => [time, name, 0, 2, time * size[0], kind, ...size, "red"].join());
    const moves = write(`${name}.csv`, ["time,actor,x,y,z,kind,height,width,length,team", ...rows].join("\n"));
    auteur("film", level, "--take", moves, "--subject", name, "-o", `${name}.glb`);
    await visit.open(join(scratch, `${name}.glb`));
    await visit.step(1, FPS);
    const share = await redShare(visit);
    assert(share > 0.003, `The ${name} fills ${share} of the picture`);
  }
});

pageTest("a skinned actor is still drawn when its joints have carried it far away", "watch", async (visit) => {
  auteur("film", write("skinned.gltf", skinnedText()), "--director", "follow", "-o", "skinned.glb");
  await visit.open(join(scratch, "skinned.glb"));
  for (const when of ["start", "end"]) {
    assert((await redShare(visit)) > 0.003, `It is seen at the ${when}`);
    await visit.step(10, FPS);
  }
});

pageTest("highlights skip what is left out, and the timeline scrubs", "watch", async (visit) => {
  const { glb, json, track } = film("highlights", "--events", story, "--highlights", "13");
  const filmed = (track.length - 1) / FPS;
  const [first = NaN, last = NaN] = [track[0]?.[0], track.at(-1)?.[0]];
  assert(last - first > filmed + 1, "The film has a gap");
  await visit.open(glb, json);
  await visit.step(filmed - 0.5, FPS);
  assert(Math.abs((await visit.probe<State>()).time - (last - 0.5)) < 0.1);
  await visit.step(1, FPS);
  assert(!(await assertOnTrack(visit, track)).playing);

  await visit.page.getByRole("slider").click({ position: { x: 110, y: 30 } });
  const scrubbed = await visit.probe<State>();
  assert(scrubbed.time > first && scrubbed.time < first + 1.5);
  await visit.page.keyboard.press("Space");
  assert((await visit.probe<State>()).playing);
});

pageTest("a damaged file gives a message, the film stays, and names are text", "watch", async (visit) => {
  const { page } = visit;
  const report = readFileSync(live.json, "utf8");
  await visit.open(live.glb);
  assert.equal((await visit.probe<State>()).shots, live.shots.length, "The cuts are found without the report");
  await visit.open(write("named.json", report.replaceAll('"shot": "', `"shot": "${MARKUP}`)));
  await visit.step(10, FPS);
  const before = await visit.probe<State>();
  assert((await page.textContent("aside h2"))?.startsWith(MARKUP));
  assert.equal(await page.textContent(".happening"), `${MARKUP} shout ann`);

  const requests: string[] = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  const asFilm = (text: string) => text.replace("pillar", "Auteur camera");
  const cases: [string, string][] = [
    [write("short.glb", readFileSync(live.glb).subarray(0, 900)), "it stops after 900 of its"],
    [write("empty.glb", ""), "it is not glTF"],
    [write("linked.gltf", asFilm(levelText(`${MARKUP}.bin`))), `another file, ${MARKUP}.bin`],
    [write("hollow.gltf", asFilm(levelText()).replace("bufferViews", "lost")), "it is damaged"],

    [take, "Cannot use studio.csv"],
    [write(`${MARKUP}.json`, report.slice(0, 300)), `Cannot read ${MARKUP}.json`],
    [write("null.json", "null"), "version should be a number"],
    [write("typed.json", report.replace('"start": 0.0', '"start": "soon"')), "shots[0].start should be a number"],
    [film("other", "--subject", "bob").json, "is not the report of live.glb"],
  ];
  for (const [path, words] of cases) {
    await visit.open(path);
    assert.equal(await page.locator("body img").count(), 1, "The only image is the logo");
    const messages = (await visit.messages()).join();
    assert(messages.includes(words), messages);
    assert.deepEqual(await visit.probe(), before);
  }
  assert.deepEqual(requests, []);
});
