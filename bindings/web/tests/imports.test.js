import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { inRoot } from "./support.js";

test("no module imports itself by way of others, even for a type", () => {
  const folder = inRoot("bindings/web/src");
  const modules = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"));
  const importsOf = (name) =>
    ts
      .preProcessFile(readFileSync(join(folder, name), "utf8"))
      .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
      .map(({ fileName }) => join(dirname(name), fileName.replace(/\.js$/, ".ts")));
  const cleared = new Set();
  const visit = (name, path) => {
    assert.ok(!path.includes(name), [...path, name].join(" imports "));
    if (!cleared.has(name)) for (const next of importsOf(name)) visit(next, [...path, name]);
    cleared.add(name);
  };
  for (const name of modules) visit(name, []);
  assert.ok(importsOf("index.ts").includes("generated/classes.ts"));
});
