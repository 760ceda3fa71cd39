import { isNamedAs, type Kind, kindOf, namedAs } from "./kinds";
import type { Tab } from "./mode";

/** The tabs that take each kind of file. */
const TAKERS: Record<Kind, Tab[]> = {
  level: ["play", "compose"],
  style: ["play", "compose"],
  model: ["play"],
  film: ["watch"],
  report: ["watch"],
  edit: ["watch"],
  json: ["watch"],
  scene: ["play", "compose", "watch"],
};

/** What to do with a file that no tab takes, by its name. */
const ADVICE: [RegExp, string][] = [
  [/\.(srt|vtt)$/i, "Film a scene with auteur film scene.glb --events lines.srt -o film.glb, and open the film."],
  [/\.(csv|tsv)$/i, "Film a take with auteur film level.glb --take take.csv -o film.glb, and open the film."],
  [/\.(zip|7z|rar|tar|t?gz)$/i, "Unpack it, and open the files inside."],
  [/\.(png|jpe?g|webp|gif|ktx2|bin)$/i, "A level's images and shapes must be inside it: export it as one .glb."],
  [/\.(fbx|obj|dae|ply|stl|blend|usd[acz]?)$/i, "Export the level as one .glb, and open that."],
  [/\.(mp4|mov|webm|otio|edl)$/i, "Write the film with auteur film -o film.glb, and open that."],
  [/\.json$/i, "It is not a film's whole report. Write one with auteur film --report."],
];
const GENERAL_ADVICE = "Open a level or a film (.glb), a style or a learned model (.toml), a report or an edit.";
const UNREADABLE = "If it is a folder, open the files inside.";
const MOST_NAMED = 4;

export interface Sorted {
  /** The files for each tab, in the order in which to visit them. The page stays on the last. */
  parcels: [Tab, File[]][];
  /** Messages that name the files which belong nowhere, and say what to do. */
  refusals: string[];
}

export function namesOf(files: File[]): string {
  const names = files.map(({ name }) => name);
  if (names.length > MOST_NAMED) names.splice(MOST_NAMED - 1, Infinity, `${names.length - MOST_NAMED + 1} more`);
  return new Intl.ListFormat("en-GB").format(names);
}

function add<Key>(groups: Map<Key, File[]>, key: Key, file: File): void {
  groups.set(key, [...(groups.get(key) ?? []), file]);
}

/** `recent` is every tab, the open one first. A file that several tabs take goes to the one that was open last. */
export async function sortFiles(files: File[], recent: Tab[]): Promise<Sorted> {
  const parcels = new Map<Tab, File[]>();
  const strays = new Map<string, File[]>();
  for (const file of files) {
    try {
      const kind = await kindOf(file);
      // Unknown JSON may be a damaged report, but that is no reason to leave the open tab.
      const tabs = kind === "json" ? recent.slice(0, 1) : recent;
      const tab = kind && tabs.find((tab) => TAKERS[kind].includes(tab));
      if (tab) add(parcels, tab, namedAs(kind, file));
      else add(strays, ADVICE.find(([ending]) => ending.test(file.name))?.[1] ?? GENERAL_ADVICE, file);
    } catch {
      add(strays, UNREADABLE, file);
    }
  }
  return {
    parcels: [...parcels].sort(([a], [b]) => recent.indexOf(b) - recent.indexOf(a)),
    refusals: [...strays].map(([advice, files]) => `Cannot use ${namesOf(files)}. ${advice}`),
  };
}

/** Each file is opened alone, so that a bad one stops no other, but reports and edits go with the last film. */
export function batchesOf(parcel: File[]): File[][] {
  const papers = parcel.filter((file) => isNamedAs("report", file) || isNamedAs("edit", file));
  const batches = parcel.filter((file) => !papers.includes(file)).map((file) => [file]);
  return [...batches.slice(0, -1), [...(batches.at(-1) ?? []), ...papers]];
}
