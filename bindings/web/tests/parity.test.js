import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import * as auteur from "auteur";
import { frames, walk, yard } from "../../parity/walk.js";
import { inRoot, scratch } from "./support.js";

await auteur.load();

const cuts = ["none", "newShot", "teleport", "lost", "safety"];
const numberOf = (hex) => new Float64Array(BigUint64Array.of(BigInt(`0x${hex}`)).buffer)[0];

function printedBy(program, ...words) {
  const lines = execFileSync(program, words, { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => line.split(" ").map((word, index) => (index < 2 ? Number(word) : numberOf(word))));
}

const ours = [];
walk(auteur, yard, ({ cut, queries, pose: { position: at, rotation: turn }, lens }) => {
  ours.push([cuts.indexOf(cut), queries, at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, lens.fovY]);
});

test("the walk has the bits of the C one on the same runtime", () => {
  assert.deepEqual(ours, printedBy(process.execPath, inRoot("build-web/walk.cjs")));
});

test("the walk is the native one, but for rounding", () => {
  const native = printedBy(inRoot("build/bin/walk-cpp"));
  assert.equal(native.length, frames);
  const worst = Math.max(...native.flatMap((row, frame) => row.map((value, at) => Math.abs(value - ours[frame][at]))));
  assert.ok(worst < 1e-6, `they differ by ${worst}`);
});

test("the native program opens a recording", (t) => {
  const camera = new auteur.Camera(7);
  const path = join(scratch(t), "walk.auteur");
  camera.startRecording();
  walk(auteur, yard, () => writeFileSync(path, camera.drainRecording(), { flag: "a" }), camera);
  const report = JSON.parse(execFileSync(inRoot("build/bin/auteur"), ["inspect", path, "--json"]));
  assert.equal(report.updates, frames);
});
