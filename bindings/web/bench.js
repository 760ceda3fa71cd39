// The cost of a frame in WebAssembly beside the native one. Both take the world's answers from a tape.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import * as auteur from "auteur";
import { frames, walk, yard } from "../parity/walk.js";

const [rounds, walks] = [9, 100];
const native = process.argv[2];

await auteur.load();
const tape = [];
const keep = (answer) => tape[tape.push(answer) - 1];
const taping = {
  blocked: (from, to) => keep(yard.blocked(from, to)),
  raycast: (from, direction, length) => keep(yard.raycast(from, direction, length)),
  overlaps: (centre, radius) => keep(yard.overlaps(centre, radius)),
};
walk(auteur, taping, () => undefined);

let next = 0;
const answer = () => tape[next++];
const taped = { blocked: answer, raycast: answer, overlaps: answer };

function timedWalk() {
  let [began, ended] = [0, 0];
  next = 0;
  walk(auteur, taped, (_, frame) => {
    if (frame === 0) began = performance.now();
    if (frame === frames - 1) ended = performance.now();
  });
  if (next !== tape.length) throw new Error("the walk left its tape");
  return (ended - began) / 1000;
}

let [web, c] = [Infinity, Infinity];
for (let round = 0; round < rounds; ++round) {
  c = Math.min(c, Number(execFileSync(native)));
  for (let run = 0; run < walks; ++run) web = Math.min(web, timedWalk());
}
const micros = (seconds) => ((1e6 * seconds) / (frames - 1)).toFixed(2);
const bytes = readFileSync(new URL("dist/auteur.wasm", import.meta.url));
console.log(`WebAssembly ${micros(web)} µs a frame, native ${micros(c)} µs, ratio ${(web / c).toFixed(2)}`);
console.log(`${(tape.length / frames).toFixed(1)} queries a frame, under Node.js ${process.versions.node}`);
console.log(
  `auteur.wasm is ${Math.round(bytes.length / 1000)} KB, or ${Math.round(gzipSync(bytes).length / 1000)} KB gzipped`,
);
