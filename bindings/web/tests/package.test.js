import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inRoot, scratch } from "./support.js";

const samplesOf = (page) =>
  [...readFileSync(inRoot(page), "utf8").matchAll(/^```[jt]s\n(.*?)^```/gms)].map((found) => found[1]);

// What the manual's samples take for granted.
const given = `
declare const scene: import("three").Scene, camera: import("three").PerspectiveCamera, dt: number;
declare const mouseX: number, mouseY: number, stickHeld: boolean;
declare const hero: import("three").Object3D, guide: import("three").Object3D, door: import("three").Object3D;
`;

test("the packed package runs in an empty project, and the manual's samples have its types", (t) => {
  const cwd = scratch(t);
  const run = (program, ...words) => execFileSync(program, words, { cwd, encoding: "utf8" });
  const { packages } = JSON.parse(readFileSync(inRoot("bindings/web/package-lock.json")));
  const peers = ["three", "three-mesh-bvh", "@types/three"].map(
    (name) => `${name}@${packages[`node_modules/${name}`].version}`,
  );
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  run(
    "npm",
    "install",
    "--silent",
    "--prefer-offline",
    "--ignore-scripts",
    "--no-audit",
    process.env.AUTEUR_TARBALL,
    ...peers,
  );

  copyFileSync(inRoot("examples/three/first.js"), join(cwd, "first.js"));
  assert.match(run(process.execPath, "first.js"), /camera [1-9]\.\d m up, [1-9]\.\d m behind\n$/);

  const samples = samplesOf("docs/web.md");
  assert.deepEqual(samplesOf("bindings/web/README.md"), samples.slice(0, 1));
  writeFileSync(join(cwd, "manual.ts"), given + samples.join(""));
  const tsc = inRoot("bindings/web/node_modules/.bin/tsc");
  assert.equal(run(tsc, "--strict", "--noEmit", "--skipLibCheck", "--module", "nodenext", "manual.ts"), "");
});
