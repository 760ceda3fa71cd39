import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const dt = 1 / 60;
export const at = (x, y, z) => ({ x, y, z });
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);
export const inRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** A folder that is removed when the test ends. */
export function scratch(t) {
  const folder = mkdtempSync(join(tmpdir(), "auteur-web-"));
  t.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Seeded numbers from -1 to 1. */
export function randomFrom(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) / 2 ** 31;
}
