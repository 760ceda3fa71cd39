// What `auteur film --report` writes. See docs/files.md.
import { messageOf } from "../shell/toast";

export interface Why {
  prompt: string;
  subject: string;
  event: string;
  shot: string;
  motivation: number;
  runnersUp: { shot: string; motivation: number; fate: string }[];
}

export interface ShotSpan {
  start: number;
  /** Of its own frames. What lies between here and the next shot is left out of the film. */
  end: number;
  cut?: string;
  /** Who is seen, and at what size. An older report has none. */
  label?: string;
  why?: Why;
}

export interface EventSpan {
  start: number;
  end: number;
  event: string;
  subject: string;
  importance: number;
}

export interface Report {
  name: string;
  fps: number;
  visible: number;
  queries: number;
  shots: ShotSpan[];
  events: EventSpan[];
}

const VERSION = 1;

/** One JSON object, whose faults are named by their path. */
class Fields {
  constructor(
    private readonly json: unknown,
    private readonly path = "",
  ) {}

  has(key: string): boolean {
    return this.value(key) !== undefined;
  }

  number(key: string): number {
    const value = this.value(key);
    return typeof value === "number" && value >= 0 && value < Infinity
      ? value
      : this.refuse(key, "a number, 0 or more");
  }

  signed(key: string): number {
    const value = this.value(key);
    return typeof value === "number" && Number.isFinite(value) ? value : this.refuse(key, "a number");
  }

  text(key: string): string {
    const value = this.value(key);
    return typeof value === "string" ? value : this.refuse(key, "text");
  }

  object(key: string): Fields {
    return new Fields(this.value(key), `${this.path}${key}.`);
  }

  list(key: string): Fields[] {
    const value = this.value(key);
    if (!Array.isArray(value)) this.refuse(key, "a list");
    return value.map((item, index) => new Fields(item, `${this.path}${key}[${index}].`));
  }

  refuse(key: string, wanted: string): never {
    throw new Error(`${this.path}${key} should be ${wanted}`);
  }

  private value(key: string): unknown {
    return (this.json as Record<string, unknown> | null | undefined)?.[key];
  }
}

function whyOf(why: Fields): Why {
  const rated = (one: Fields) => ({ shot: one.text("shot"), motivation: one.signed("motivation") });
  return {
    ...rated(why),
    prompt: why.text("prompt"),
    subject: why.text("subject"),
    event: why.text("event"),
    runnersUp: why.list("runners_up").map((other) => ({ ...rated(other), fate: other.text("fate") })),
  };
}

/** A film with slow motion or a second angle is exported on its own clock, and not on the take's. */
function isRetimed(report: Fields): boolean {
  return report
    .list("shots")
    .some((shot) => shot.has("slowest") && (shot.signed("slowest") < 1 || shot.signed("time_jump") < 0));
}

function shotsOf(report: Fields, fps: number, retimed: boolean): ShotSpan[] {
  let before = 0;
  const shots = report.list("shots").map((shot, index, all) => {
    const [start, next] = retimed
      ? [shot.number("film_start"), all[index + 1]?.number("film_start") ?? report.number("duration")]
      : [shot.number("start"), shot.number("end")];
    if (start < before) shot.refuse("start", "after the shot before");
    if (next < start) shot.refuse("end", "after its start");
    before = next;
    const spare = shot.has("frames") ? Math.round((next - start) * fps) - shot.number("frames") : 0;
    const why = shot.has("why") ? whyOf(shot.object("why")) : undefined;
    const label = shot.has("label") ? shot.text("label") : undefined;
    return { start, end: next - Math.max(spare, 0) / fps, cut: shot.text("cut"), label, why };
  });
  return shots.length ? shots : report.refuse("shots", "a list of one or more");
}

function spansOf(event: Fields, retimed: boolean): EventSpan[] {
  return (retimed ? event.list("in_film") : [event]).map((span) => ({
    start: span.signed("start"),
    end: span.signed("end"),
    event: event.text("event"),
    subject: event.text("subject"),
    importance: event.number("importance"),
  }));
}

/** Throws a message fit to show. */
export async function readReport(file: File): Promise<Report> {
  try {
    const report = new Fields(JSON.parse(await file.text()));
    if (report.number("version") !== VERSION) report.refuse("version", String(VERSION));
    const fps = report.number("fps");
    if (fps < 1) report.refuse("fps", "1 or more");
    const retimed = isRetimed(report);
    return {
      name: file.name,
      fps,
      shots: shotsOf(report, fps, retimed),
      events: report.has("events") ? report.list("events").flatMap((event) => spansOf(event, retimed)) : [],
      visible: report.number("visible"),
      queries: report.object("queries").number("mean"),
    };
  } catch (fault) {
    const advice = "Write it again with auteur film --report.";
    throw new Error(`Cannot read ${file.name}: ${messageOf(fault)}. ${advice}`, { cause: fault });
  }
}
