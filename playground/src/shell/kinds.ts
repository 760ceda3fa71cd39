/** The node that `auteur film` adds to a scene. See docs/exports.md. */
export const FILM_CAMERA = "Auteur camera";

/** What a file holds. A `scene` is too damaged to tell whether it is a level or a film, and `json` is no known kind. */
export type Kind = "level" | "film" | "scene" | "report" | "json" | "edit" | "style" | "model";

/** A .glb gives the length of its JSON at byte 12, and the JSON begins at byte 20. */
const [JSON_LENGTH_AT, JSON_AT] = [12, 20];
const HEAD_BYTES = 4096;

/** Only a learned model has this key. */
export function isModel(toml: string): boolean {
  return /^\s*statistics\s*=/m.test(toml);
}

function objectIn(text: string): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(text)) as Record<string, unknown>;
  } catch {
    return undefined;
  }
}

function kindOfScene(gltf: Record<string, unknown> | undefined): Kind {
  if (!gltf) return "scene";
  const nodes = (Array.isArray(gltf.nodes) ? gltf.nodes : []) as ({ name?: unknown } | null)[];
  return nodes.some((node) => node?.name === FILM_CAMERA) ? "film" : "level";
}

async function kindByContent(file: File): Promise<Kind | undefined> {
  const bytes = await file.slice(0, HEAD_BYTES).arrayBuffer();
  const head = new TextDecoder().decode(bytes);
  if (head.startsWith("glTF") && bytes.byteLength >= JSON_AT) {
    const length = new DataView(bytes).getUint32(JSON_LENGTH_AT, true);
    return kindOfScene(objectIn(await file.slice(JSON_AT, JSON_AT + length).text()));
  }
  if (head.trimStart().startsWith("{")) {
    const json = objectIn(await file.text()) ?? {};
    if ("asset" in json) return kindOfScene(json);
    return "shots" in json && "fps" in json ? "report" : undefined;
  }
  // Each of the TOML files has a key near its top. No table, video or archive is read whole.
  if (!/^\s*[\w.]+\s*=/m.test(head) || head.includes("\0")) return undefined;
  const toml = await file.text();
  if (/^\s*\[\[\s*shot\s*\]\]/m.test(toml)) return "edit";
  if (isModel(toml)) return "model";
  return /^\s*\[(follow|orbit|lens|motion|live|replay)[\].]/m.test(toml) ? "style" : undefined;
}

/** The endings by which the modes know each kind, the usual one first. */
const ENDINGS: Record<Kind, string[]> = {
  scene: [".glb", ".gltf"],
  level: [".glb", ".gltf"],
  film: [".glb", ".gltf"],
  json: [".json"],
  report: [".json"],
  edit: [".edit"],
  style: [".toml"],
  model: [".toml"],
};

export function isNamedAs(kind: Kind, { name }: File): boolean {
  return ENDINGS[kind].some((ending) => name.toLowerCase().endsWith(ending));
}

/** Where the content does not tell, the name does, so that a damaged file reaches the reader that can say what is wrong. */
export async function kindOf(file: File): Promise<Kind | undefined> {
  const byName = (["scene", "json", "edit", "style"] as const).find((kind) => isNamedAs(kind, file));
  return (await kindByContent(file)) ?? byName;
}

/** The file, with its kind's ending added to its name if it has none of them. */
export function namedAs(kind: Kind, file: File): File {
  return isNamedAs(kind, file) ? file : new File([file], `${file.name}${ENDINGS[kind][0]}`);
}
