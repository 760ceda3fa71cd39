// A small level, take and events, written to the scratch folder, for `auteur film` and the page to read.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BoxGeometry } from "three";
import { scratch } from "./harness";

/** A name that would run if it were taken for markup. */
export const MARKUP = "<img src=x onerror=console.error(1)>";

export function write(name: string, content: string | Uint8Array): string {
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** A floor at y = 2, and a pillar. `uri` puts its shapes in another file. */
export function levelText(uri?: string): string {
  const corners = Buffer.from(new BoxGeometry().toNonIndexed().getAttribute("position").array.buffer);
  const { byteLength } = corners;
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, 1] }],
    nodes: [
      { name: MARKUP, mesh: 0, translation: [0, 1.5, 0], scale: [40, 1, 40] },
      { name: "pillar", mesh: 0, translation: [7, 4, 0], scale: [1, 4, 1] },
    ],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 36, type: "VEC3", min: [-0.5, -0.5, -0.5], max: [0.5, 0.5, 0.5] },
    ],
    bufferViews: [{ buffer: 0, byteLength }],
    buffers: [{ byteLength, uri: uri ?? `data:application/octet-stream;base64,${corners.toString("base64")}` }],
  });
}

/** A red box on one joint, which carries it 40 m in 10 s. */
export function skinnedText(): string {
  const corners = new BoxGeometry(0.5, 1.75, 0.5).translate(0, 0.875, 0).toNonIndexed().getAttribute("position").array;
  const weights = Float32Array.from({ length: 4 * 36 }, (_, index) => Number(index % 4 === 0));
  const arrays = [corners, new Uint8Array(4 * 36), weights, Float32Array.of(0, 10), Float32Array.of(0, 0, 0, 0, 0, 40)];
  return JSON.stringify({
    asset: { version: "2.0" },
    scenes: [{ nodes: [0, 1] }],
    nodes: [{ name: "runner", mesh: 0, skin: 0 }, { name: "hips" }],
    skins: [{ joints: [1] }],
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1], metallicFactor: 0 } }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2 }, material: 0 }] }],
    animations: [
      { samplers: [{ input: 3, output: 4 }], channels: [{ sampler: 0, target: { node: 1, path: "translation" } }] },
    ],
    accessors: [
      { count: 36, type: "VEC3", min: [-0.25, 0, -0.25], max: [0.25, 1.75, 0.25] },
      { count: 36, type: "VEC4", componentType: 5121 },
      { count: 36, type: "VEC4" },
      { count: 2, type: "SCALAR", min: [0], max: [10] },
      { count: 2, type: "VEC3" },
    ].map((accessor, bufferView) => ({ bufferView, componentType: 5126, ...accessor })),
    bufferViews: arrays.map(({ byteLength }, buffer) => ({ buffer, byteLength })),
    buffers: arrays.map(({ buffer, byteLength }) => ({
      byteLength,
      uri: `data:application/octet-stream;base64,${Buffer.from(buffer).toString("base64")}`,
    })),
  });
}

const places = Array.from({ length: 201 }, (_, row) => row / 10).flatMap((time) => [
  `${time},ann,0,2,0,90`,
  `${time},bob,2,2,0,-90`,
  `${time},${MARKUP},${time / 2 - 5},2,-6,90`,
]);
const events = ["1,4,say,ann,bob,0.9", "4,7,say,bob,ann,0.2", `9,12,shout,${MARKUP},ann,0.3`, "16,19,attack,bob,ann,1"];

export const level = write("studio.gltf", levelText());
export const take = write("studio.csv", ["time,actor,x,y,z,yaw", ...places].join("\n"));
export const story = write("story.csv", ["start,end,action,subject,targets,importance", ...events].join("\n"));
