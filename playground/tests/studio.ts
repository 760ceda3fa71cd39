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

const places = Array.from({ length: 201 }, (_, row) => row / 10).flatMap((time) => [
  `${time},ann,0,2,0,90`,
  `${time},bob,2,2,0,-90`,
  `${time},${MARKUP},${time / 2 - 5},2,-6,90`,
]);
const events = ["1,4,say,ann,bob,0.9", "4,7,say,bob,ann,0.2", `9,12,shout,${MARKUP},ann,0.3`, "16,19,attack,bob,ann,1"];

export const level = write("studio.gltf", levelText());
export const take = write("studio.csv", ["time,actor,x,y,z,yaw", ...places].join("\n"));
export const story = write("story.csv", ["start,end,action,subject,targets,importance", ...events].join("\n"));
