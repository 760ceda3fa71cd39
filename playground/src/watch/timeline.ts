import { Color, MathUtils } from "three";
import { el } from "../shell/dom";
import type { ActorColours } from "./colours";
import type { Reel } from "./reel";

const MOST_NAMED_LANES = 4;
const INK = {
  text: "#ece9e2",
  dim: "#a2a5ad",
  dark: "#0c0d10",
  accent: "#f2b544",
  forced: "#ff7a6b",
  lane: "#ffffff0a",
};
/** Pixels. */
const [GUTTER, RULER, SPACE, TICK_SPACING, LEAST_LABEL] = [72, 20, 3, 64, 26];
/** The row of shots has two lines of text, or one on a timeline that is too low for more. */
const SHOT_ROW = { full: 34, low: 18, lowBelow: 60 };
const [LEAST_TICK_ROOM, LEAST_LINE] = [44, 12];
const TICKS = [0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600];
const SHORTEST_SPAN = 4;
const WHEEL_PIXELS_TO_DOUBLE = 300;

export function clock(seconds: number, decimals = 0): string {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${(100 + (rounded % 60)).toFixed(decimals).slice(1)}`;
}

/** The ink that can be read on a colour, when that is laid at some strength over the dark panel. */
function inkOn(colour: string, strength: number): string {
  const { r, g, b } = new Color(colour).convertLinearToSRGB();
  return (0.3 * r + 0.6 * g + 0.1 * b) * strength > 0.45 ? INK.dark : INK.text;
}

/** The actors who do most get a lane each, and the rest share one that has no name. */
function lanesOf({ events }: Reel): (string | undefined)[] {
  const weights = new Map<string, number>();
  for (const { subject } of events) weights.set(subject, (weights.get(subject) ?? 0) + 1);
  const names = [...weights].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  return names.length > MOST_NAMED_LANES + 1 ? [...names.slice(0, MOST_NAMED_LANES), undefined] : names;
}

/** The shots over the events, to scrub. A canvas, since a long film has thousands of each. */
export class Timeline {
  readonly canvas = el("canvas", { class: "timeline", tabindex: 0, role: "slider", "aria-label": "Timeline" });
  private readonly pen = this.canvas.getContext("2d") as CanvasRenderingContext2D;
  private readonly lanes: ReturnType<typeof lanesOf>;
  /** The seconds on show. */
  private from = 0;
  private span: number;
  private drawn: unknown[] = [];

  constructor(
    private readonly reel: Reel,
    private readonly colours: ActorColours,
  ) {
    const { canvas } = this;
    this.lanes = lanesOf(reel);
    this.span = this.whole;
    canvas.style.setProperty("--lanes", String(this.lanes.length));
    canvas.ariaValueMin = "0";
    const scrub = ({ offsetX }: PointerEvent) => {
      const share = MathUtils.clamp((offsetX - GUTTER) / (canvas.clientWidth - GUTTER), 0, 1);
      reel.playing = false;
      reel.seek(this.from + share * this.span);
    };
    canvas.addEventListener("pointerdown", (event) => {
      canvas.setPointerCapture(event.pointerId);
      scrub(event);
    });
    canvas.addEventListener("pointermove", (event) => canvas.hasPointerCapture(event.pointerId) && scrub(event));
    canvas.addEventListener("wheel", ({ deltaY }) => this.zoom(-deltaY / WHEEL_PIXELS_TO_DOUBLE), { passive: true });
  }

  /** By so many doublings, about the playhead. */
  zoom(steps: number): void {
    const span = Math.min(Math.max(this.span / 2 ** steps, SHORTEST_SPAN), this.whole);
    this.from = this.reel.time - ((this.reel.time - this.from) * span) / this.span;
    this.span = span;
  }

  draw(): void {
    const { canvas, pen, reel } = this;
    if (reel.time < this.from || reel.time > this.from + this.span) this.from = reel.time - this.span / 10;
    this.from = Math.max(Math.min(this.from, reel.end - this.span), 0);
    const state = [
      reel.cut,
      reel.time,
      this.from,
      this.span,
      canvas.clientWidth,
      canvas.clientHeight,
      devicePixelRatio,
    ];
    if (state.every((part, index) => part === this.drawn[index])) return;
    this.drawn = state;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    canvas.ariaValueMax = reel.end.toFixed(2);
    canvas.ariaValueNow = reel.time.toFixed(2);
    canvas.ariaValueText = `${clock(reel.time)}, shot ${reel.index + 1}`;
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.font = `11px ${getComputedStyle(canvas).fontFamily}`;
    pen.textBaseline = "middle";
    this.drawRuler();
    this.drawShots();
    if (reel.events.length) this.drawEvents();
    pen.fillStyle = INK.accent;
    pen.fillRect(this.x(reel.time) - 1, 0, 2, canvas.clientHeight);
  }

  private get whole(): number {
    return Math.max(this.reel.end, 1 / this.reel.fps);
  }

  private get shotRow(): number {
    return this.canvas.clientHeight < SHOT_ROW.lowBelow ? SHOT_ROW.low : SHOT_ROW.full;
  }

  private x(time: number): number {
    return GUTTER + MathUtils.clamp((time - this.from) / this.span, 0, 1) * (this.canvas.clientWidth - GUTTER - 1);
  }

  private laneOf(actor: string): number {
    return this.lanes.includes(actor) ? this.lanes.indexOf(actor) : this.lanes.length - 1;
  }

  private write(text: string, x: number, y: number, room: number, colour: string): void {
    const { pen } = this;
    if (room < LEAST_LABEL) return;
    let shown = text.slice(0, room / 4);
    while (shown && pen.measureText(shown).width > room - 8) shown = shown.slice(0, -1);
    pen.fillStyle = colour;
    pen.fillText(shown === text ? text : `${shown.slice(0, -1).trimEnd()}…`, x, y);
  }

  /** Returns its left edge and its width, or nothing if it is not on show. */
  private block(
    { start, end }: { start: number; end: number },
    top: number,
    height: number,
    colour: string,
    alpha: number,
  ) {
    if (end < this.from || start > this.from + this.span) return undefined;
    const [left, width] = [this.x(start), Math.max(this.x(end) - this.x(start) - 1, 2)];
    Object.assign(this.pen, { fillStyle: colour, globalAlpha: alpha }).fillRect(left, top, width, height);
    this.pen.globalAlpha = 1;
    return { left, width };
  }

  private drawRuler(): void {
    const least = (this.span * TICK_SPACING) / Math.max(this.canvas.clientWidth - GUTTER, TICK_SPACING);
    const tick = TICKS.find((seconds) => seconds >= least) ?? least;
    for (let count = 0; count <= this.span / tick; count++) {
      const time = (Math.ceil(this.from / tick) + count) * tick;
      const x = this.x(time);
      if (time > this.from + this.span || this.canvas.clientWidth - x < LEAST_TICK_ROOM) break;
      this.write(clock(time, tick < 1 ? 1 : 0), x + 4, 8, TICK_SPACING, INK.dim);
      Object.assign(this.pen, { fillStyle: INK.dim }).fillRect(x, 4, 1, RULER - 8);
    }
  }

  private drawShots(): void {
    this.write("shots", 0, RULER + this.shotRow / 2, GUTTER, INK.dim);
    this.reel.shots.forEach((shot, index) => {
      const colour = this.colours.of(shot.why?.subject);
      const strength = index === this.reel.index ? 1 : 0.45;
      const block = this.block(shot, RULER, this.shotRow, colour, strength);
      if (!block) return;
      const ink = inkOn(colour, strength);
      this.write(String(index + 1), block.left + 5, RULER + 10, block.width + 6, ink);
      if (this.shotRow === SHOT_ROW.full && block.width > 2 * LEAST_LABEL)
        this.write(shot.why?.shot ?? "", block.left + 5, RULER + 24, block.width, ink);
      if (shot.cut && shot.cut !== "new_shot")
        this.block({ ...shot, end: shot.start }, RULER, this.shotRow, INK.forced, 1);
      if (shot.jump !== 0)
        this.block({ ...shot, end: shot.start }, RULER - SPACE, this.shotRow + 2 * SPACE, INK.text, 1);
    });
  }

  private drawEvents(): void {
    const top = RULER + this.shotRow + 2 * SPACE;
    const pitch = (this.canvas.clientHeight - top) / this.lanes.length;
    const hasText = pitch >= LEAST_LINE;
    const height = pitch - (hasText ? SPACE : 1);
    if (!hasText) this.write("events", 0, (top + this.canvas.clientHeight) / 2, GUTTER, INK.dim);
    const written = this.lanes.map((name, lane) => {
      const middle = top + lane * pitch + height / 2;
      if (hasText) this.write(name ?? "others", 0, middle, GUTTER, this.colours.of(name));
      this.block({ start: this.from, end: Infinity }, top + lane * pitch, height, INK.lane, 1);
      return 0;
    });
    for (const event of this.reel.events) {
      const lane = this.laneOf(event.subject);
      const y = top + lane * pitch;
      const [colour, strength] = [this.colours.of(event.subject), 0.35 + event.importance / 2];
      const block = this.block(event, y, height, colour, strength);
      if (!block || !hasText || block.width < 2 * LEAST_LABEL || block.left < (written[lane] ?? 0)) continue;
      const words = event.event.slice(event.subject.length + 1);
      this.write(words, block.left + 4, y + height / 2, block.width, inkOn(colour, strength));
      written[lane] = block.left + block.width;
    }
  }
}
