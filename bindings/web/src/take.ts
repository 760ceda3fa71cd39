import { lend, lendText } from "./fields.js";
import { Take as TakeCalls } from "./generated/classes.js";
import type { ActorId } from "./generated/types.js";
import { c, cause, check, errorCapacity, status } from "./runtime.js";

/** What a stage held over time: who was where, and what they did. */
export class Take extends TakeCalls {
  /**
   * Replaces the take with the one that wrote these texts, by `toCsv` and `eventsToCsv`. It then records no more.
   * A refusal gives the row and the cause.
   */
  read(actors: string, events = ""): void {
    const take = this.address;
    lend(() =>
      c.bridge_take_read(status, take, lendText(actors, "actors"), lendText(events, "events"), cause, errorCapacity),
    );
    check();
  }

  /** The id by which a request or a replay knows the actor of this name, or null if the take has none. */
  find(name: string): ActorId | null {
    const take = this.address;
    let id = 0n;
    lend(() => (id = c.bridge_take_find(take, lendText(name, "name"))));
    return id || null;
  }
}
