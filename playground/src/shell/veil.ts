import { el } from "./dom";

/** Draws dissolves and fades. It lies over a view, and holds either the last shot's picture or black. */
export class Veil {
  readonly element = el("canvas", { class: "veil" });

  /** Holds what has just been drawn on `canvas` behind the veil. */
  keep(canvas: HTMLCanvasElement): void {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const ratio = canvas.width / canvas.clientWidth;
    [this.element.width, this.element.height] = [Math.max(width * ratio, 1), Math.max(height * ratio, 1)];
    this.element.getContext("2d")?.drawImage(canvas, -left * ratio, -top * ratio);
  }

  blacken(): void {
    if (this.element.width > 1) [this.element.width, this.element.height] = [1, 1]; // A new size clears a canvas.
  }

  /** `share` is how much of the picture is the veil's, up to 1. */
  show(share: number): void {
    this.element.style.opacity = String(Math.max(share, 0));
  }
}
