import { strToU8, zipSync } from "fflate";
import { CircleGeometry, Group, Mesh, MeshStandardMaterial } from "three";
import type { Island } from "../level/island";
import { palette } from "../level/palette";
import { seaLevel } from "../level/plan";
import { type Actor, Character } from "./actor";
import type { Session } from "./session";

const SEA_RADIUS = 300;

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
  const land = Object.assign(copy(solid), { userData: { playgroundCast: Object.fromEntries(cast) } });
  return (await new GLTFExporter().parseAsync([land, scenery], { binary: true })) as ArrayBuffer;
}

/** A zip of the level and the logs, and the commands that read them. */
export async function savePlay({ game, log }: Session): Promise<{ zip: Uint8Array<ArrayBuffer>; commands: string }> {
  const { island, file } = game.course;
  const tables = log.tables();
  const level = new Uint8Array((island ? await exportIsland(island, game.actors) : await file?.arrayBuffer()) ?? []);
  const levelName = new TextDecoder().decode(level.subarray(0, 4)) === "glTF" ? "level.glb" : "level.gltf";

  const input = `${levelName}${island ? " --ignore scenery" : ""}`;
  const logs = "--take objects.csv --subject hero --camera camera.csv --areas areas.csv --kinds kinds.csv";
  const commands = [
    `auteur film ${input} --take take.csv --events events.csv -o film.glb --report film.json`,
    `auteur film ${input} --take take.csv --subject hero -o follow.mp4`,
    ...("areas.csv" in tables ? [`auteur attention ${input} ${logs} -o records.csv`] : []),
  ].join("\n");

  const texts = Object.entries({ ...tables, "commands.txt": `${commands}\n` });
  const files = { [levelName]: level, ...Object.fromEntries(texts.map(([name, text]) => [name, strToU8(text)])) };
  return { zip: zipSync(files, { level: 1 }) as Uint8Array<ArrayBuffer>, commands };
}
