// The controls of a style, made from the library's table of settings. The library reads, checks and writes the values.
import { type Setting, type Settings, settings, Style } from "auteur";
import { el, setText } from "../shell/dom";
import { messageOf } from "../shell/toast";

/** These are always on show. The other settings of their tables fold away. */
const MAIN: (keyof Settings)[] = [
  "lens.fov_y",
  "follow.distance",
  "follow.bearing",
  "follow.elevation",
  "follow.screen_x",
  "follow.screen_y",
  "motion.settle_time",
  "motion.handheld",
];
const TABLES = ["lens", "motion", "follow", "chase"];
/** A slider is even up to so many times its setting's default, and beyond that it speeds up. */
const EVEN_SPAN = 25;
/** It ends at so many times the default. The box beside it takes any value. */
const WIDEST_SPAN = 100;
const SLIDER_STEPS = 400;
const DIGITS = 3;

type Value = Settings[keyof Settings];

interface Dial {
  setting: Setting;
  inputs: HTMLElement[];
  show(value: Value): void;
}

/** Whether the setting frames the shot, which a sentence would do in its place. */
function frames({ name }: Setting): boolean {
  return name === "lens.fov_y" || /^(follow|chase)\./.test(name);
}

function numberDial(setting: Setting, change: (value: Value) => void): Dial {
  const { name, min, max, defaultValue } = setting;
  const usual = Math.abs(defaultValue) || 1;
  const [bend, unbend] =
    max <= EVEN_SPAN * usual
      ? [(value: number) => value, (place: number) => place]
      : [(value: number) => Math.asinh(value / usual), (place: number) => usual * Math.sinh(place)];
  const [low, high] = [bend(min), bend(Math.min(max, WIDEST_SPAN * usual))];
  const box = el("input", { type: "number", step: "any", class: "figure", "aria-label": name });
  const slider = el("input", { type: "range", min: 0, max: SLIDER_STEPS, "aria-label": name });
  box.addEventListener("change", () => change(box.valueAsNumber));
  slider.addEventListener("input", () => {
    const value = Number(unbend(low + ((high - low) * slider.valueAsNumber) / SLIDER_STEPS).toPrecision(DIGITS));
    change(Math.min(Math.max(value, min), max));
  });
  const show = (value: Value) => {
    box.value = String(value);
    slider.valueAsNumber = (SLIDER_STEPS * (bend(Number(value)) - low)) / (high - low);
    slider.ariaValueText = `${box.value} ${setting.unit}`;
  };
  return { setting, inputs: [box, slider], show };
}

function flagDial(setting: Setting, change: (value: Value) => void): Dial {
  const box = el("input", { type: "checkbox", "aria-label": setting.name });
  box.addEventListener("change", () => change(box.checked));
  return { setting, inputs: [box], show: (value) => (box.checked = value === true) };
}

function choiceDial(setting: Setting, change: (value: Value) => void): Dial {
  const list = el("select", { "aria-label": setting.name }, ...setting.choices.map((word) => el("option", {}, word)));
  list.addEventListener("change", () => change(list.value as Value));
  return { setting, inputs: [list], show: (value) => (list.value = String(value)) };
}

const makers = { number: numberDial, flag: flagDial, choice: choiceDial };

function rowOf({ setting, inputs }: Dial): HTMLElement {
  const key = setting.name.slice(setting.name.indexOf(".") + 1).replaceAll("_", " ");
  const title = `${setting.name}: ${setting.description}`;
  return el("div", { class: frames(setting) ? "dial frames" : "dial", title }, el("span", {}, key), ...inputs);
}

export class Dials {
  readonly element = el("div", { class: "stack settings" });
  /** It keeps all that a file had, whether or not there is a control for it. */
  style = new Style();
  private readonly fault = el("p", { class: "fault", role: "status" });
  private readonly dials = settings()
    .filter(({ name }) => TABLES.some((table) => name.startsWith(`${table}.`)))
    .map((setting) => makers[setting.type](setting, (value) => this.change(setting, value)));

  /** `changed` is told whether the setting is one of framing, which a sentence would override. */
  constructor(private readonly changed: (frames: boolean) => void) {
    const grid = (dials: Dial[]) => el("div", { class: "dials" }, ...dials.map(rowOf));
    const isMain = ({ setting }: Dial) => MAIN.some((name) => name === setting.name);
    const folded = TABLES.map((table) => {
      const rest = this.dials.filter((dial) => !isMain(dial) && dial.setting.name.startsWith(`${table}.`));
      return el("details", {}, el("summary", {}, `More of [${table}]`), grid(rest));
    });
    const main = MAIN.flatMap((name) => this.dials.filter(({ setting }) => setting.name === name));
    this.element.append(this.fault, grid(main), ...folded);
    this.show("");
  }

  /** A style that is refused throws, and changes nothing. */
  read(toml: string, name: string): void {
    const style = new Style(toml, name);
    this.style.dispose();
    this.style = style;
    this.show("");
  }

  private change(setting: Setting, value: Value): void {
    try {
      this.style.set(setting.name as keyof Settings, value);
    } catch (fault) {
      return this.show(messageOf(fault));
    }
    this.show("");
    this.changed(frames(setting));
  }

  private show(fault: string): void {
    setText(this.fault, fault);
    if (fault) this.fault.scrollIntoView({ block: "nearest" });
    for (const dial of this.dials) dial.show(this.style.get(dial.setting.name as keyof Settings));
  }
}
