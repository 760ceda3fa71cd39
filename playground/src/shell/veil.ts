import type { View } from "auteur";
import { el } from "./dom";

/** Draws dissolves and fades: it lies over a view, shows the last shot's picture or black, and thins away. */
export class Veil {
  readonly element = el("canvas", { class: "veil" });

  /** Keeps what has just been drawn on `canvas` behind the veil, for a dissolve to start from. */
  keep(canvas: HTMLCanvasElement): void {
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const ratio = canvas.width / canvas.clientWidth;
    const [across, down] = [width * ratio, height * ratio];
    Object.assign(this.element, { width: across, height: down });
    this.element.getContext("2d")?.drawImage(canvas, left * ratio, top * ratio, across, down, 0, 0, across, down);
  }

  show({ transition, transitionProgress }: Pick<View, "transition" | "transitionProgress">): void {
    this.element.style.opacity = String(transition === "cut" ? 0 : 1 - transitionProgress);
    this.element.classList.toggle("black", transition === "fadeIn");
  }
}
