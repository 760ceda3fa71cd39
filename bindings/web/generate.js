// Reads auteur.h, and writes what must agree with it: src/abi.ts, the linker's exports, and a C file in which
// the compiler confirms each offset and constant.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

const build = process.argv[2];
const header = readFileSync(new URL("../../include/auteur/auteur.h", import.meta.url), "utf8").replace(
  /\/\*.*?\*\//gs,
  "",
);
const camel = (name) => name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const checks = [];

const constants = {};
for (const [, list] of header.matchAll(/enum \{(.*?)\}/gs)) {
  let next = 0;
  for (const [, name, given] of list.matchAll(/AUTEUR_(\w+)(?: = (-?\d+))?/g)) {
    constants[name] = given === undefined ? next : Number(given);
    next = constants[name] + 1;
    checks.push(`AUTEUR_${name} == ${constants[name]}`);
  }
}

const scalar = (size) => ({ size, align: size });
const types = { char: scalar(1), float: scalar(4), int32_t: scalar(4), uint32_t: scalar(4), double: scalar(8) };
const wide = /^(uint64_t|auteur_\w+_id)$/;
const roundUp = (value, step) => Math.ceil(value / step) * step;
const layouts = {};
for (const [, struct, body] of header.matchAll(/typedef struct (\w+) \{(.*?)\}/gs)) {
  const offsets = {};
  let [end, align] = [0, 1];
  for (const line of body.split(";").filter((text) => text.trim())) {
    const callback = /\(\*(\w+)\)/.exec(line);
    const [, type, names] = callback ? [line, "*", callback[1]] : /^\s*((?:const )?\S+) (.*)$/s.exec(line);
    const shape = type.endsWith("*") ? scalar(4) : wide.test(type) ? scalar(8) : types[type];
    for (const [, name, count = "1"] of names.matchAll(/(\w+)(?:\[(?:AUTEUR_)?(\w+)\])?/g)) {
      offsets[camel(name)] = roundUp(end, shape.align);
      end = offsets[camel(name)] + shape.size * (constants[count] ?? Number(count));
      checks.push(`offsetof(${struct}, ${name}) == ${offsets[camel(name)]}`);
    }
    align = Math.max(align, shape.align);
  }
  types[struct] = { size: roundUp(end, align), align };
  layouts[camel(struct.replace("auteur_", ""))] = { ...offsets, sizeof: types[struct].size };
  checks.push(`sizeof(${struct}) == ${types[struct].size}`);
}

// A status is returned through an address that comes before the other arguments.
const calls = [...header.matchAll(/^AUTEUR_API (.+?) (auteur_\w+)\((.*?)\);/gms)].map(([, result, name, list]) => {
  const parameters = [...list.matchAll(/(\S+) (\w+)(?:,|$)/g)].map(
    ([, type, word]) => `${word}: ${wide.test(type) ? "bigint" : "number"}`,
  );
  if (result === "auteur_status") parameters.unshift("status: number");
  return { name, type: `(${parameters.join(", ")}) => ${result.endsWith("*") ? "number" : "void"}` };
});

/** Leaves an unchanged file alone, so that nothing is rebuilt. */
function save(path, lines) {
  const text = lines.join("\n") + "\n";
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

mkdirSync(build, { recursive: true });
save(new URL("src/abi.ts", import.meta.url), [
  "// Written by generate.js from auteur.h.",
  `export const constants = ${JSON.stringify(constants)} as const;`,
  ...Object.entries(layouts).map(([name, layout]) => `export const ${name} = ${JSON.stringify(layout)} as const;`),
  "export interface Calls {",
  ...calls.map(({ name, type }) => `  ${name}: ${type};`),
  "}",
]);
const bridge = ["malloc", "free", "bridge_world", "bridge_line"];
save(
  `${build}/exports.txt`,
  [...bridge, ...calls.map(({ name }) => name)].map((name) => `_${name}`),
);
save(`${build}/layout.c`, ["#include <auteur/auteur.h>", ...checks.map((check) => `_Static_assert(${check}, "");`)]);
