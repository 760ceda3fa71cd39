// The files that a film carries in its extension AUTEUR_film. See docs/exports.md.
import { solid } from "auteur";
import { Mesh, type Object3D } from "three";
import type { GLTF, GLTFParser } from "three/addons/loaders/GLTFLoader.js";
import { Fields } from "./fields";
import { parseReport, type Report } from "./report";

const EXTENSION = "AUTEUR_film";
const VERSION = 1;

/** A mesh that the cameras met, with what it blocks. */
export interface Obstacle {
  mesh: Object3D;
  mask: number;
  moves: boolean;
}

/** What the editor needs to take up an edit. Each file is held as its text. */
export interface EditorInputs {
  take: string;
  events: string;
  style: string;
  aspect: number;
  seed: bigint;
  subject?: string;
  pace?: number;
  cameras: { name: string; track: string }[];
  level: Obstacle[];
}

/** A subtitle, on the take's clock. */
export interface Line {
  start: number;
  end: number;
  text: string;
}

export interface Carried {
  report: Report;
  edit?: string;
  inputs?: EditorInputs;
  lines: Line[];
}

async function textIn(parser: GLTFParser, fields: Fields, key: string): Promise<string> {
  const index = fields.number(key);
  if (!(parser.json as { bufferViews: unknown[] }).bufferViews[index]) fields.refuse(key, "a buffer view");
  return new TextDecoder().decode((await parser.getDependency("bufferView", index)) as ArrayBuffer);
}

/** three.js makes a mesh of each primitive, which is its node or else a child of it. */
function meshesByPlace({ parser, scene }: GLTF): Map<string, Object3D> {
  const meshes = new Map<string, Object3D>();
  const sourceOf = (object: Object3D | null) =>
    (object && (parser.associations.get(object) as { nodes?: number; primitives?: number } | undefined)) ?? {};
  scene.traverse((mesh) => {
    if (!(mesh instanceof Mesh)) return;
    let node: Object3D | null = mesh;
    while (node && sourceOf(node).nodes === undefined) node = node.parent;
    const ordinal = node === mesh ? 0 : mesh.parent?.children.indexOf(mesh);
    meshes.set(`${sourceOf(node).nodes} ${sourceOf(mesh).primitives ?? ordinal}`, mesh);
  });
  return meshes;
}

/** A floor that the command laid under the actors is in no node, so it is put in the scene here. */
async function levelOf(gltf: GLTF, inputs: Fields): Promise<Obstacle[]> {
  const meshes = meshesByPlace(gltf);
  const level = inputs.list("level").map((entry) => ({
    mesh:
      meshes.get(`${entry.number("node")} ${entry.number("primitive")}`) ?? entry.refuse("node", "a node with a mesh"),
    mask: entry.number("mask"),
    moves: entry.has("moves"),
  }));
  if (!inputs.has("floor")) return level;
  const floor = (await gltf.parser.getDependency("mesh", inputs.number("floor"))) as Object3D;
  floor.receiveShadow = true;
  gltf.scene.add(floor);
  return [...level, { mesh: floor, mask: solid, moves: false }];
}

async function inputsOf(gltf: GLTF, inputs: Fields): Promise<EditorInputs> {
  const text = (key: string, fields = inputs) => textIn(gltf.parser, fields, key);
  const cameras = inputs
    .list("cameras")
    .map(async (one) => ({ name: one.text("name"), track: await text("track", one) }));
  return {
    cameras: await Promise.all(cameras),
    take: await text("take"),
    events: await text("events"),
    style: await text("style"),
    aspect: inputs.number("aspect"),
    seed: BigInt(inputs.text("seed")),
    subject: inputs.has("subject") ? inputs.text("subject") : undefined,
    pace: inputs.has("pace") ? inputs.number("pace") : undefined,
    level: await levelOf(gltf, inputs),
  };
}

/** A film of release 1.0 carries nothing. Throws the cause, if what a film carries cannot be read. */
export async function carriedBy(gltf: GLTF): Promise<Carried | undefined> {
  const extensions = new Fields(gltf.parser.json).object("extensions");
  if (!extensions.has(EXTENSION)) return undefined;
  const files = extensions.object(EXTENSION);
  if (files.number("version") > VERSION) throw new Error("it is from a later release of Auteur");
  return {
    report: parseReport(await textIn(gltf.parser, files, "report")),
    edit: files.has("edit") ? await textIn(gltf.parser, files, "edit") : undefined,
    inputs: files.has("inputs") ? await inputsOf(gltf, files.object("inputs")) : undefined,
    lines: (files.has("lines") ? files.list("lines") : []).map((line) => ({
      start: line.signed("start"),
      end: line.signed("end"),
      text: line.text("text"),
    })),
  };
}
