import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { load, Stage, version } from "auteur";
import { inRoot } from "./support.js";

const bytes = readFileSync(inRoot("bindings/web/dist/auteur.wasm"));

test("nothing works until a load has, and a load that failed may be tried again", async () => {
  assert.throws(() => new Stage(), { code: "notLoaded", message: /await load\(\)/ });
  await assert.rejects(load(new URL("absent.wasm", import.meta.url)), { code: "notLoaded", message: /absent\.wasm/ });
  await assert.rejects(load(bytes.subarray(0, 5000)), { code: "notLoaded" });
  await load(bytes);
  assert.equal(version(), JSON.parse(readFileSync(inRoot("bindings/web/package.json"))).version);
});

test("the module is under 500 KB gzipped", () => {
  assert.ok(gzipSync(bytes).length < 500_000);
});

test("the module links no C++ streams, whose locales read the environment and add to the download", () => {
  const names = WebAssembly.Module.imports(new WebAssembly.Module(bytes)).map(({ name }) => name);
  assert.ok(names.includes("raycast") && !names.includes("environ_get"));
});
