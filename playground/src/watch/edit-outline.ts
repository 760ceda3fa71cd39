// The shots of an edit, with what the film's report says of those that no note has changed.
import type { Edit, ReplayDirector } from "auteur";
import type { ShotSpan, Why } from "./cut";

/** Seconds. A sum of lengths misses the frame that it means by far less. */
const ROUNDING = 1e-6;

/** Two shots with the same signature are filmed alike. */
export function signatureOf(edit: Edit, index: number): string {
  return JSON.stringify([
    { ...edit.shot(index), locked: undefined, pinned: undefined, runnersUp: undefined },
    edit.mount(index),
  ]);
}

/** `reported` gives the report's account of a shot, from its index and the time of its first frame. */
export function shotsOfEdit(
  edit: Edit,
  fps: number,
  reported: (index: number, start: number) => ShotSpan | undefined,
): ShotSpan[] {
  const [count, frames] = [edit.shotCount(), Math.max(Math.round(edit.length() * fps), 1)];
  const onFrame = (time: number) => Math.ceil((time - ROUNDING) * fps) / fps + 0;
  let [time, last, reached] = [0, edit.shot(0).from, -Infinity];
  return Array.from({ length: count }, (_, index) => {
    const { from, to, length, name, subjects, sentence, lastingName, locked, slowMotion } = edit.shot(index);
    const start = onFrame(time);
    const why: Why = { prompt: "note", subject: subjects[0] ?? "", event: "", shot: name, runnersUp: [] };
    const {
      cut = "new_shot",
      label = sentence || `On ${subjects.join(", ")}`,
      transition,
      ...rest
    } = reported(index, start) ?? {};
    const span = {
      start,
      end: index + 1 < count ? onFrame(time + length) : frames / fps,
      from: from + (start - time),
      jump: from - last,
      repeats: from < reached - ROUNDING,
      slowed: slowMotion < 1,
    };
    [time, last, reached] = [time + length, to, Math.max(reached, to)];
    return { why, ...rest, ...span, cut, label, transition, name: lastingName, locked };
  });
}

/** Adds the moments of each slowed shot, which only a director that plays the edit can tell. */
export function withMoments(shots: ShotSpan[], fps: number, replay: ReplayDirector): ShotSpan[] {
  const momentsOf = ({ start, end }: ShotSpan) =>
    Array.from({ length: Math.round((end - start) * fps) }, (_, frame) => {
      replay.seek(start + frame / fps);
      return replay.moment();
    });
  return shots.map((shot) => (shot.slowed ? { ...shot, moments: momentsOf(shot) } : shot));
}
