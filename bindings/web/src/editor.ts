import { integerOf } from "./fields.js";
import { Editor as EditorCalls } from "./generated/classes.js";
import { c, status } from "./runtime.js";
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
}
