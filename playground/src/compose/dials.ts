// The style keys that have a slider, at the defaults of styles/default.toml.
import { Style } from "auteur";
import { el, setText } from "../shell/dom";

const DIALS = [
  { table: "lens", key: "fov_y", name: "Lens", unit: "°", min: 15, max: 100, step: 1, initial: 60 },
  { table: "follow", key: "distance", name: "Distance", unit: " m", min: 1, max: 12, step: 0.1, initial: 4 },
  { table: "follow", key: "bearing", name: "Bearing", unit: "°", min: 0, max: 360, step: 1, initial: 180 },
  { table: "follow", key: "elevation", name: "Elevation", unit: "°", min: -20, max: 80, step: 1, initial: 20 },
  { table: "follow", key: "screen_x", name: "Screen x", unit: "", min: -0.8, max: 0.8, step: 0.01, initial: 0 },
  { table: "follow", key: "screen_y", name: "Screen y", unit: "", min: -0.8, max: 0.8, step: 0.01, initial: 0.15 },
  { table: "motion", key: "settle_time", name: "Settle time", unit: " s", min: 0.1, max: 4, step: 0.05, initial: 0.8 },
  { table: "motion", key: "handheld", name: "Hand-held", unit: "°", min: 0, max: 4, step: 0.1, initial: 0 },
] as const;

/** The numbers that a style sets in plain lines, by "table.key". */
function numbersIn(toml: string): Map<string, number> {
  const numbers = new Map<string, number>();
  let table = "";
  for (const line of toml.split("\n").map((text) => text.replace(/#.*|\s/g, ""))) {
    const [key, value] = line.split("=");
    if (line.startsWith("[")) table = `${line.slice(1, -1)}.`;
    else if (value && Number.isFinite(Number(value))) numbers.set(`${table}${key}`, Number(value));
  }
  return numbers;
}

export class Dials {
  readonly element = el("div", { class: "dials" });
  private readonly dials = DIALS.map((dial) => {
    const { min, max, step, initial } = dial;
    const input = el("input", { type: "range", min, max, step, value: initial, "aria-label": dial.name });
    return { ...dial, input, figure: el("span", { class: "figure dim" }) };
  });

  /** `moved` is told whether the slider is one of framing, which a sentence would override. */
  constructor(moved: (frames: boolean) => void) {
    for (const { name, table, key, input, figure } of this.dials) {
      this.element.append(el("label", { class: table, title: `${table}.${key}` }, name, figure, input));
      input.addEventListener("input", () => {
        this.showFigures();
        moved(table !== "motion");
      });
    }
    this.showFigures();
  }

  get toml(): string {
    const lines = this.dials.map(({ table, key, input }, index) => {
      const heading = table === this.dials[index - 1]?.table ? "" : `\n[${table}]\n`;
      return `${heading}${key} = ${input.value}\n`;
    });
    return `version = 1\n${lines.join("")}`;
  }

  /** Sets each slider from a style, as far as it goes. A style that is refused throws, and changes nothing. */
  read(toml: string, name: string): void {
    const style = new Style(toml, name);
    const numbers = numbersIn(toml).set("lens.fov_y", style.lens().fovY);
    style.dispose();
    for (const { table, key, input, initial } of this.dials)
      input.value = String(numbers.get(`${table}.${key}`) ?? initial);
    this.showFigures();
  }

  private showFigures(): void {
    for (const { input, figure, unit } of this.dials) setText(figure, input.value + unit);
  }
}
