import { MathUtils } from "three";
import type { EventSpan, ShotSpan } from "./report";

/** Seconds into a shot after which "previous" goes to its own start. */
const RESTART_AFTER = 0.5;
/** Seconds for which a brief event is still listed. */
const LEAST_EVENT = 0.5;

/** The playhead, on the clock of the film's .glb. It never rests on a part that the film leaves out. */
export class Reel {
  readonly start: number;
  readonly end: number;
  time: number;
  index = 0;
  playing = true;

  /** There is at least one shot, and they are in order. */
  constructor(
    readonly shots: ShotSpan[],
    readonly events: EventSpan[] = [],
    readonly fps = 30,
  ) {
    this.time = this.start = shots[0]?.start ?? 0;
    this.end = shots.at(-1)?.end ?? 0;
  }

  get shot(): ShotSpan {
    return this.shots[this.index] as ShotSpan;
  }

  get happening(): EventSpan[] {
    return this.events.filter(
      ({ start, end }) => start <= this.time && this.time <= Math.max(end, start + LEAST_EVENT),
    );
  }

  /** From a part that is left out, it goes on to the next shot, or `back` to the last frame before. */
  seek(time: number, back = false): void {
    this.time = MathUtils.clamp(time, this.start, this.end);
    this.index = this.shots.findLastIndex(({ start }) => start <= this.time);
    const next = this.shots[this.index + 1];
    if (!next || this.time < this.shot.end) return;
    if (back) this.time = Math.max(this.shot.start, this.shot.end - 1 / this.fps);
    else this.seek(next.start);
  }

  advance(dt: number): void {
    if (!this.playing) return;
    this.seek(this.time + dt);
    this.playing = this.time < this.end;
  }

  toggle(): void {
    this.playing = !this.playing;
    if (this.playing && this.time >= this.end) this.seek(this.start);
  }

  stepFrames(frames: number): void {
    this.playing = false;
    this.seek((Math.round(this.time * this.fps) + frames) / this.fps, frames < 0);
  }

  stepShot(way: 1 | -1): void {
    const restarts = way < 0 && this.time > this.shot.start + RESTART_AFTER;
    this.seek((this.shots[restarts ? this.index : this.index + way] ?? { start: way * Infinity }).start);
  }
}
