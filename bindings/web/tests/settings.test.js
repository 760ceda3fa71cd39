import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as auteur from "auteur";
import { set } from "./set.js";
import { inRoot } from "./support.js";

await auteur.load();

/** A value that is not the default, and that keeps each least below its greatest. */
function otherValue({ type, min, max, defaultValue, choices }) {
  if (type !== "number") return type === "flag" ? !defaultValue : choices[(defaultValue + 1) % choices.length];
  const step = Math.min(0.125, (max - min) / 16);
  return defaultValue + (defaultValue + step <= max ? step : -step);
}

test("every row of the table has a type, and survives TOML", () => {
  const declared = readFileSync(inRoot("bindings/web/dist/generated/types.d.ts"), "utf8");
  assert.ok(auteur.settings().length > 0);
  for (const row of auteur.settings()) {
    const style = new auteur.Style();
    assert.ok(declared.includes(`"${row.name}":`) && style.getSetting(row.name) === row.defaultValue, row.name);
    style.set(row.name, otherValue(row));
    assert.throws(() => style.setSetting(row.name, row.min - 1), { code: "badValue", message: / must be / });
    assert.equal(new auteur.Style(style.write()).get(row.name), otherValue(row));
  }
});

test("a refusal gives the range or the name that was meant, and changes nothing", () => {
  const style = new auteur.Style();
  assert.throws(() => style.set("orbit.distance", 1e9), /from 0\.1 to 1000 m/);
  assert.throws(() => style.set("orbit.distanse", 5), /'orbit\.distance'/);
  assert.throws(() => style.set("orbit.inherit", "all"), /none/);
  assert.throws(() => style.set("orbit.recentre", 0), /true or false/);
  assert.equal(style.write(), new auteur.Style().write());
});

test("a style's numbers are read exactly, and one that is too large is refused", () => {
  for (const text of ["0.1", "+1_2.5", "25e-1", "0.30000000000000004"]) {
    const style = new auteur.Style(`orbit.distance = ${text}`);
    assert.equal(style.get("orbit.distance"), Number(text.replace("_", "")));
  }
  assert.throws(() => new auteur.Style("orbit.distance = 1e999"), /:1: .*'1e999' could not be interpreted/);
});

test("a running director takes a new style without a cut", () => {
  const { stage, ann, film } = set();
  const orbit = new auteur.OrbitDirector(ann);
  film(orbit, 1);
  orbit.setStyle(new auteur.Style("orbit.distance = 7"));
  assert.equal(film(orbit).cut, "none");
  film(orbit, 3);
  assert.ok(Math.abs(orbit.distance(stage) - 7) < 0.01);
});
