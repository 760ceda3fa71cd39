import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { auteur, pageTest, scratch, type Visit } from "./harness";
import { altered, assertOnTrack, film, FPS, pixelsOf, type State, trackIn } from "./screening";
import { level, levelText, MARKUP, skinnedText, story, take, write } from "./studio";

const live = film("live", "--events", story, "--director", "live");

pageTest("each director's film is shown as it was shot, on both sides of each cut", "watch", async (visit) => {
  const { keyboard } = visit.page;
  const sample = await visit.probe<State>();
  assert(sample.shots > 1, "The sample film is on");
  for (const [name, height] of Object.entries({ Bruno: 1.85, Hazel: 1.5, hero: 1.5 })) {
    assert(Math.abs((sample.costumes[name] ?? NaN) - height) < 0.02, `${name} is ${sample.costumes[name]} m tall`);
  }
  for (const { glb, shots, track } of [
    live,
    film("replay", "--events", story, "--from", "2"),
    film("follow", "--subject", "ann"),
  ]) {
    await visit.open(glb);
    await visit.step(1, FPS);
    assert((await assertOnTrack(visit, track)).playing);
    await keyboard.press("Home");
    for (const [index, { film_start: start, why }] of shots.entries()) {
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

pageTest(
  "each kind is seen in its team's colour, from a mouse to an airliner",
  "watch",
  async (visit) => {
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
  },
  { width: 1280, height: 720 },
);

pageTest("a skinned actor is still drawn when its joints have carried it far away", "watch", async (visit) => {
  auteur("film", write("skinned.gltf", skinnedText()), "--director", "follow", "-o", "skinned.glb");
  await visit.open(join(scratch, "skinned.glb"));
  for (const when of ["start", "end"]) {
    assert((await redShare(visit)) > 0.003, `It is seen at the ${when}`);
    await visit.step(10, FPS);
  }
});

pageTest("highlights alone skip what is left out, and the timeline scrubs", "watch", async (visit) => {
  const { glb, track } = film("highlights", "--events", story, "--highlights", "13");
  const filmed = (track.length - 1) / FPS;
  assert((track.at(-1)?.[0] ?? NaN) - (track[0]?.[0] ?? NaN) > filmed + 1, "The film has a gap");
  await visit.open(glb);
  await visit.step(filmed - 0.5, FPS);
  assert((await assertOnTrack(visit, track)).playing);
  await visit.step(1, FPS);
  assert.match((await visit.page.textContent(".shot-list")) ?? "", /\d s later/);
  const { playing, time } = await assertOnTrack(visit, track);
  assert.deepEqual([playing, time], [false, filmed]);

  await visit.page.getByRole("slider").click({ position: { x: 100, y: 30 } });
  const scrubbed = await visit.probe<State>();
  assert(scrubbed.time > 0 && scrubbed.time < 1.5);
  await visit.page.keyboard.press("Space");
  assert((await visit.probe<State>()).playing);
});

pageTest("a film of release 1.0.0 opens, and takes its own report but no other", "watch", async (visit) => {
  const { page } = visit;
  const stored = (name: string) => join(import.meta.dirname, "../../tests/stored/release-1.0.0", name);
  const [glb = "", json = ""] = ["highlights.glb", "highlights.json"].map(stored);
  const [track, report] = [trackIn(stored("highlights.csv")), readFileSync(json, "utf8")];
  const { shots } = JSON.parse(report) as { shots: { why: { shot: string } }[] };
  const hasReasons = async () => (await visit.probe(), (await page.textContent("aside h2")) === shots[0]?.why.shot);
  const playsOnTrack = async () => {
    assert.equal(Math.round((await visit.probe<State>()).end * 10), track.length - 1, "The gap is left out");
    for (let second = 0; second < track.length / 10; second++) {
      await assertOnTrack(visit, track, 10);
      await page.keyboard.press("Shift+ArrowRight");
    }
    await page.keyboard.press("Home");
  };
  await visit.open(glb);
  await playsOnTrack();
  assert(!(await hasReasons()));
  for (const [text, cause] of [
    [readFileSync(live.json, "utf8"), /it has \d+ shots, and the film has \d+/],
    [report.replace(/"start": [\d.]+/, '"start": 5.5'), /its shot 1 starts at 5.50 s/],
    [report.replaceAll('"subject": "', '"subject": "other '), /the film has no actor named other/],
  ] as const) {
    await visit.open(write("foreign.json", text));
    assert.match((await visit.messages()).join(), cause);
    assert(!(await hasReasons()));
  }
  await visit.open(json);
  assert(await hasReasons());
  await playsOnTrack();
  await visit.open(glb);
  assert(!(await hasReasons()), "A report is not carried over to the next film");
  await visit.open(live.glb, json);
  assert.match((await visit.messages()).join(), /highlights.json is not the report of live.glb/);
  await visit.open(glb);
  assert(!(await hasReasons()), "A report that was refused is not kept");
});

pageTest("the timeline has the actors' own colours, and a dark level can be seen", "watch", async (visit) => {
  const rows = [0, 2, 4].flatMap((time) => [`${time},gold,0,2,0,90,green`, `${time},bob,2,2,0,-90,red`]);
  const teams = write("teams.csv", ["time,actor,x,y,z,yaw,team", ...rows].join("\n"));
  const turns = write("turns.csv", "start,end,action,subject\n0,4,wave,gold\n0,3,wave,bob");
  const dark = JSON.parse(levelText().replace('"attributes"', '"material":0,"attributes"')) as object;
  const materials = [{ pbrMetallicRoughness: { baseColorFactor: [0.01, 0.008, 0.006, 1] } }];
  const cave = write("cave.gltf", JSON.stringify({ ...dark, materials }));
  auteur(
    "film",
    cave,
    "--take",
    teams,
    "--events",
    turns,
    "--pace",
    "9",
    "--note",
    "1: high angle LS on bob",
    "-o",
    "teams.glb",
  );
  await visit.open(join(scratch, "teams.glb"));
  const greens = (await pixelsOf(visit)).filter((_, at) => at % 4 === 1).sort((a, b) => a - b);
  assert((greens[greens.length >> 1] ?? 0) > 90, `The floor's green is ${greens[greens.length >> 1]}`);
  const lanes = await visit.page.getByRole("slider").evaluate((canvas: HTMLCanvasElement) =>
    [61, 65].map((y) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy?.drawImage(canvas, -canvas.width / 2, -y);
      const parts = [...(copy?.getImageData(0, 0, 1, 1).data.slice(0, 3) ?? [])];
      return ["red", "green", "blue"][parts.indexOf(Math.max(...parts))];
    }),
  );
  assert.deepEqual(lanes, ["green", "red"]);
});

pageTest("a fade comes up from black, and a dissolve from the shot before", "watch", async (visit) => {
  const notes = ["--note", "1: fade in to MS on ann", "--note", "2: dissolve to MS on bob"];
  await visit.open(film("blends", "--events", story, "--to", "12", "--pace", "3", ...notes).glb);
  /** The opacity of what lies over the shot, and whether that is a picture. */
  const veil = () =>
    visit.page.locator(".veil").evaluate((canvas: HTMLCanvasElement) => {
      window.playground.draw();
      const copy = new OffscreenCanvas(9, 9).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      const light = copy?.getImageData(5, 5, 1, 1).data[1];
      return [Math.round(10 * Number(canvas.style.opacity)) / 10, Boolean(light)];
    });
  for (const isPicture of [false, true]) {
    await visit.step(0.3, FPS);
    assert.deepEqual(await veil(), [0.7, isPicture]);
    await visit.step(0.8, FPS);
    assert.deepEqual(await veil(), [0, false]);
    await visit.page.keyboard.press("ArrowDown");
  }
});

/** A copy of the live film, in which the times or the values of one of its camera's channels are all one byte. */
function spoilt(path: string, part: "input" | "output", byte: number): string {
  return altered(live.glb, `spoilt-${path}-${part}-${byte}.glb`, ({ nodes, animations, accessors }, view) => {
    const camera = nodes.findIndex(({ name }) => name === "Auteur camera");
    const channel = animations[0]?.channels.find(
      ({ target }) => target.path === path && (target.node ?? camera) === camera,
    );
    const sampler = animations[0]?.samplers[channel?.sampler ?? NaN];
    view(accessors[sampler?.[part] ?? NaN]?.bufferView ?? NaN).fill(byte);
  });
}

pageTest("a damaged file gives a message, the film stays, and names are text", "watch", async (visit) => {
  const { page } = visit;
  const report = readFileSync(live.json, "utf8");
  await visit.open(live.glb);
  await visit.open(live.json);
  assert.deepEqual(await visit.messages(), [], "Its own report is welcome");
  await visit.step(10, FPS);
  const before = await visit.probe<State>();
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
    [film("other", "--subject", "bob").json, "is not the report of live.glb: it has 1 shot, and the film has"],
    [write("named.json", report.replace('"shot": "', '"shot": "x')), "are not those that the film carries"],
    [spoilt("translation", "output", 0xff), "keys that are not numbers"],
    [spoilt("translation", "input", 0), "times that are out of order"],
    [spoilt("rotation", "output", 0), "an impossible rotation"],
    [spoilt("pointer", "output", 0), "an impossible lens"],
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

pageTest(
  "a film of subtitles shows each line while it is heard, and its messages stay with its tab",
  "watch",
  async (visit) => {
    const { page } = visit;
    const lines = write("lines.srt", `1\n00:00:01,000 --> 00:00:02,000\nANN: 2 < 3 & so on.\n`);
    await visit.open(live.glb, film("spoken", "--events", lines, "--to", "4").glb);
    assert.match((await page.textContent("#toasts")) ?? "", /each of live.glb and spoken.glb replaces/);
    for (const [seconds, text] of [
      [0.5, ""],
      [1, "ANN: 2 < 3 & so on."],
      [1, ""],
    ] as const) {
      await visit.step(seconds, FPS);
      await visit.draw();
      assert.equal(await page.textContent(".subtitle"), text);
    }
    await page.click("#compose-tab");
    await page.locator(".toast").waitFor({ state: "detached" });
  },
);
