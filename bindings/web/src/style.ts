import { lensStruct, type Lens } from "./goals.js";
import { Handle } from "./handle.js";
import { c, cause, errorCapacity, result, slot, status, withText } from "./runtime.js";

function readInto(handle: Handle, call: "auteur_style_read" | "auteur_model_read", text: string, name: string): void {
  withText(name, "the name", (title) => {
    withText(text, name, (start, length) => {
      c[call](status, handle.edited, start, length, title, cause, errorCapacity);
    });
  });
}

/** Everything that a designer tunes. A director copies what it needs of it. */
export class Style extends Handle {
  /** The default style, with `toml` read over it. */
  constructor(toml?: string, name?: string) {
    super("style", () => {
      c.auteur_style_create(status, result);
    });
    if (toml !== undefined) this.read(toml, name);
  }

  /** Reads TOML such as "follow.distance = 6" over what it holds. An error gives `name`, the line and the cause. */
  read(toml: string, name = "style"): void {
    readInto(this, "auteur_style_read", toml, name);
  }

  lens(): Lens {
    c.auteur_style_lens(status, this.address, lensStruct.start(slot));
    return lensStruct.read(slot);
  }
}

/** What `auteur learn` found, for an AdaptiveDirector. */
export class PlayerModel extends Handle {
  constructor(text?: string, name?: string) {
    super("model", () => {
      c.auteur_model_create(status, result);
    });
    if (text !== undefined) this.read(text, name);
  }

  /** An error gives `name`, the line and the cause. */
  read(text: string, name = "model"): void {
    readInto(this, "auteur_model_read", text, name);
  }
}

/** @internal */
export const styleOf = (style: Style | undefined): number => (style === undefined ? 0 : Handle.of(style, "style"));
