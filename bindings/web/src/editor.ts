import { integerOf, lendText, numberOf, seedOf } from "./fields.js";
import { layouts } from "./generated/abi.js";
import { type Edit, Editor as EditorCalls, type Style, type Take } from "./generated/classes.js";
import { writeEditRequest } from "./generated/convert.js";
import type { EditRequest } from "./generated/types.js";
import { Handle } from "./handle.js";
import { c, cause, errorCapacity, slot, status } from "./runtime.js";
import { querying, type World } from "./world.js";

/**
 * Cuts a span of a Take into a film. It is a job that the game advances a little at a time. It keeps its own copy of
 * the span, so the game goes on recording meanwhile.
 */
export class Editor extends EditorCalls {
  /**
   * Works on the job, and makes no more than `budget` queries, which must be 256 or more. The level is taken to have
   * been as it is now throughout the span. What the world throws is thrown from here.
   */
  advance(world: World, budget: number): void {
    const [editor, queries] = [this.address, integerOf(budget, "budget")];
    querying(world, (level) => c.auteur_editor_advance(status, editor, level, queries));
  }

  /** Takes up a kept edit at once, and frames it again if the motion or the aspect has changed. */
  resume(
    world: World,
    take: Take,
    edit: Edit,
    request: Partial<EditRequest> | null = null,
    style: Style | null = null,
    seed: number | bigint = 0,
  ): void {
    const [editor, from, kept] = [this.address, Handle.of(take, "take", this), Handle.of(edit, "edit", this)];
    const [look, chance] = [style === null ? 0 : Handle.of(style, "style", this), seedOf(seed, "seed")];
    c.auteur_edit_request_default(status, slot, layouts.edit_request.sizeof);
    const asked = request === null ? 0 : writeEditRequest(slot, request, "request");
    querying(world, (level) =>
      c.auteur_editor_resume(status, editor, level, from, kept, asked, look, chance, cause, errorCapacity),
    );
  }

  /** Changes one shot of a finished film, and at most the two beside it. A note is such as "7: closer". */
  note(world: World, note: string): void {
    const [editor, words] = [this.address, lendText(note, "note")];
    querying(world, (level) => c.auteur_editor_note(status, editor, level, words, cause, errorCapacity));
  }

  /** Cuts again the shots that lie mostly between two times, but for those that are locked or pinned. */
  recut(world: World, start: number, end: number): void {
    const [editor, from, to] = [this.address, numberOf(start, "start"), numberOf(end, "end")];
    querying(world, (level) => c.auteur_editor_recut(status, editor, level, from, to, cause, errorCapacity));
  }
}
