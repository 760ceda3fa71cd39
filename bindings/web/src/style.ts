import { flagOf } from "./fields.js";
import * as generated from "./generated/classes.js";
import type { Setting, Settings } from "./generated/types.js";

let table: Map<string, Setting> | undefined;

function settingsByName(): Map<string, Setting> {
  const rows = () => Array.from({ length: generated.settingCount() }, (_, index) => generated.settingAt(index));
  return (table ??= new Map(rows().map((row) => [row.name, row])));
}

/** Every setting of a style, with those of one table next to each other. */
export function settings(): Setting[] {
  return structuredClone([...settingsByName().values()]);
}

/** Everything that a designer tunes. A director copies what it needs of a style. */
export class Style extends generated.Style {
  /** The default style, with `toml` read over it. */
  constructor(toml?: string, name?: string) {
    super();
    if (toml !== undefined) this.read(toml, name);
  }

  /** A setting's value: a number, a boolean, or one of the words that a style file takes. */
  get<Name extends keyof Settings>(name: Name): Settings[Name] {
    const value = this.getSetting(name);
    const row = settingsByName().get(name);
    return (row?.type === "flag" ? value !== 0 : (row?.choices[value] ?? value)) as Settings[Name];
  }

  /** Changes a setting. An unknown name, or a value out of range, is refused with the range and changes nothing. */
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    const type = settingsByName().get(name)?.type;
    if (type === "choice") this.setChoice(name, value as string);
    else this.setSetting(name, type === "flag" ? flagOf(value as boolean, name) : (value as number));
  }
}

/** What `auteur learn` found, for an AdaptiveDirector. */
export class PlayerModel extends generated.PlayerModel {
  constructor(text?: string, name?: string) {
    super();
    if (text !== undefined) this.read(text, name);
  }
}
