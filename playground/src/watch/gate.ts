import { el, setText } from "../shell/dom";
import type { Screen } from "../shell/screen";
import type { Blend, ShotSpan } from "./cut";
import { timingOf } from "./slate";

/** As in the command's videos, the picture dips by this share at a jump in time, and recovers over so many seconds. */
const DIP = { depth: 0.8, seconds: 0.2 };
/** The seconds for which a skip is named. */
const SKIP_TAGGED = 1.5;

/** The frame that the film is seen in, with what is laid over it: the last shot in a dissolve, black, and a tag. */
export class Gate {
  private readonly veil = el("canvas", { class: "veil" });
  private readonly pen = this.veil.getContext("2d") as CanvasRenderingContext2D;
  private readonly tag = el("span", { class: "tag label" });
  readonly view = el("div", { role: "img", "aria-label": "The film" }, this.veil, this.tag);
  readonly element = el("div", { class: "gate" }, this.view);

  constructor(aspect: number) {
    this.view.style.setProperty("--aspect", String(aspect));
  }

  /** Copies what has just been drawn in the frame, to lay over the next shot. */
  keep({ canvas }: Screen): void {
    const ratio = canvas.width / canvas.clientWidth;
    const { left, top, width, height } = this.view.getBoundingClientRect();
    [this.veil.width, this.veil.height] = [Math.max(width * ratio, 1), Math.max(height * ratio, 1)];
    this.pen.drawImage(canvas, -left * ratio, -top * ratio);
  }

  /** `into` is the seconds since the shot began. The dip is left out of a still picture, which it would hide. */
  cover(shot: ShotSpan, into: number, blend: Blend | undefined, isPlaying: boolean): void {
    const dip = shot.jump !== 0 && isPlaying ? DIP.depth * Math.max(1 - into / DIP.seconds, 0) : 0;
    if (blend?.kind !== "dissolve" && this.veil.width > 0) this.veil.width = 0;
    this.veil.style.opacity = String(blend ? 1 - blend.progress : dip);
    setText(this.tag, timingOf(into < SKIP_TAGGED ? shot : { ...shot, jump: 0 }).join(", "));
  }
}
