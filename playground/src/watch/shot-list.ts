import { button, el } from "../shell/dom";
import type { ActorColours } from "./colours";
import type { Cut, ShotSpan } from "./cut";
import type { Reel } from "./reel";
import { timingOf } from "./slate";

/** Every shot of the cut, each as a button that goes to it. */
export class ShotList {
  readonly element = el("ol", { class: "shot-list", "aria-label": "Shots" });
  private listed?: Cut;
  private rows: HTMLButtonElement[] = [];
  private marked?: HTMLButtonElement;
  private isShown = false;

  constructor(
    private readonly reel: Reel,
    private readonly colours: ActorColours,
  ) {}

  refresh(): void {
    const { reel, element } = this;
    if (this.listed !== reel.cut) {
      this.listed = reel.cut;
      this.rows = reel.shots.map((shot, index) => this.rowOf(shot, index));
      element.replaceChildren(...this.rows.map((row) => el("li", {}, row)));
    }
    const row = this.rows[reel.index];
    // A list that was hidden has lost its place.
    const wasShown = this.isShown;
    this.isShown = element.clientHeight > 0;
    if (!row || (row === this.marked && wasShown === this.isShown)) return;
    if (this.marked) this.marked.ariaCurrent = null;
    row.ariaCurrent = "true";
    this.marked = row;
    // A list that the visitor is pointing at must not move under the pointer.
    if (!reel.playing || !element.matches(":hover")) row.scrollIntoView({ block: "nearest" });
  }

  private rowOf(shot: ShotSpan, index: number): HTMLButtonElement {
    const { why, label, start, end, locked } = shot;
    const marks = [...(why?.prompt === "note" ? ["changed"] : []), ...(locked ? ["locked"] : []), ...timingOf(shot)];
    const row = button(el("span", { class: "figure" }, String(index + 1)), () => this.reel.review(index));
    row.style.borderLeftColor = this.colours.of(why?.subject);
    row.append(
      el("span", {}, why?.shot || `Shot ${index + 1}`),
      el("span", { class: "figure dim" }, `${(end - start).toFixed(1)} s`),
      el(
        "small",
        { class: "dim" },
        ...marks.map((mark) => el("b", {}, `${mark} · `)),
        label || why?.event || why?.subject || "",
      ),
    );
    return row;
  }
}
