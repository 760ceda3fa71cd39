// Runs every file of tests in one process, so that they share one browser.
import { readdirSync } from "node:fs";

const files = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".test.ts"));
await Promise.all(files.map((name) => import(`./${name}`)));
