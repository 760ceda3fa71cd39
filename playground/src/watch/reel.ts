import { MathUtils } from "three";
import type { Cut, EventSpan, ShotSpan } from "./cut";

/** Seconds into a shot after which "previous" goes to its own start. */
const RESTART_AFTER = 0.5;
/** Seconds for which a brief event is still listed. */
const LEAST_EVENT = 0.5;

/** The playhead, in seconds from the film's first frame. */
export class Reel {
  time = 0;
  index = 0;
  playing = true;
  /** The time at which it stops, if it is playing one shot. */
  private stop?: number;

  constructor(public cut: Cut) {}

  get shots(): ShotSpan[] {
    return this.cut.shots;
  }

  get events(): EventSpan[] {
    return this.cut.events;
  }

  get fps(): number {
    return this.cut.fps;
  }

  /** The time of the last frame. */
  get end(): number {
    return this.lastFrameOf(this.shots.length - 1);
  }

  get shot(): ShotSpan {
    return this.shots[this.index] as ShotSpan;
  }

  get happening(): EventSpan[] {
    return this.events.filter(
      ({ start, end }) => start <= this.time && this.time <= Math.max(end, start + LEAST_EVENT),
    );
  }

  seek(time: number): void {
    this.stop = undefined;
    this.moveTo(time);
  }

  /** Changes to another cut, and stays at the same time. */
  load(cut: Cut): void {
    this.cut = cut;
    this.seek(this.time);
  }

  /** Plays one shot and rests on its last frame, so that the next note is on the same shot. */
  review(index: number): void {
    this.seek(this.shots[index]?.start ?? this.time);
    this.stop = this.lastFrameOf(this.index);
    this.playing = !matchMedia("(prefers-reduced-motion)").matches;
  }

  advance(dt: number): void {
    if (!this.playing) return;
    const stop = this.stop ?? this.end;
    this.moveTo(Math.min(this.time + dt, stop));
    this.playing = this.time < stop;
  }

  toggle(): void {
    this.playing = !this.playing;
    this.seek(this.playing && this.time >= this.end ? 0 : this.time);
  }

  stepFrames(frames: number): void {
    this.playing = false;
    this.seek((Math.round(this.time * this.fps) + frames) / this.fps);
  }

  stepShot(way: 1 | -1): void {
    const restarts = way < 0 && this.time > this.shot.start + RESTART_AFTER;
    this.seek((this.shots[restarts ? this.index : this.index + way] ?? { start: way * Infinity }).start);
  }

  private lastFrameOf(index: number): number {
    return Math.max(Math.round((this.shots[index] as ShotSpan).end * this.fps) - 1, 0) / this.fps;
  }

  private moveTo(time: number): void {
    this.time = MathUtils.clamp(time, 0, this.end);
    this.index = this.shots.findLastIndex(({ start }) => start <= this.time);
  }
}
