// What `auteur film --report` writes. See docs/files.md.
import { messageOf } from "../shell/toast";
import { airingsOf, type EventSpan, type Outline, type ShotSpan, type Why } from "./cut";
import { Fields } from "./fields";

export interface Report extends Outline {
  visible: number;
  queries: number;
  budget: number;
  /** The events again, on the take's clock. */
  story: EventSpan[];
  /** Its text in one form, without the timings. Two reports of one film have the same. */
  essence: string;
}

const VERSION = 1;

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

/** Release 1.0 wrote none of these keys. */
function detailsOf(shot: Fields): Partial<ShotSpan> {
  if (!shot.has("film_start")) return {};
  const details = {
    jump: shot.signed("time_jump"),
    repeats: shot.flag("repeats"),
    slowed: shot.number("slowest") < 1,
    label: shot.text("label"),
  };
  if (!shot.has("transition")) return details;
  const kind = shot.text("transition") === "dissolve" ? "dissolve" : "fadeIn";
  return { ...details, transition: { kind, seconds: shot.number("transition_time") } };
}

function shotsOf(report: Fields, fps: number): ShotSpan[] {
  let frame = 0;
  let reached: number | undefined;
  const shots = report.list("shots").map((shot) => {
    const [first, from, frames] = [frame, shot.signed("start"), shot.number("frames")];
    if (frames < 1) shot.refuse("frames", "1 or more");
    const skipped = Math.round((from - (reached ?? from)) * fps) / fps;
    [frame, reached] = [first + frames, from + frames / fps];
    const why = shot.has("why") ? whyOf(shot.object("why")) : undefined;
    return {
      start: first / fps,
      end: frame / fps,
      from,
      jump: skipped,
      cut: shot.text("cut"),
      why,
      ...detailsOf(shot),
    };
  });
  return shots.length ? shots : report.refuse("shots", "a list of one or more");
}

function spanOf(event: Fields, times = event): EventSpan {
  return {
    start: times.signed("start"),
    end: times.signed("end"),
    event: event.text("event"),
    subject: event.text("subject"),
    importance: event.number("importance"),
  };
}

/** Throws the cause, if the text is not a report. */
export function parseReport(text: string): Report {
  const json = JSON.parse(text) as object;
  const report = new Fields(json);
  if (report.number("version") !== VERSION) report.refuse("version", String(VERSION));
  const fps = report.number("fps");
  if (fps < 1) report.refuse("fps", "1 or more");
  const shots = shotsOf(report, fps);
  const events = report.list("events");
  return {
    fps,
    shots,
    events: events.flatMap((event) =>
      event.has("in_film")
        ? event.list("in_film").map((times) => spanOf(event, times))
        : airingsOf([spanOf(event)], shots),
    ),
    story: events.map((event) => spanOf(event)),
    visible: report.number("visible"),
    queries: report.object("queries").number("mean"),
    budget: report.number("budget"),
    essence: JSON.stringify({ ...json, update_us: undefined }),
  };
}

/** Throws a message fit to show. */
export async function readReport(file: File): Promise<Report> {
  try {
    return parseReport(await file.text());
  } catch (fault) {
    const advice = "Write it again with auteur film --report.";
    throw new Error(`Cannot read ${file.name}: ${messageOf(fault)}. ${advice}`, { cause: fault });
  }
}
