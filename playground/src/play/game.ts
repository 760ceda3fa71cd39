import { MathUtils, Vector3 } from "three";
import { type Actor, Character, RUN_SPEED, TICK, wrap } from "./actor";
import type { Course } from "./course";

/** What the player's hands say in one step. */
export interface Hands {
  /** The stick, each from -1 to 1. */
  right: number;
  forward: number;
  /** Degrees to the right, and up. */
  turn: number;
  tilt: number;
  /** 1 halves the camera's distance, and -1 doubles it. */
  zoom: number;
  /** Pressed since the last step. */
  jump: boolean;
  attack: boolean;
  use: boolean;
}

export const IDLE: Readonly<Hands> = {
  right: 0,
  forward: 0,
  turn: 0,
  tilt: 0,
  zoom: 0,
  jump: false,
  attack: false,
  use: false,
};

/** An event of the story. Its action is a word of styles/live.toml. */
export interface Deed {
  action: string;
  subject: Actor;
  target?: Actor;
  start: number;
  end: number;
  importance: number;
}

/** The play statistics, by their names in the learned model. Its fuel is our gems. */
export const STATISTICS = ["fuel", "damage_given", "damage_received", "kills", "respawns", "jumps"] as const;
export type Statistic = (typeof STATISTICS)[number];

export type News = { begins: Deed } | { ends: Deed } | { enters: string } | { counts: Statistic };

export const HEARTS = 5;
export const SWING_TIME = 0.4;
/** Seconds of standing before the story says so. */
const REST_TIME = 2;
const LEAST_IMPORTANCE = 0.25;

/** The rules that hold in any level: a hero who runs, jumps, swings a sword, and comes back after a fall. */
export class Game {
  readonly hero = new Character("hero", "fox");
  readonly actors: Actor[] = [this.hero];
  /** What happened in the last step. */
  news: News[] = [];
  ticks = 0;
  checkpoint: Course["spawn"];
  private routine: Deed | undefined;
  private movedAt = -Infinity;
  private recalled = false;

  constructor(readonly course: Course) {
    this.checkpoint = course.spawn;
    this.revive();
  }

  get time(): number {
    return this.ticks * TICK;
  }

  /** The stick is turned by `controlYaw`, and by nothing else that a camera does. */
  tick(hands: Hands, controlYaw: number): void {
    const { hero } = this;
    ++this.ticks;
    this.news = [];
    for (const actor of this.actors) actor.remember();

    const stick = new Vector3(-hands.right, 0, hands.forward).clampLength(0, 1);
    const wish = stick.applyAxisAngle(new Vector3(0, 1, 0), MathUtils.degToRad(controlYaw)).multiplyScalar(RUN_SPEED);
    if (hero.move(this.course.ground, wish, hands.jump)) this.count("jumps");
    if (hands.attack && this.time - hero.swungAt > SWING_TIME) hero.swungAt = this.time;
    if (hero.feet.y < this.course.bottom || hero.health <= 0) {
      this.revive();
      this.count("respawns");
    } else if (this.recalled) {
      this.revive();
    }
  }

  /** Moves the level's start, and takes the hero there in the next step. */
  moveStart(spawn: Course["spawn"]): void {
    this.checkpoint = this.course.spawn = spawn;
    this.recalled = true;
  }

  /** Last in each step. The hero is always doing something, so that the live director never turns to a bystander. */
  narrate(talking: boolean): void {
    const { hero } = this;
    if (hero.speed > 0) this.movedAt = this.time;
    const action = this.time - this.movedAt < REST_TIME ? "run" : "stand";
    if (this.routine?.action === action && !talking) return;
    if (this.routine) this.conclude(this.routine);
    this.routine = talking ? undefined : this.announce(action, hero, undefined, Infinity, LEAST_IMPORTANCE);
  }

  /** Turns the hero on the spot, by degrees to the right. */
  swivel(turn: number): void {
    this.hero.yaw = wrap(this.hero.yaw - turn);
  }

  announce(action: string, subject: Actor, target: Actor | undefined, seconds: number, importance: number): Deed {
    const deed = { action, subject, target, start: this.time, end: this.time + seconds, importance };
    this.news.push({ begins: deed });
    return deed;
  }

  conclude(deed: Deed): void {
    deed.end = this.time;
    this.news.push({ ends: deed });
  }

  count(statistic: Statistic): void {
    this.news.push({ counts: statistic });
  }

  private revive(): void {
    this.hero.put(this.checkpoint.feet, this.checkpoint.yaw).velocity.setScalar(0);
    this.hero.health = HEARTS;
    this.recalled = false;
  }
}
