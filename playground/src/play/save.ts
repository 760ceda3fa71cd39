import { strToU8, zipSync } from "fflate";
import {
  BufferGeometry,
  CircleGeometry,
  Color,
  Float32BufferAttribute,
  Group,
  Mesh,
  MeshStandardMaterial,
} from "three";
import type { Island } from "../level/island";
import { palette } from "../level/palette";
import { seaLevel } from "../level/plan";
import { type Actor, Character } from "./actor";
import type { Session } from "./session";

const SEA_RADIUS = 300;
/** The steps of red, green and blue by which triangles are sorted into materials. */
const SHADES = 5;

/**
 * The command's previews draw base colours and not vertex colours. So this gives triangles of like colour a material
 * of about that colour, and leaves only the difference in their vertices.
 */
function withBaseColours({ geometry, name }: Mesh): Group {
  const [points, colours] = [geometry.getAttribute("position"), geometry.getAttribute("color")];
  const colourAt = (corner: number) => new Color().fromBufferAttribute(colours, corner);
  const shades = new Map<string, number[]>();
  for (let first = 0; first < points.count; first += 3) {
    const shade = colourAt(first)
      .convertLinearToSRGB()
      .toArray()
      .map((part) => Math.round(SHADES * part))
      .join();
    const corners = shades.get(shade) ?? [];
    shades.set(shade, corners);
    corners.push(first, first + 1, first + 2);
  }
  const meshes = [...shades.values()].map((corners) => {
    const base = [0, 1, 2].map((part) =>
      corners.reduce((most, at) => Math.max(most, colours.getComponent(at, part)), 1e-3),
    );
    const places = corners.flatMap((at) => [points.getX(at), points.getY(at), points.getZ(at)]);
    const tints = corners.flatMap((at) => base.map((most, part) => colours.getComponent(at, part) / most));
    const shape = new BufferGeometry()
      .setAttribute("position", new Float32BufferAttribute(places, 3))
      .setAttribute("color", new Float32BufferAttribute(tints, 3));
    shape.computeVertexNormals();
    const color = new Color().fromArray(base.map((most) => Math.min(most, 1)));
    return new Mesh(shape, new MeshStandardMaterial({ color, vertexColors: true }));
  });
  return Object.assign(new Group().add(...meshes), { name });
}

/**
 * As a .glb. What does not stop a camera is under the node `scenery`, since glTF cannot say so.
 * Its extras give the species of each character, for Watch.
 * The door is left out: a level for `auteur film` stands still, and the hero goes through.
 */
export async function exportIsland({ solid, foliage, trim }: Island, actors: readonly Actor[]): Promise<ArrayBuffer> {
  const { GLTFExporter } = await import("three/addons/exporters/GLTFExporter.js");
  const paint = new MeshStandardMaterial({ vertexColors: true });
  const copy = ({ geometry, name }: Mesh) => Object.assign(new Mesh(geometry, paint), { name });
  const water = new CircleGeometry(SEA_RADIUS).rotateX(-Math.PI / 2).translate(0, seaLevel, 0);
  const sea = new Mesh(water, new MeshStandardMaterial({ color: palette.deep }));
  const scenery = Object.assign(new Group().add(copy(foliage), copy(trim), sea), { name: "scenery" });
  const cast = actors.flatMap((actor) => (actor instanceof Character ? [[actor.name, actor.species] as const] : []));
  const land = Object.assign(withBaseColours(solid), { userData: { playgroundCast: Object.fromEntries(cast) } });
  return (await new GLTFExporter().parseAsync([land, scenery], { binary: true })) as ArrayBuffer;
}

/** It is run one folder up from the plays, each of which has its own folder. */
export const LEARN_COMMAND = "auteur learn */records.csv -o model.toml";

/** A zip of the level and the logs, and the commands that read them. */
export async function savePlay({ game, log }: Session): Promise<{ zip: Uint8Array<ArrayBuffer>; commands: string }> {
  const { island, file } = game.course;
  const tables = log.tables();
  const level = new Uint8Array((island ? await exportIsland(island, game.actors) : await file?.arrayBuffer()) ?? []);
  const levelName = new TextDecoder().decode(level.subarray(0, 4)) === "glTF" ? "level.glb" : "level.gltf";

  const input = `${levelName}${island ? " --ignore scenery" : ""}`;
  const logs = "--take objects.csv --subject hero --camera camera.csv --areas areas.csv --kinds kinds.csv";
  const commands = [
    `auteur film ${input} --take take.csv --events events.csv -o film.glb -o sheet.png --report film.json`,
    `auteur film ${input} --take take.csv --subject hero --fps 30 -o follow.mp4`,
    ...("areas.csv" in tables ? [`auteur attention ${input} ${logs} -o records.csv`] : []),
  ].join("\n");

  const texts = Object.entries({ ...tables, "commands.txt": `${commands}\n` });
  const files = { [levelName]: level, ...Object.fromEntries(texts.map(([name, text]) => [name, strToU8(text)])) };
  return { zip: zipSync(files, { level: 1 }) as Uint8Array<ArrayBuffer>, commands };
}
