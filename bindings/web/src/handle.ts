import { AuteurError } from "./error.js";
import { c, calling } from "./runtime.js";

type Kind = "stage" | "style" | "model" | "director" | "camera" | "take" | "editor" | "edit";

/** Leads a callback from an address to its object. A disposed director stays, since its holder may still call it. */
const living = new Map<number, WeakRef<Handle>>();

const forgotten = new FinalizationRegistry<() => void>((destroy) => destroy());

// Apart from the class, so that the closure holds nothing of the object that it is to outlive.
const destroyer = (kind: Kind, address: number) => () => {
  if (kind !== "director" || !living.get(address)?.deref()) living.delete(address);
  c[`auteur_${kind}_destroy`](address);
};

/** @internal */
export const objectOf = (address: number): Handle | undefined => living.get(address)?.deref();

/** Something in the runtime's memory. Dispose of it when you are done, or the garbage collector will, in its own time. */
export abstract class Handle {
  #address = 0;
  #kind: Kind = "stage";
  /** The directors that this one holds, disposed of or not, with their addresses. */
  readonly #held = new Map<Handle, number>();

  get disposed(): boolean {
    return this.#address === 0;
  }

  /** In any order, and any number of times. A director that another holds works on for that one. */
  dispose(): void {
    if (calling.depth > 0 && !this.disposed) throw new AuteurError("busy", "a callback cannot dispose of anything");
    this.#destroy();
  }

  /** @internal */
  get address(): number {
    if (this.#address === 0) throw new AuteurError("disposed", `the ${this.#kind} has been disposed of`);
    return this.#address;
  }

  /** @internal The address of an argument, which untyped code may get wrong. `holder` may use one that is disposed of. */
  static of(handle: Handle, kind: Kind, holder?: Handle): number {
    if (!(handle instanceof Handle) || handle.#kind !== kind)
      throw new AuteurError("badValue", `expected ${kind.startsWith("e") ? "an" : "a"} ${kind}`);
    return (holder && holder.#held.get(handle)) ?? handle.address;
  }

  /** @internal A subclass's object replaces the one that its base class made. */
  protected own(kind: Kind, address: number): void {
    this.#destroy();
    [this.#kind, this.#address] = [kind, address];
    living.set(address, new WeakRef(this));
    forgotten.register(this, destroyer(kind, address), this);
  }

  /** @internal Lets a held director's own callback use it, even if it has been disposed of. Gives what to swap back. */
  swap(address: number): number {
    const former = this.#address;
    this.#address = address;
    return former;
  }

  /** @internal */
  protected hold(director: Handle): void {
    this.#held.set(director, director.address);
  }

  /** @internal */
  protected letGo(director: Handle): void {
    this.#held.delete(director);
  }

  /** @internal */
  protected heldAt(address: number): Handle | null {
    return [...this.#held].find(([, at]) => at === address)?.[0] ?? null;
  }

  #destroy(): void {
    if (!this.disposed) destroyer(this.#kind, this.#address)();
    forgotten.unregister(this);
    this.#address = 0;
  }
}
