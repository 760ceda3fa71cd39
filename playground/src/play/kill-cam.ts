import { Camera, Editor, type EditRequest, ReplayDirector, Take } from "auteur";
import { Vector3 } from "three";
import { type Actor, Character, type Stance, TICK } from "./actor";
import type { Crew } from "./crew";
import { frameOf } from "./feed";
import type { Game } from "./game";
import type { Frame } from "./meter";

const KEPT_SECONDS = 10;
/** The seconds that are shown before a kill and after it, and those of a replay that the player asks for. */
const SPAN = { approach: 3, outcome: 1.2, asked: 6 };
const QUERIES = { inAll: 30_000, aStep: 1000 };
const SLOW_MOTION = 0.25;

/** Records all the time, cuts a few seconds while the game goes on, and then plays them while the game waits. */
export class KillCam {
  readonly replay = new ReplayDirector();
  aspect = 16 / 9;
  /** What is on screen. There is none unless a replay is playing. */
  frame: Frame | undefined;
  /** The real seconds since the replay last jumped in time, as it does when it opens. */
  sinceJump = 0;
  /** Whether it has gone back to show a moment again. */
  again = false;
  private readonly take: Take;
  private readonly editor = new Editor();
  private readonly camera = new Camera();
  /** A take has bodies, so the game itself remembers how its characters were acting in each recent step. */
  private readonly stances = new Map<number, Map<Character, Stance>>();
  private due: { at: number; request: Partial<EditRequest> } | undefined;
  private cutting = false;

  constructor(
    private readonly game: Game,
    private readonly crew: Crew,
  ) {
    this.take = new Take({ seconds: KEPT_SECONDS, actors: game.actors.length });
  }

  /** Replays the kill of this step, once its outcome has been seen. */
  showKill(): void {
    const { time } = this.game;
    this.due = { at: time + SPAN.outcome, request: { from: time - SPAN.approach, secondAngle: true } };
  }

  /** Replays the last few seconds. It waits until the game has run for one. */
  showLatest(): void {
    this.due ??= { at: 1, request: { from: this.game.time - SPAN.asked } };
  }

  /** After each step of the game. */
  tick(): void {
    const { game, crew, take, editor } = this;
    take.record(crew.stage);
    const characters = game.actors.filter((actor) => actor instanceof Character);
    this.stances.set(game.ticks, new Map(characters.map((actor) => [actor, actor.stance(1)])));
    this.stances.delete(game.ticks - Math.round(KEPT_SECONDS / TICK));

    if (this.due && game.time >= this.due.at) {
      const { request } = this.due;
      const from = Math.max(request.from ?? 0, take.start());
      editor.begin(take, { ...request, from, slowMotion: SLOW_MOTION, maxQueries: QUERIES.inAll }, crew.style);
      [this.due, this.cutting] = [undefined, true];
    }
    if (!this.cutting) return;
    editor.advance(game.course.world, QUERIES.aStep);
    if (!editor.finished()) return;
    this.replay.setStyle(crew.style);
    this.replay.play(editor);
    [this.cutting, this.again, this.sinceJump] = [false, false, 0];
    this.film(0);
  }

  /** In place of the game's steps, while there is a `frame`. */
  advance(seconds: number): void {
    if (this.replay.finished()) return this.stop();
    const before = this.replay.moment();
    this.film(seconds);
    this.sinceJump = this.replay.jumped() ? 0 : this.sinceJump + seconds;
    if (this.replay.jumped()) this.again = this.replay.moment() < before;
  }

  stop(): void {
    this.frame = undefined;
  }

  shows(actor: Actor): boolean {
    return this.replay.body(this.crew.idOf(actor)) !== null;
  }

  /** How a character is at the moment on screen. */
  stance(actor: Character): Stance | undefined {
    const moment = this.replay.moment();
    const step = Math.min(Math.ceil(moment / TICK), this.game.ticks);
    const [body, then] = [this.replay.body(this.crew.idOf(actor)), this.stances.get(step)?.get(actor)];
    if (!body || !then) return undefined;
    const stride = then.stride + (moment - step * TICK) * then.speed;
    return { ...then, feet: new Vector3().copy(body.feet), yaw: body.yaw, stride };
  }

  dispose(): void {
    for (const handle of [this.take, this.editor, this.replay, this.camera]) handle.dispose();
  }

  private film(seconds: number): void {
    this.replay.setAspect(this.aspect);
    this.replay.advance(seconds);
    this.frame = frameOf(this.camera.updateReplay(this.game.course.world, this.replay), this.frame);
  }
}
