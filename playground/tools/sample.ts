// Makes the film that Watch opens with: the game plays itself, and `auteur film` films the take.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load, PlayerModel, Style } from "auteur";
import type { Island } from "../src/level/island";
import { islandCourse } from "../src/play/course";
import { exportIsland } from "../src/play/save";
import { Session } from "../src/play/session";

const MOST_SECONDS = 120;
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

Object.assign(globalThis, { FileReader: BlobReader });
await load();
const course = islandCourse();
const model = new PlayerModel(readFileSync(join(home, "src/play/model.toml"), "utf8"));
const session = new Session(course, { style: new Style(), model }, ["follow"], true);
while (session.autopilot && session.game.time < MOST_SECONDS) session.advance(1);

const cwd = mkdtempSync(join(tmpdir(), "auteur-sample-"));
try {
  const level = await exportIsland(course.island as Island, session.game.actors);
  writeFileSync(join(cwd, "level.glb"), new Uint8Array(level));
  for (const [name, text] of Object.entries(session.log.tables())) writeFileSync(join(cwd, name), text);
  mkdirSync(join(home, "sample"), { recursive: true });
  const input = "film level.glb --ignore trim --take take.csv --events events.csv".split(" ");
  execFileSync(join(home, "../build/bin/auteur"), [...input, "-o", join(home, "sample/island.glb")], { cwd });
} finally {
  rmSync(cwd, { recursive: true });
}
