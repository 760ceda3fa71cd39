import type { Screen } from "./screen";

export type Tab = "play" | "compose" | "watch";

/** One tab of the playground. It is made when first entered, and then kept. */
export interface Mode {
  enter?(): void;
  leave?(): void;
  /** Moves time on by `dt` seconds. It draws nothing, so that tests can call it many times a picture. */
  frame(dt: number): void;
  /** Draws the views and brings the panels up to date. */
  draw(): void;
  /** Hears each key that is not meant for a control or the browser, and returns whether it used it. */
  press?(event: KeyboardEvent): boolean;
  /** Takes those of the opened files that belong to this mode, each named for its kind. What it throws is shown as a message. */
  open(files: File[]): Promise<void>;
  /** Plain data on what the camera is doing, for tests. */
  probe(): unknown;
}

/** `root` is the mode's own layer over the canvas, hidden while another mode is on. */
export type ModeMaker = (root: HTMLElement, screen: Screen) => Mode | Promise<Mode>;

/** `window.playground`, on a page opened with `?manual`. There, time passes and pictures are drawn only when asked. */
export interface ManualClock {
  step(seconds: number, fps?: number): void;
  draw(): void;
  probe(): unknown;
  /** Resolves once the mode has loaded and all files have been read. */
  idle(): Promise<void>;
}

declare global {
  interface Window {
    playground: ManualClock;
  }
}
