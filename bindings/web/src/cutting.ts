// The directors that choose what is on air.
import { Director } from "./director.js";
import { integerOf, numberOf, seedOf } from "./fields.js";
import { Handle } from "./handle.js";
import { c, check, checkedWord, result, status } from "./runtime.js";
import { styleOf, type Style } from "./style.js";

/** Cuts a film as the story happens, from the events on the Stage. `View.why` explains each shot. */
export class LiveDirector extends Director {
  constructor(style?: Style, seed: number | bigint = 0) {
    super(() => {
      c.auteur_live_create(status, styleOf(style), seedOf(seed), result);
    });
  }
}

/** Puts one of several directors on air: that of the highest priority or, among equals, the last to be given it. */
export class Switcher extends Director {
  readonly #feeds = new Map<number, Director>();

  constructor() {
    super(() => {
      c.auteur_switcher_create(status, result);
    });
  }

  /** `blend` is the seconds that it takes to come on air, from 0.1 to 60, or 0 for a cut. */
  add(director: Director, priority = 0, blend = 1): void {
    c.auteur_switcher_add(
      status,
      this.edited,
      Handle.of(director, "director"),
      integerOf(priority, "the priority"),
      numberOf(blend, "the blend"),
    );
    check();
    this.#feeds.set(director.address, director);
  }

  remove(director: Director): void {
    const feed = this.#find(director);
    c.auteur_switcher_remove(status, this.edited, feed);
    check();
    this.#feeds.delete(feed);
  }

  setPriority(director: Director, priority: number): void {
    c.auteur_switcher_set_priority(status, this.edited, this.#find(director), integerOf(priority, "the priority"));
    check();
  }

  setBlend(director: Director, blend: number): void {
    c.auteur_switcher_set_blend(status, this.edited, this.#find(director), numberOf(blend, "the blend"));
    check();
  }

  /** Whose shot the next update films. Null if there is nobody, and the update is then refused. */
  onAir(): Director | null {
    c.auteur_switcher_on_air(status, this.address, result);
    return this.#feeds.get(checkedWord()) ?? null;
  }

  // A feed that was disposed of is still held here, and can still be taken off air.
  #find(director: Director): number {
    for (const [address, feed] of this.#feeds) if (feed === director) return address;
    return Handle.of(director, "director");
  }
}
