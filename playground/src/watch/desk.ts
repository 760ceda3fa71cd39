import { button, el, setText } from "../shell/dom";
import type { ShotSpan } from "./cut";
import { Gate } from "./gate";
import { NotePad } from "./note-pad";
import { Reel } from "./reel";
import type { Screening } from "./screening";
import { ShotList } from "./shot-list";
import { headingOf, reasonsOf, section } from "./slate";
import { clock, Timeline } from "./timeline";

const MOST_EVENTS_LISTED = 3;

/** Buttons that choose one of the panes, on a screen with no room for them all. */
function switcherOf(panes: Record<string, HTMLElement>): HTMLElement {
  const choose = (chosen: number) =>
    Object.values(panes).forEach((pane, index) => {
      pane.classList.toggle("unchosen", index !== chosen);
      buttons[index]?.setAttribute("aria-pressed", String(index === chosen));
    });
  const buttons = Object.keys(panes).map((name, index) => button(name, () => choose(index)));
  choose(0);
  return el("div", { class: "switcher" }, ...buttons);
}

/** The panels round one film. */
export class Desk {
  readonly reel: Reel;
  readonly gate: Gate;
  readonly parts: HTMLElement[];
  private readonly timeline: Timeline;
  private readonly list: ShotList;
  readonly pad?: NotePad;
  private readonly play = button("Pause", () => this.reel.toggle(), { class: "primary play" });
  private readonly time = el("span");
  private readonly length = el("span", { class: "length" });
  private readonly heading = el("div", { class: "heading" });
  private readonly reasons = el("div", { class: "pane" });
  private readonly happening = el("p", { class: "happening" });
  private slated?: ShotSpan;

  constructor(readonly screening: Screening) {
    const { film, cut, report, room } = screening;
    const reel = (this.reel = new Reel(cut));
    this.gate = new Gate(film.aspect, film.carried?.lines ?? []);
    this.timeline = new Timeline(reel, film.colours);
    this.list = new ShotList(reel, film.colours);
    if (typeof room !== "string") this.pad = new NotePad(room, reel, film.name.replace(/\.\w+$/, ""));
    const figures = report
      ? ` · ${(100 * report.visible).toFixed(1)}% visible · ${report.queries.toFixed(0)} queries a frame`
      : "";
    const note = this.pad?.element ?? section("Give a note", el("p", { class: "dim no-notes" }, String(room)));
    const why = el(
      "div",
      { class: "pane" },
      this.reasons,
      ...(reel.events.length ? [section("Happening now", this.happening)] : []),
      el("p", { class: "credits dim" }, film.name, figures),
    );
    const shots = el("div", { class: "panel shots" }, this.list.element);
    const aside = el("aside", { class: "panel" }, this.heading, note, why);
    const switcher = switcherOf(
      this.pad ? { Note: note, Shots: shots, Why: why } : { Why: why, Shots: shots, Note: note },
    );
    this.parts = [
      this.gate.element,
      el("div", { class: "panel stack bench" }, this.transport(), this.timeline.canvas),
      el("div", { class: "side" }, switcher, shots, aside),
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
      ["Home", () => reel.seek(0)],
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
    setText(this.time, clock(reel.time, 2));
    setText(this.length, ` / ${clock(reel.end, 2)}`);
    const weightiest = reel.happening.sort((a, b) => b.importance - a.importance).slice(0, MOST_EVENTS_LISTED);
    setText(this.happening, weightiest.map(({ event }) => event).join("\n") || "Nothing");
    if (this.slated !== reel.shot) {
      this.heading.replaceChildren(headingOf(reel));
      this.reasons.replaceChildren(...reasonsOf(reel));
    }
    this.slated = reel.shot;
    this.list.refresh();
    this.pad?.refresh();
    this.timeline.draw();
  }

  private transport(): HTMLElement {
    const { reel, timeline } = this;
    const key = (keys: string[], does: string) =>
      el("span", {}, ...keys.map((name) => el("kbd", {}, name)), ` ${does}`);
    return el(
      "div",
      { class: "row" },
      this.play,
      button("‹", () => reel.stepShot(-1), { "aria-label": "Previous shot" }),
      button("›", () => reel.stepShot(1), { "aria-label": "Next shot" }),
      el("span", { class: "figure time" }, this.time, this.length),
      el("span", { class: "keys dim" }, key(["Space"], "play"), key(["←", "→"], "frame"), key(["↑", "↓"], "shot")),
      button("−", () => timeline.zoom(-1), { "aria-label": "Zoom out" }),
      button("+", () => timeline.zoom(1), { "aria-label": "Zoom in" }),
    );
  }
}
