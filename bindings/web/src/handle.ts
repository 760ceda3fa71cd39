import { requireIdle } from "./callbacks.js";
import { AuteurError } from "./error.js";
import { c, checkedWord, requireLoaded } from "./runtime.js";

type Kind = "stage" | "style" | "model" | "director" | "camera";

const forgotten = new FinalizationRegistry<() => void>((destroy) => {
  destroy();
});

// Apart from the constructor, so that the closure holds nothing of the object that it is to outlive.
const destroyer = (kind: Kind, address: number) => () => {
  c[`auteur_${kind}_destroy`](address);
};

/** Something in the runtime's memory. Dispose of it when you are done, or the garbage collector will, in its own time. */
export abstract class Handle {
  #address: number;
  readonly #kind: Kind;

  /** @internal `create` leaves the new address in `result`. */
  protected constructor(kind: Kind, create: () => void) {
    requireLoaded();
    create();
    this.#kind = kind;
    this.#address = checkedWord();
    forgotten.register(this, destroyer(kind, this.#address), this);
  }

  get disposed(): boolean {
    return this.#address === 0;
  }

  /** In any order, and any number of times. A director that another holds works on for that one. */
  dispose(): void {
    if (this.disposed) return;
    destroyer(this.#kind, this.edited)();
    forgotten.unregister(this);
    this.#address = 0;
  }

  /** @internal The address, for a call that only reads. */
  get address(): number {
    if (this.#address === 0) throw new AuteurError("disposed", `the ${this.#kind} has been disposed of`);
    return this.#address;
  }

  /** @internal The address, for a call that changes it. */
  get edited(): number {
    requireIdle();
    return this.address;
  }

  /** @internal The address of an argument. Untyped code may pass anything, and C would follow it. */
  static of(handle: Handle | undefined, kind: Kind): number {
    if (!(handle instanceof Handle) || handle.#kind !== kind) throw new AuteurError("badValue", `expected a ${kind}`);
    return handle.address;
  }
}
