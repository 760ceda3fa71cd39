// All that a game tells Auteur: who is where, what they do, what to notice, and how the player plays.
import {
  type ActorId,
  AdaptiveDirector,
  AssistDirector,
  type EventId,
  FollowDirector,
  type HintId,
  HintsDirector,
  LiveDirector,
  OrbitDirector,
  type PlayerModel,
  Stage,
  Style,
} from "auteur";
import { headShare } from "../level/figure";
import { type Actor, Character, TICK, wrap } from "./actor";
import type { Deed, Game } from "./game";
import type { Task } from "./quest";

/** What a designer may change, by dropping a file. */
export interface Taste {
  style: Style;
  model: PlayerModel;
}

const HINT = { radius: 1, influence: 12, decay: 0.05 };

type Followers = [FollowDirector, FollowDirector, FollowDirector];

function hire(hero: ActorId, { style, model }: Taste) {
  const [follow, underHints, underAdaptive] = [0, 1, 2].map(() => new FollowDirector(hero, style)) as Followers;
  return {
    follow,
    underHints,
    underAdaptive,
    assist: new AssistDirector(hero, style),
    orbit: new OrbitDirector(hero, style),
    hints: new HintsDirector(underHints, style),
    adaptive: new AdaptiveDirector(underAdaptive, model),
    live: new LiveDirector(style),
  };
}

/** One stage, and a director of each kind. They all hear of everything, whether or not a camera is using them. */
export class Crew {
  readonly stage = new Stage();
  directors: ReturnType<typeof hire>;
  style: Style;
  private readonly ids = new Map<Actor, ActorId>();
  private readonly events = new WeakMap<Deed, EventId>();
  private hint: { key: string; id: HintId } | undefined;
  private companion: Actor | undefined;
  private area = "";
  /** The style as `holdBehind` has changed it, and whether the directors have that one. */
  private readonly held = new Style();
  private holding = false;

  constructor(
    private readonly game: Game,
    taste: Taste,
  ) {
    this.style = taste.style;
    this.directors = hire(this.idOf(game.hero), taste);
    this.placeActors();
    this.introduce();
  }

  /** The name of what the hints lean toward now, if they do. */
  get hinted(): string | undefined {
    return this.hint && this.directors.hints.showing(this.hint.id) ? this.hint.key : undefined;
  }

  /** New directors, who keep what is known of the player. */
  rehire(taste: Taste): void {
    this.directors.adaptive.enter(this.stage, "");
    const history = this.directors.adaptive.save();
    for (const director of Object.values(this.directors)) director.dispose();
    this.directors = hire(this.idOf(this.game.hero), taste);
    this.directors.adaptive.restore(history);
    this.style = taste.style;
    this.hint = this.companion = undefined;
    this.introduce();
  }

  /** After each step of the game. `companion` is who the hero is talking to. */
  tick(mark: Task["mark"], companion: Actor | undefined): void {
    const { stage } = this;
    stage.advance(TICK);
    this.placeActors();
    for (const news of this.game.news) {
      if ("counts" in news) this.directors.adaptive.count(news.counts);
      else if ("enters" in news) this.directors.adaptive.enter(stage, (this.area = news.enters));
      else if ("begins" in news) this.announce(news.begins);
      else stage.conclude(this.events.get(news.ends) ?? 0n);
    }
    this.point(mark);
    this.accompany(companion);
  }

  /** Keeps the cameras that follow the hero behind this yaw. With none, they go back behind the hero. */
  holdBehind(yaw: number | undefined): void {
    const { style, held } = this;
    if (yaw === undefined && !this.holding) return;
    this.holding = yaw !== undefined;
    if (yaw !== undefined) held.set("follow.bearing", wrap(style.get("follow.bearing") + yaw - this.game.hero.yaw));
    for (const director of this.followers) director.setStyle(this.holding ? held : style);
  }

  idOf(actor: Actor): ActorId {
    const id = this.ids.get(actor) ?? this.stage.add(actor.name);
    this.ids.set(actor, id);
    return id;
  }

  dispose(): void {
    for (const handle of [...Object.values(this.directors), this.stage, this.held]) handle.dispose();
  }

  private get followers(): Followers {
    const { follow, underHints, underAdaptive } = this.directors;
    return [follow, underHints, underAdaptive];
  }

  private introduce(): void {
    const { adaptive } = this.directors;
    adaptive.setStrength(1);
    for (const [{ kind }, id] of this.ids) if (kind) adaptive.setKind(this.stage, id, kind);
    adaptive.enter(this.stage, this.area);
    this.held.copyFrom(this.style);
    this.held.set("follow.look_room", 0); // It would turn the view toward where the hero is facing.
  }

  private placeActors(): void {
    for (const actor of this.game.actors) {
      const { feet, yaw, height, radius } = actor;
      const shape = actor instanceof Character ? { headSize: headShare * height } : { kind: "prop" as const };
      const body = { feet, yaw, height, radius, ...shape };
      if (!actor.present) this.stage.withdraw(this.idOf(actor));
      else if (actor.teleported) this.stage.teleport(this.idOf(actor), body);
      else this.stage.place(this.idOf(actor), body);
    }
  }

  private announce(deed: Deed): void {
    const { action, start, end, importance } = deed;
    const [subject, targets] = [this.idOf(deed.subject), deed.target ? [this.idOf(deed.target)] : []];
    this.events.set(deed, this.stage.announce({ action, subject, targets, start, end, importance }));
  }

  private accompany(companion: Actor | undefined): void {
    if (companion === this.companion) return;
    for (const director of this.followers) {
      if (this.companion) director.removeCompanion(this.idOf(this.companion));
      if (companion) director.addCompanion(this.idOf(companion));
    }
    this.companion = companion;
  }

  private point(mark: Task["mark"]): void {
    const { hints } = this.directors;
    if (mark && this.hint?.key === mark.key) return hints.move(this.stage, this.hint.id, mark.position);
    if (this.hint) hints.remove(this.hint.id);
    this.hint = mark && { key: mark.key, id: hints.add(this.stage, { ...HINT, position: mark.position }) };
  }
}
