import { el, setText } from "../shell/dom";
import { Veil } from "../shell/veil";
import { CAMERA_NAMES, type CameraName, type Feed } from "./feed";

const FIGURES = {
  visible:
    "The share of the hero in frame and not hidden, on average. The bar is the share now. A close shot lowers it.",
  jolts: "Frames in which speed changes by over 5 m/s, or turn rate by over 90 degrees a second.",
  queries: "Rays, spheres and sweeps asked of the level in an update, on average.",
  µs: "Microseconds in an update with its queries, on average.",
};

/** One view, with its choice of camera and its figures. */
export class Monitor {
  readonly veil = new Veil();
  readonly view = el("div", { class: "view" }, this.veil.element);
  readonly root = el("div", { class: "monitor" });
  private readonly choice: HTMLSelectElement;
  private readonly remark = el("span", { class: "dim remark" });
  private readonly bar = el("progress", { max: 1, "aria-label": "Visible now" });
  private readonly values: HTMLElement[];
  private shown: Feed | undefined;

  constructor(label: string, choose: (camera: CameraName) => void) {
    this.choice = el("select", { "aria-label": label }, ...CAMERA_NAMES.map((name) => el("option", {}, name)));
    this.choice.addEventListener("change", () => choose(this.choice.value as CameraName));
    const figures = el("div", { class: "figures" });
    this.values = Object.entries(FIGURES).map(([name, title]) => {
      const value = el("b");
      figures.append(el("div", { title }, value, el("span", { class: "dim" }, name)));
      return value;
    });
    this.root.append(el("div", { class: "panel slate" }, this.choice, this.remark, figures, this.bar), this.view);
  }

  show(feed: Feed | undefined): void {
    this.root.hidden = !feed;
    if (!feed) return;
    const { visible, jolts, queries, microseconds } = feed.meter.figures;
    const texts = [`${(100 * visible).toFixed(1)}%`, String(jolts), queries.toFixed(0), microseconds.toFixed(0)];
    this.values.forEach((value, index) => setText(value, texts[index] ?? ""));
    // Setting it in every frame would undo the player's pick while its list is open.
    if (feed !== this.shown) this.choice.value = feed.name;
    this.shown = feed;
    this.bar.value = feed.meter.visibleNow;
    setText(this.remark, feed.remark);
  }
}
