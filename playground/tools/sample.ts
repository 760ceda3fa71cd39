// Makes the film that Watch opens with: the game plays itself, and `auteur film` films the take.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, PlayerModel, Style } from "auteur";
import { CircleGeometry, Group, Mesh, MeshStandardMaterial } from "three";
import { GLTFExporter } from "three/addons/exporters/GLTFExporter.js";
import type { Island } from "../src/level/island";
import { palette } from "../src/level/palette";
import { seaLevel } from "../src/level/plan";
import { Character } from "../src/play/actor";
import { islandCourse } from "../src/play/course";
import { Session } from "../src/play/session";

const MOST_SECONDS = 120;
const SEA_RADIUS = 300;
const home = join(import.meta.dirname, "..");

/** The little of a browser's FileReader that the exporter uses. */
class BlobReader {
  result?: ArrayBuffer;
  onloadend?: () => void;

  async readAsArrayBuffer(blob: Blob): Promise<void> {
    this.result = await blob.arrayBuffer();
    this.onloadend?.();
  }
}

async function levelOf({ solid, foliage, trim }: Island): Promise<Uint8Array> {
  const paint = new MeshStandardMaterial({ vertexColors: true });
  const land = [solid, foliage, trim].map(({ geometry, name }) => Object.assign(new Mesh(geometry, paint), { name }));
  const water = new CircleGeometry(SEA_RADIUS).rotateX(-Math.PI / 2).translate(0, seaLevel, 0);
  const sea = new Mesh(water, new MeshStandardMaterial({ color: palette.deep }));
  Object.assign(globalThis, { FileReader: BlobReader });
  const glb = await new GLTFExporter().parseAsync(new Group().add(...land, sea), { binary: true });
  return new Uint8Array(glb as ArrayBuffer);
}

await load();
const course = islandCourse();
const model = new PlayerModel(readFileSync(join(home, "src/play/model.toml"), "utf8"));
const session = new Session(course, { style: new Style(), model }, ["follow"], true);
while (session.autopilot && session.game.time < MOST_SECONDS) session.advance(1);

// A film shows every actor as a person, so the gems and other props are taken out, of the events' targets too.
const props = new Set(session.game.actors.filter((actor) => !(actor instanceof Character)).map(({ name }) => name));
const tables = session.log.tables();
const rowsOf = (table = "") => table.split("\n").map((line) => line.split(","));
const take = rowsOf(tables["take.csv"]).filter((cells) => !cells.some((cell) => props.has(cell)));
const events = rowsOf(tables["events.csv"]).map((cells) =>
  cells.map((cell, at) => (at === 4 && props.has(cell) ? "" : cell)),
);

const cwd = mkdtempSync(join(tmpdir(), "auteur-sample-"));
try {
  writeFileSync(join(cwd, "level.glb"), await levelOf(course.island as Island));
  writeFileSync(join(cwd, "take.csv"), take.join("\n"));
  writeFileSync(join(cwd, "events.csv"), events.filter((cells) => !props.has(cells[3] ?? "")).join("\n"));
  mkdirSync(join(home, "sample"), { recursive: true });
  const input = "film level.glb --ignore trim --take take.csv --events events.csv --director live --delay 1".split(" ");
  const output = ["-o", join(home, "sample/island.glb"), "--report", join(home, "sample/island.json")];
  execFileSync(join(home, "../build/bin/auteur"), [...input, ...output], { cwd });
} finally {
  rmSync(cwd, { recursive: true });
}
