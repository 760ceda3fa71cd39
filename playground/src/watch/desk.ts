import { button, el, setText } from "../shell/dom";
import type { Film } from "./film";
import { Reel } from "./reel";
import type { Report } from "./report";
import { section, slateOf } from "./slate";
import { clock, Timeline } from "./timeline";

const MOST_EVENTS_LISTED = 3;

/** The panels round one film. */
export class Desk {
  readonly reel: Reel;
  readonly view = el("div", { role: "img", "aria-label": "The film" });
  readonly parts: HTMLElement[];
  private readonly timeline: Timeline;
  private readonly play = button("Pause", () => this.reel.toggle(), { class: "primary play" });
  private readonly time = el("span", { class: "figure time" });
  private readonly slate = el("div", { class: "slate" });
  private readonly happening = el("p", { class: "happening" });
  private slated = -1;

  constructor(
    readonly film: Film,
    report?: Report,
  ) {
    const reel = (this.reel = new Reel(report?.shots ?? film.shots, report?.events, report?.fps));
    this.timeline = new Timeline(reel);
    this.view.style.setProperty("--aspect", String(film.aspect));
    const figures = report
      ? ` · ${(100 * report.visible).toFixed(1)}% visible · ${report.queries.toFixed(0)} queries a frame`
      : "";
    const key = (keys: string[], does: string) =>
      el("span", {}, ...keys.map((name) => el("kbd", {}, name)), ` ${does}`);
    const transport = el(
      "div",
      { class: "row" },
      this.play,
      button("‹", () => reel.stepShot(-1), { "aria-label": "Previous shot" }),
      button("›", () => reel.stepShot(1), { "aria-label": "Next shot" }),
      this.time,
      el("span", { class: "keys dim" }, key(["Space"], "play"), key(["←", "→"], "frame"), key(["↑", "↓"], "shot")),
      button("−", () => this.timeline.zoom(-1), { "aria-label": "Zoom out" }),
      button("+", () => this.timeline.zoom(1), { "aria-label": "Zoom in" }),
    );
    const notes = [this.slate, ...(reel.events.length ? [section("Happening now", this.happening)] : [])];
    const credits = el("p", { class: "credits dim" }, film.name, figures);
    this.parts = [
      el("div", { class: "gate" }, this.view),
      el("div", { class: "panel stack bench" }, transport, this.timeline.canvas),
      el("aside", { class: "panel" }, ...notes, credits),
    ];
  }

  /** Returns whether the key means anything here. */
  press({ key, shiftKey }: KeyboardEvent): boolean {
    const { reel, timeline } = this;
    const frames = shiftKey ? Math.round(reel.fps) : 1;
    const action = new Map<string, () => void>([
      [" ", () => reel.toggle()],
      ["ArrowLeft", () => reel.stepFrames(-frames)],
      ["ArrowRight", () => reel.stepFrames(frames)],
      ["ArrowUp", () => reel.stepShot(-1)],
      ["ArrowDown", () => reel.stepShot(1)],
      ["Home", () => reel.seek(reel.start)],
      ["End", () => reel.seek(reel.end)],
      ["+", () => timeline.zoom(1)],
      ["=", () => timeline.zoom(1)],
      ["-", () => timeline.zoom(-1)],
    ]).get(key);
    action?.();
    return action !== undefined;
  }

  refresh(): void {
    const { reel } = this;
    setText(this.play, reel.playing ? "Pause" : "Play");
    setText(this.time, `${clock(reel.time, 2)} / ${clock(reel.end, 2)}`);
    const weightiest = reel.happening.sort((a, b) => b.importance - a.importance).slice(0, MOST_EVENTS_LISTED);
    setText(this.happening, weightiest.map(({ event }) => event).join("\n") || "Nothing");
    if (this.slated !== reel.index) this.slate.replaceChildren(...slateOf(reel));
    this.slated = reel.index;
    this.timeline.draw();
  }
}
