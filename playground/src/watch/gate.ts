import { el, setText } from "../shell/dom";
import { Veil } from "../shell/veil";
import type { Line } from "./carried";
import { type Blend, type ShotSpan, timeOf } from "./cut";
import { timingOf } from "./slate";

/** As in the command's videos, the picture dips by this share at a jump in time, and recovers over so many seconds. */
const DIP = { depth: 0.8, seconds: 0.2 };
/** The seconds for which a skip is named. */
const SKIP_TAGGED = 1.5;

/** The frame that the film is seen in, with what is laid over it: the last shot in a dissolve, black, and words. */
export class Gate {
  readonly veil = new Veil();
  private readonly tag = el("span", { class: "tag label" });
  private readonly subtitle = el("p", { class: "subtitle" });
  readonly view = el("div", { role: "img", "aria-label": "The film" }, this.veil.element, this.tag, this.subtitle);
  readonly element = el("div", { class: "gate" }, this.view);

  constructor(
    aspect: number,
    private readonly lines: Line[],
  ) {
    this.view.style.setProperty("--aspect", String(aspect));
  }

  /** `into` is the seconds since the shot began. The dip is left out of a still picture, which it would hide. */
  cover(shot: ShotSpan, into: number, blend: Blend | undefined, isPlaying: boolean): void {
    const dip = shot.jump !== 0 && isPlaying ? DIP.depth * Math.max(1 - into / DIP.seconds, 0) : 0;
    if (blend?.kind !== "dissolve") this.veil.blacken();
    this.veil.show(blend ? 1 - blend.progress : dip);
    const time = shot.start + into;
    const heard = this.lines.filter(({ start, end }) => timeOf(shot, start) <= time && time < timeOf(shot, end));
    setText(this.subtitle, heard.map(({ text }) => text).join("\n"));
    setText(this.tag, timingOf(into < SKIP_TAGGED ? shot : { ...shot, jump: 0 }).join(", "));
  }
}
