// One version of a film: as its file has it, or as a note has left it. Unless a comment says otherwise, a time is in
// seconds from the film's first frame, and a moment is in seconds of the take.

export interface Why {
  prompt: string;
  subject: string;
  event: string;
  shot: string;
  motivation?: number;
  runnersUp: { shot: string; motivation: number; fate: string }[];
}

export type Transition = "dissolve" | "fadeIn";

export interface ShotSpan {
  /** The time of its first frame, and of the frame after its last. */
  start: number;
  end: number;
  /** The moment that its first frame shows. */
  from: number;
  /** The moment of each frame, if it is in slow motion and they are known. */
  moments?: number[];
  /** The seconds by which the take's clock jumps as it begins. A jump back is negative. */
  jump: number;
  repeats?: boolean;
  slowed?: boolean;
  transition?: { kind: Transition; seconds: number };
  /** The cause of the cut that began it. A film without a report has none. */
  cut?: string;
  /** Who is seen, and at what size. */
  label?: string;
  why?: Why;
  /** Its lasting name, if the film has an edit. */
  name?: string;
  locked?: boolean;
}

export interface EventSpan {
  start: number;
  end: number;
  event: string;
  subject: string;
  importance: number;
}

/** A cut's shots and events. There is at least one shot, and each starts where the last one ended. */
export interface Outline {
  fps: number;
  shots: ShotSpan[];
  events: EventSpan[];
}

/** A dissolve or a fade that is under way. Its progress runs from 0 to 1. */
export interface Blend {
  kind: Transition;
  progress: number;
}

export interface Cut extends Outline {
  /** Puts the film's camera where a shot has it at a time, which is held to the shot's last frame. */
  aim(index: number, time: number): Blend | undefined;
  /** Where the film's animation is at a time in a shot. Past the shot's end, its action goes on. */
  animationTime(index: number, time: number): number;
}

/** The time at which a shot shows a moment. It is held to the shot's own span. */
export function timeOf({ start, end, from, moments }: ShotSpan, moment: number): number {
  if (!moments) return Math.min(start + Math.max(moment - from, 0), end);
  const frame = moments.findLastIndex((each) => each <= moment);
  const [before, after] = [moments[frame], moments[frame + 1]];
  if (before === undefined) return start;
  const share = after === undefined ? Number(moment > before) : (moment - before) / (after - before);
  return start + ((end - start) * (frame + share)) / moments.length;
}

/** A time at which the film shows a moment, or else the nearest moment that it has. */
export function timeShowing(moment: number, shots: ShotSpan[], fps: number): number {
  const missOf = ({ start, end, from, moments }: ShotSpan) =>
    Math.max(from - moment, moment - (moments?.at(-1) ?? from + end - start - 1 / fps), 0);
  const nearest = shots.reduce((best, shot) => (missOf(shot) < missOf(best) ? shot : best));
  return Math.min(timeOf(nearest, moment), nearest.end - 1 / fps);
}

/** Puts events of the take on the film's clock. The film may leave one out, or show it twice. */
export function airingsOf(events: EventSpan[], shots: ShotSpan[]): EventSpan[] {
  return events.flatMap((event) => {
    const airings: EventSpan[] = [];
    for (const shot of shots) {
      const [start, end] = [timeOf(shot, event.start), timeOf(shot, event.end)];
      if (event.end < shot.from || start >= shot.end) continue;
      const last = airings.at(-1);
      if (last?.end === start) last.end = end;
      else airings.push({ ...event, start, end });
    }
    return airings;
  });
}
